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

static inline void trails_read(const Trails *trails, Trail trail, uint8_t *moves, uint32_t steps)
{
    while (steps-- > 0) {
        moves[steps] = trail % ALL_MOVES;
        trail = *(trails_origin(trails) - (trail >> TRAIL_MOVE_BITS));
    }
}
