#include "dijkstra.h"

#include <stdlib.h>

#include "../harness/require.h"
#include "search/core/query.h"

Dijkstra dijkstra_open(const Map *map, uint32_t wall_weight)
{
    // A cell costs the same from every side, so it is pushed only once.
    Dijkstra dijkstra = {.map = map,
                         .weights = ALLOCATE(uint32_t, map_cells(map)),
                         .costs = ALLOCATE(uint32_t, map_cells(map)),
                         .entries = ALLOCATE(HeapEntry, map_cells(map))};
    for (size_t i = 0; i < map_cells(map); i++) {
        uint32_t cost = map->costs ? map->costs[i] : 1;
        dijkstra.weights[i] = map->kinds[i] == CELL_OPEN ? cost : wall_weight;
    }
    return dijkstra;
}

void dijkstra_close(Dijkstra *dijkstra)
{
    free(dijkstra->weights);
    free(dijkstra->costs);
    free(dijkstra->entries);
}

static int64_t least_cost(const Map map, const uint32_t *weights, uint32_t *costs, Heap heap)
{
    memset(costs, 0xff, map_cells(&map) * sizeof *costs);
    costs[map_index(&map, map.start)] = 0;
    heap_push(&heap, (HeapEntry){0, map.start});
    while (heap.count > 0) {
        HeapEntry entry = heap_pop(&heap);
        if (cell_equal(entry.cell, map.goal))
            return (int64_t)entry.key;
#pragma GCC unroll 4
        for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++) {
            Cell next = cell_after(entry.cell, move);
            if (!map_contains(&map, next))
                continue;
            size_t index = map_index(&map, next);
            uint64_t cost = entry.key + weights[index];
            if (cost >= costs[index] || weights[index] == 0)
                continue;
            costs[index] = (uint32_t)cost;
            heap_push(&heap, (HeapEntry){cost, next});
        }
    }
    return -1;
}

void dijkstra_run(void *context)
{
    Dijkstra *dijkstra = context;
    Heap heap = {dijkstra->entries, 0};
    dijkstra->answer = least_cost(*dijkstra->map, dijkstra->weights, dijkstra->costs, heap);
}
