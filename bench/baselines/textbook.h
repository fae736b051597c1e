// The textbook search: a queue of (row, column, breaks, distance), a byte for each (cell, breaks),
// range checks, and a stop at the goal. Its buffers are allocated and touched once.
#pragma once

#include "../grids/map.h"

typedef struct {
    Cell cell;
    int32_t breaks;
    int32_t distance; // in cells, both ends included; -1 in an answer if there is no way
} State;

#define NO_WAY ((State){.distance = -1})

typedef struct {
    const Map *map;
    int32_t max_breaks;
    uint8_t *seen;
    State *queue; // a ring
    size_t queue_mask;
    State answer; // of textbook_run()
} Textbook;

Textbook textbook_open(const Map *map, int32_t max_breaks);
void textbook_close(Textbook *textbook);

// The shortest way, with the fewest breaks among those.
State textbook_search(Textbook *textbook, Cell start, Cell goal);

// As a contender: from the map's start to its goal.
void textbook_run(void *context);

// For checking answers: one search, with buffers of its own.
State textbook_answer(const Map *map, int32_t max_breaks);

// Likewise: shows `visit` every state in reach of the map's start, nearest first.
void textbook_flood(Textbook *textbook, void (*visit)(void *context, State state), void *context);
