// The textbook 0-1 BFS, with a deque: the fewest breaks from a map's start to its goal. It does not
// find the shortest of the routes with that many.
#pragma once

#include "../grids/map.h"

typedef struct {
    const Map *map;
    int32_t *breaks;
    Cell *deque;
    int32_t answer;
} ZeroOne;

// The map has no solid cells.
ZeroOne zero_one_open(const Map *map);
void zero_one_close(ZeroOne *search);

// As a contender.
void zero_one_run(void *context);
