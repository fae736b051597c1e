// A closer lower bound than the octile distance, from landmarks (Goldberg and Harrelson's ALT).
//
// A way between two cells is at least as long as the difference of their distances from any third.
// Knowing those for a few far-flung cells keeps A* out of dead ends. That takes a search of the
// whole grid for each and some bytes for every cell, so only a map that is kept has them.
#pragma once

#include <stdlib.h>

#include "search/core/searcher.h"

enum {
    LANDMARKS = 8,
    // Distances count a move in such parts, with a diagonal one rounded down. Whole numbers keep
    // the bound consistent.
    PARTS_IN_MOVE = 1000,
};

#define OUT_OF_REACH UINT32_MAX

// One cell's. The landmarks are all in one region, so it is within reach of all or none.
typedef struct Distances {
    uint32_t from[LANDMARKS];
} Distances;

static inline bool landmarks_separate(const Distances *a, const Distances *b)
{
    return (a->from[0] == OUT_OF_REACH) != (b->from[0] == OUT_OF_REACH);
}

// In units of COST_ONE, for cells that they do not separate.
static inline uint64_t landmarks_bound(const Distances *a, const Distances *b)
{
    int32_t most = 0;
    for (int i = 0; i < LANDMARKS; i++) {
        int32_t difference = abs((int32_t)(a->from[i] - b->from[i]));
        most = MAX(most, difference);
    }
    return (uint64_t)most * (COST_ONE / PARTS_IN_MOVE);
}
