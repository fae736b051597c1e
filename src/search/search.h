// Answers queries on one grid, choosing the search that suits each.
//
// A search allocates only from the arena, and its answer does not depend on the arena's size or
// contents, on the CPU, or on the queries before it.
#pragma once

#include "base/arena.h"
#include "base/meter.h"
#include "search/query.h"

typedef struct {
    const Grid *grid;
    Movement movement;
    Arena *arena;
    Meter *meter;
    size_t arena_mark; // all that is kept beyond this is the searcher's

    // Layouts of the grid: each is built when a search first needs it and kept for the next, so
    // that a query costs what it touches.
    struct Tiles *tiles;
    struct CellMap *cell_maps[2];
    struct ExitMap *exit_map;
    struct TerrainMap *terrain_map;
    struct JumpMap *jump_map;
} Searcher;

static inline Searcher searcher_make(const Grid *grid, Movement movement, Arena *arena,
                                     Meter *meter)
{
    return (Searcher){.grid = grid,
                      .movement = movement,
                      .arena = arena,
                      .meter = meter,
                      .arena_mark = arena->kept};
}

// Begins by dropping all of the arena's scratch, where the result then lives until the next
// search. The searcher stays usable after a failure.
Status search(Searcher *searcher, const Query *query, Result *result);

// Turns the moves of the route that was found into cells.
Status search_walk(Searcher *searcher, const Query *query, Result *result);
