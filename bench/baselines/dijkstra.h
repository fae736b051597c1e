// Dijkstra's search with a binary heap, for four moves, from a map's start to its goal.
#pragma once

#include "../grids/map.h"
#include "heap.h"

typedef struct {
    const Map *map;
    uint32_t *weights; // of entering each cell; 0 where it cannot be entered
    uint32_t *costs;
    HeapEntry *entries;
    int64_t answer; // the least cost, or -1
} Dijkstra;

// An open cell weighs its cost on the map, or else 1.
Dijkstra dijkstra_open(const Map *map, uint32_t wall_weight);
void dijkstra_close(Dijkstra *dijkstra);

// As a contender.
void dijkstra_run(void *context);
