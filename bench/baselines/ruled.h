// Dijkstra's search with a binary heap over (cell, heading, breaks), under one rule of movement.
// Only a turn cost has headings. It is compiled once for each rule, and stops at the goal.
#pragma once

#include "../grids/rules.h"
#include "heap.h"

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
