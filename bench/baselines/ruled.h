// Dijkstra's search with a binary heap over (cell, heading, breaks), under one rule of movement.
// Only a turn cost has headings. It is compiled once for each rule, and stops at the goal.
#pragma once

#include "../grids/map.h"
#include "heap.h"

typedef enum {
    RULED_TURNS,
    RULED_HEX, // odd rows are shifted
    RULED_ONE_WAY,
    RULED_LINKS,
} Rule;

typedef struct {
    Rule rule;
    uint32_t turn_cost;
    uint8_t *only_exit; // for each cell, its one way out; STRAIGHT_MOVES if it has all
    Cell *link_to;      // for each cell, where its link leads at a cost of 1; a row of -1 for none
} Rules;

typedef struct {
    const Map *map;
    const Rules *rules;
    uint32_t max_breaks; // 0 or 1
    uint32_t *costs;
    HeapEntry *entries;
    int64_t answer; // the least cost, or -1
} Ruled;

Ruled ruled_open(const Map *map, const Rules *rules, uint32_t max_breaks);
void ruled_close(Ruled *ruled);

// As a contender.
void ruled_run(void *context);
