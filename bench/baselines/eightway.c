#include "eightway.h"

#include <stdlib.h>

#include "../harness/require.h"
#include "octile.h"

Eightway eightway_open(const Map *map, CellList goals)
{
    Eightway search = {.map = map,
                       .costs = ALLOCATE(uint64_t, map_cells(map)),
                       .is_goal = ALLOCATE(bool, map_cells(map)),
                       .entries = ALLOCATE(HeapEntry, map_cells(map) * ALL_MOVES)};
    for (size_t i = 0; i < goals.count; i++) {
        bool *is_goal = &search.is_goal[map_index(map, goals.cells[i])];
        search.goal_count += !*is_goal;
        *is_goal = true;
    }
    return search;
}

void eightway_close(Eightway *search)
{
    free(search->costs);
    free(search->is_goal);
    free(search->entries);
}

void eightway_search(Eightway *search, Cell start)
{
    const Map map = *search->map;
    uint64_t *costs = memset(search->costs, 0xff, map_cells(&map) * sizeof *costs);
    Heap heap = {search->entries, 0};
    costs[map_index(&map, start)] = 0;
    heap_push(&heap, (HeapEntry){0, start});
    for (size_t goals_left = search->goal_count; heap.count > 0 && goals_left > 0;) {
        HeapEntry entry = heap_pop(&heap);
        if (entry.key > costs[map_index(&map, entry.cell)])
            continue;
        goals_left -= search->is_goal[map_index(&map, entry.cell)];
#pragma GCC unroll 8
        for (Move move = MOVE_RIGHT; move <= MOVE_UP_RIGHT; move++) {
            Cell next = cell_after(entry.cell, move);
            if (!can_move(&map, entry.cell, move, DIAGONAL_BOTH_SIDES_OPEN, false))
                continue;
            size_t index = map_index(&map, next);
            uint64_t cost = entry.key + map.costs[index] * move_length(move);
            if (cost >= costs[index])
                continue;
            costs[index] = cost;
            heap_push(&heap, (HeapEntry){cost, next});
        }
    }
}

double eightway_cost(const Eightway *search, Cell goal)
{
    uint64_t cost = search->costs[map_index(search->map, goal)];
    return cost == UINT64_MAX ? -1 : (double)cost / STRAIGHT;
}
