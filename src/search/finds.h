// The routes that a search finds, shortest first. Each breaks fewer walls than the one before, so
// all of them together are the trade-off.
#pragma once

#include "base/status.h"
#include "search/query.h"

typedef struct {
    Route *routes; // only the first gets its moves
    size_t count;
    size_t capacity;
    uint64_t fewest_possible; // breaks, if a search before the wave has found that out
} Finds;

static inline Route route_to(Cell end, uint32_t steps, uint64_t breaks)
{
    return (Route){.found = true, .end = end, .steps = steps, .breaks = breaks, .cost = steps};
}

static inline Status finds_add(Finds *finds, Route route)
{
    if (finds->count == finds->capacity)
        return STATUS_OUT_OF_MEMORY;
    finds->routes[finds->count++] = route;
    return STATUS_OK;
}

// Whether the query can have no use for another route.
static inline bool finds_complete(const Finds *finds, const Query *query)
{
    return finds->count &&
           (!query->tradeoff || finds->routes[finds->count - 1].breaks == finds->fewest_possible);
}

// Turns a path into the same one walked the other way.
static inline void reverse_path(uint8_t *moves, size_t steps)
{
    for (size_t i = 0; i < steps - i; i++) {
        uint8_t move = moves[i];
        moves[i] = moves[steps - 1 - i] ^ 1;
        moves[steps - 1 - i] = move ^ 1;
    }
}
