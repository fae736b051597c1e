// The two ways in which a search gets its path: a trail of parents, or a list of moves.
#pragma once

#include "search/core/task.h"

// A cell on the way to some label, and the one before it. They lie in the arena's scratch, and are
// numbered down from its end.
typedef struct {
    uint32_t before;
    uint32_t cell : 31; // its grid_index
    uint32_t by_link : 1;
} Footstep;

typedef struct {
    Arena *arena;
    Footstep *next, *end;
} Trail;

static inline Footstep *trail_origin(const Trail *trail)
{
    return (Footstep *)(trail->arena->base + trail->arena->size);
}

// For trail_extend.
Status trail_grow(Trail *trail);

// Adds a footstep after `*last`, and makes that the number of the new one.
static inline Status trail_extend(Trail *trail, uint32_t *last, uint32_t cell, bool by_link)
{
    if (UNLIKELY(trail->next == trail->end))
        TRY(trail_grow(trail));
    *trail->next = (Footstep){*last, cell & INT32_MAX, by_link};
    *last = (uint32_t)(trail_origin(trail) - trail->next++);
    return STATUS_OK;
}

// Gives the route the path that a search followed to the footstep `last`, in scratch.
Status path_from_trail(const Attempt *attempt, const Trail *trail, uint32_t last, Route *route);

// Gives the route the path that its moves make from the source. They must be in the solver's
// scratch, which this drops.
Status path_from_moves(const Attempt *attempt, const uint8_t *moves, Route *route);

// Drops the scratch taken since `mark`, but for the route's path, which must be part of it.
void path_keep_only(Arena *arena, size_t mark, Route *route);

// Turns moves into those of the same path walked the other way.
void reverse_moves(uint8_t *moves, size_t steps);

// Gives a route room in scratch for the cells of its steps, and returns it, or NULL.
Cell *path_open(Arena *arena, Route *route);
