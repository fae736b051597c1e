// One grid under one set of movement rules, with the memory and the meter to search it.
//
// A search never writes to the grid and allocates only from the arena. Its answer does not depend
// on the arena's size or contents, on the CPU, or on the queries before it.
#pragma once

#include "base/arena.h"
#include "base/meter.h"
#include "search/core/query.h"

// A bit for each row of the plan's table.
typedef uint32_t SolverSet;

// What solvers work out from a grid when they first need it, and keep for the next query.
typedef struct {
    // These never change once they are made, so that threads can share them.
    const struct Survey *survey;
    const struct Prices *prices;
    const struct LinkIndex *links[2]; // by where they begin, and by where they end
    const struct Surroundings *surroundings;
    const struct Lines *lines;
    const struct JumpMap *whole_jump_map; // NULL unless plan_prepare made it
    const struct Distances *landmarks;    // NULL unless landmarks_prepare made them
    enum { WALLS_UNKNOWN, WALLS_NONE, WALLS_SOME } walls;

    struct Tiles *tiles;
    struct JumpMap *jump_map;
    struct Searcher *flat; // on a copy of the grid with its edits applied
} Layouts;

typedef struct Searcher {
    const Grid *grid;
    Movement movement;
    Arena *arena;
    Meter *meter;
    size_t arena_mark; // all that is kept beyond this is in `layouts`
    Layouts layouts;

    // For the tests and the benchmark.
    SolverSet switched_off;
    SolverSet forced;   // these take whatever they support, and try for as long as they can
    SolverSet answered; // these have given an answer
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

// Takes the layouts that threads can share from a searcher on the same grid, edits aside, as far as
// they fit this one's movement. The other must outlive this one.
void searcher_adopt(Searcher *searcher, const Searcher *other);

// Drops the layouts and all scratch.
static inline void searcher_forget(Searcher *searcher)
{
    arena_rewind(searcher->arena, searcher->arena_mark);
    searcher->layouts = (Layouts){0};
}
