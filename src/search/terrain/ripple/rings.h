// The list of a ripple's arrivals. Those of one cost make a ring: a heading, then the arrivals.
#pragma once

#include <string.h>

#include "search/terrain/trails.h"

typedef struct {
    uint32_t index; // in the cell map
    uint32_t offer; // a WORD_ONE, and one more for each break to spare
    uint32_t steps;
    Trail trail;
} Step;

typedef union {
    struct {
        uint64_t cost;
        size_t count;
    };
    Step step;
} Slot;

typedef struct {
    Slot *begin, *end;
    Slot *straight, *diagonal; // the next ring for each kind of move; `diagonal` is never ahead
    Slot *newest;              // the heading of the ring in the making
} Rings;

enum {
    SPENT_SLOTS = 4096,  // are dropped when there are so many, which keeps the rest in the cache
    MAX_SLOTS = 1 << 26, // leaves the scratch beyond them in reach of a Trail
};

// Each arrival may have a heading, and rings_make_room asks for as much again and eight moves.
static inline size_t rings_most_slots(size_t arrivals)
{
    return MIN(12 * arrivals + 2, (size_t)MAX_SLOTS);
}

static inline Slot *ring_end(Slot *ring)
{
    return ring + 1 + ring->count;
}

// For a newest ring of that many arrivals, and the heading after it. May move the rings.
static inline Status rings_make_room(Rings *rings, size_t arrivals)
{
    size_t spent = (size_t)(rings->diagonal - rings->begin);
    size_t live = (size_t)(rings->newest - rings->diagonal);
    size_t room = (size_t)(rings->end - rings->newest);
    if (LIKELY(spent < SPENT_SLOTS + 2 * live && room >= arrivals + 2))
        return STATUS_OK;
    if (room + spent < arrivals + 2 + live) // with less, moving them would take all the time
        return STATUS_OUT_OF_MEMORY;
    rings->diagonal = memmove(rings->begin, rings->diagonal, live * sizeof(Slot));
    rings->straight -= spent;
    rings->newest -= spent;
    return STATUS_OK;
}
