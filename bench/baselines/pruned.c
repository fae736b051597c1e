#include "pruned.h"

#include <stdlib.h>

#include "../harness/require.h"
#include "search/core/query.h"

Pruned pruned_open(const Map *map, int32_t max_breaks)
{
    // Each neighbour may improve on a cell once in a level.
    size_t level_size = map_cells(map) * STRAIGHT_MOVES;
    return (Pruned){.map = map,
                    .max_breaks = max_breaks,
                    .fewest = ALLOCATE(int32_t, map_cells(map)),
                    .levels = {ALLOCATE(State, level_size), ALLOCATE(State, level_size)}};
}

void pruned_close(Pruned *pruned)
{
    free(pruned->fewest);
    free(pruned->levels[0]);
    free(pruned->levels[1]);
}

// Returns how many states the next level has.
static size_t advance(const Map map, int32_t *fewest, const State *level, size_t count, State *next)
{
    size_t found = 0;
    for (size_t i = 0; i < count; i++) {
        State state = level[i];
#pragma GCC unroll 4
        for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++) {
            Cell cell = cell_after(state.cell, move);
            if (!map_contains(&map, cell) || map_kind(&map, cell) == CELL_SOLID)
                continue;
            int32_t breaks = state.breaks + (map_kind(&map, cell) == CELL_WALL);
            if (breaks >= fewest[map_index(&map, cell)])
                continue;
            fewest[map_index(&map, cell)] = breaks;
            next[found++] = (State){cell, breaks, state.distance + 1};
        }
    }
    return found;
}

// Drops the states that a later one of the same level improved on, or they would multiply.
static size_t keep_best(const Map *map, const int32_t *fewest, State *level, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++)
        if (level[i].breaks == fewest[map_index(map, level[i].cell)])
            level[kept++] = level[i];
    return kept;
}

void pruned_run(void *context)
{
    Pruned *pruned = context;
    const Map *map = pruned->map;
    for (size_t i = 0; i < map_cells(map); i++)
        pruned->fewest[i] = pruned->max_breaks + 1;
    pruned->fewest[map_index(map, map->start)] = 0;
    pruned->levels[1][0] = (State){map->start, 0, 1};
    pruned->answer = NO_WAY;
    size_t count = 1;
    for (int32_t distance = 1; count > 0; distance++) {
        int32_t breaks = pruned->fewest[map_index(map, map->goal)];
        if (breaks <= pruned->max_breaks) {
            pruned->answer = (State){map->goal, breaks, distance};
            return;
        }
        State *level = pruned->levels[distance % 2], *next = pruned->levels[(distance + 1) % 2];
        count = advance(*map, pruned->fewest, level, count, next);
        count = keep_best(map, pruned->fewest, next, count);
    }
}
