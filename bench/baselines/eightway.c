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

// Offers each neighbour of that kind.
static ALWAYS_INLINE void expand(const Map *map, Diagonal rule, CellKind kind, HeapEntry from,
                                 uint64_t *costs, Heap *heap)
{
#pragma GCC unroll 8
    for (Move move = MOVE_RIGHT; move <= MOVE_UP_RIGHT; move++) {
        if (move > MOVE_UP && rule == DIAGONAL_NEVER)
            continue;
        Cell next = cell_after(from.cell, move);
        if (!can_move(map, from.cell, move, rule, kind == CELL_WALL) || map_kind(map, next) != kind)
            continue;
        size_t index = map_index(map, next);
        uint64_t cost = from.key + map->costs[index] * move_length(move);
        if (cost >= costs[index])
            continue;
        costs[index] = cost;
        heap_push(heap, (HeapEntry){cost, next});
    }
}

static Heap begin(Eightway *search, Cell start)
{
    Heap heap = {search->entries, 0};
    memset(search->costs, 0xff, map_cells(search->map) * sizeof *search->costs);
    search->costs[map_index(search->map, start)] = 0;
    heap_push(&heap, (HeapEntry){0, start});
    return heap;
}

// Spreads over open cells until the heap is empty or that many goals are settled.
static ALWAYS_INLINE void spread(Eightway *search, Diagonal rule, Heap heap, size_t goals_left)
{
    const Map map = *search->map;
    uint64_t *costs = search->costs;
    while (heap.count > 0 && goals_left > 0) {
        HeapEntry entry = heap_pop(&heap);
        if (entry.key > costs[map_index(&map, entry.cell)])
            continue;
        goals_left -= search->is_goal[map_index(&map, entry.cell)];
        expand(&map, rule, CELL_OPEN, entry, costs, &heap);
    }
}

void eightway_search(Eightway *search, Cell start)
{
    spread(search, DIAGONAL_BOTH_SIDES_OPEN, begin(search, start), search->goal_count);
}

double eightway_cost(const Eightway *search, Cell goal)
{
    uint64_t cost = search->costs[map_index(search->map, goal)];
    return cost == UINT64_MAX ? -1 : (double)cost / STRAIGHT;
}

double *eightway_budgets(const Map *map, Diagonal rule, int32_t max_breaks)
{
    double *answers = ALLOCATE(double, (size_t)max_breaks + 1);
    uint64_t *before = ALLOCATE(uint64_t, map_cells(map));
    Eightway search = eightway_open(map, (CellList){0});
    Heap heap = begin(&search, map->start);
    for (int32_t breaks = 0; breaks <= max_breaks; breaks++) {
        spread(&search, rule, heap, SIZE_MAX);
        answers[breaks] = eightway_cost(&search, map->goal);

        heap.count = 0;
        memcpy(before, search.costs, map_cells(map) * sizeof *before);
        for (size_t i = 0; i < map_cells(map); i++)
            if (before[i] != UINT64_MAX)
                expand(map, rule, CELL_WALL, (HeapEntry){before[i], map_cell(map, i)}, search.costs,
                       &heap);
    }
    eightway_close(&search);
    free(before);
    return answers;
}
