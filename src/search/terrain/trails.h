// The ways back from every expanded label, in four bytes each.
#pragma once

#include "base/arena.h"
#include "base/status.h"
#include "base/util.h"
#include "search/query.h"

// A route's last Move and, above it, where the trail before that move is saved.
typedef uint32_t Trail;

enum {
    TRAIL_MOVE_BITS = 3,
    TRAILS_AT_A_TIME = 1024,
};

// Trails lie in the arena's scratch, and are numbered down from its end.
typedef struct {
    Arena *arena;
    Trail *next, *end;
} Trails;

static inline const Trail *trails_origin(const Trails *trails)
{
    return (const Trail *)(trails->arena->base + trails->arena->size);
}

// Replaces `*trail` with one that leads to it, and has room for the next move.
static inline Status trails_save(Trails *trails, Trail *trail)
{
    if (UNLIKELY(trails->next == trails->end)) {
        Trail *room = ARENA_SCRATCH(trails->arena, Trail, TRAILS_AT_A_TIME);
        if (!room || trails_origin(trails) - room > UINT32_MAX >> TRAIL_MOVE_BITS)
            return STATUS_OUT_OF_MEMORY;
        trails->next = room;
        trails->end = room + TRAILS_AT_A_TIME;
    }
    *trails->next = *trail;
    *trail = (Trail)(trails_origin(trails) - trails->next++) << TRAIL_MOVE_BITS;
    return STATUS_OK;
}

// What trails_save replaced with this one.
static inline Trail trails_saved(const Trails *trails, Trail trail)
{
    return *(trails_origin(trails) - (trail >> TRAIL_MOVE_BITS));
}

// Gives the route its moves, in scratch.
static inline Status trails_read(const Trails *trails, Trail trail, Route *route)
{
    uint8_t *moves = ARENA_SCRATCH(trails->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    for (uint32_t step = route->steps; step-- > 0; trail = trails_saved(trails, trail))
        moves[step] = trail % ALL_MOVES;
    route->moves = moves;
    return STATUS_OK;
}
