// Labels in many first-in, first-out queues, each in order of key, and a tournament among their
// heads that says which queue is next.
//
// Keys nearly always fit 64 bits. Only where `wide` is set, which should be a constant, are their
// high halves kept.
#pragma once

#include <string.h>

#include "search/core/moves.h"

typedef struct Entry {
    struct Entry *next; // in its queue, or among the free entries
    uint64_t low, high; // of its key
    Node node;
    uint32_t breaks, steps, trail;
} Entry;

typedef struct {
    Entry *head, *tail;

    // What a step into this queue adds. The weight is 0 until the first.
    uint64_t weight_low, weight_high;
    uint32_t breaks;
    StepKind kind;
} StepQueue;

typedef struct {
    Arena *arena;
    Entry *free;
    StepQueue *queues;
    size_t count;

    // A tree in which place 1 is the winner, `count` and up are the queues, and any other is the
    // better of the two at twice its place. An empty queue's key is all ones.
    uint64_t *lows, *highs;
    uint32_t *winners;
} Queues;

static ALWAYS_INLINE Wide key_of(uint64_t low, uint64_t high, bool wide)
{
    return wide ? (Wide)high << 64 | low : low;
}

// Opens `count` empty queues in scratch.
static inline Status queues_open(Queues *all, Arena *arena, size_t count)
{
    size_t leaves = 2;
    while (leaves < count)
        leaves *= 2;
    StepQueue *queues = ARENA_SCRATCH(arena, StepQueue, count);
    uint64_t *keys = ARENA_SCRATCH(arena, uint64_t, 4 * leaves);
    uint32_t *winners = ARENA_SCRATCH(arena, uint32_t, 2 * leaves);
    if (!queues || !keys || !winners)
        return STATUS_OUT_OF_MEMORY;
    *all = (Queues){.arena = arena,
                    .queues = memset(queues, 0, count * sizeof *queues),
                    .count = leaves,
                    .lows = memset(keys, 0xff, 4 * leaves * sizeof *keys),
                    .highs = keys + 2 * leaves,
                    .winners = memset(winners, 0, 2 * leaves * sizeof *winners)};
    return STATUS_OK;
}

static ALWAYS_INLINE Wide queues_least(const Queues *all, bool wide)
{
    return key_of(all->lows[1], all->highs[1], wide);
}

static ALWAYS_INLINE bool queues_are_empty(const Queues *all, bool wide)
{
    return (wide ? all->highs : all->lows)[1] == UINT64_MAX;
}

// Plays a queue's matches again, with no branch that depends on who wins.
static ALWAYS_INLINE void queues_replay(const Queues *all, size_t queue, uint64_t low,
                                        uint64_t high, bool wide)
{
    uint64_t *lows = all->lows, *highs = all->highs;
    uint32_t *winners = all->winners, winner = (uint32_t)queue;
    for (size_t at = all->count + queue;; at /= 2) {
        lows[at] = low;
        winners[at] = winner;
        if (wide)
            highs[at] = high;
        if (at == 1)
            return;
        uint64_t rival_low = lows[at ^ 1], rival_high = wide ? highs[at ^ 1] : 0;
        uint64_t loses =
            wide ? -(uint64_t)(key_of(rival_low, rival_high, true) < key_of(low, high, true))
                 : -(uint64_t)(rival_low < low);
        winner ^= (winner ^ winners[at ^ 1]) & (uint32_t)loses;
        high ^= (high ^ rival_high) & loses;
        low = wide ? low ^ ((low ^ rival_low) & loses) : MIN(low, rival_low);
    }
}

static NEVER_INLINE Entry *more_entries(Arena *arena)
{
    enum { AT_A_TIME = 256 };
    Entry *entries = ARENA_SCRATCH(arena, Entry, AT_A_TIME);
    for (size_t i = 0; entries && i < AT_A_TIME; i++)
        entries[i].next = i + 1 < AT_A_TIME ? &entries[i + 1] : NULL;
    return entries;
}

// Its key must be no less than any before it in that queue.
static ALWAYS_INLINE Status queues_add(Queues *all, size_t number, Entry label, bool wide)
{
    Entry *entry = LIKELY(all->free) ? all->free : more_entries(all->arena);
    if (!entry)
        return STATUS_OUT_OF_MEMORY;
    StepQueue *queue = &all->queues[number];
    all->free = entry->next;
    *entry = label;
    if (LIKELY(queue->head)) {
        queue->tail->next = entry;
    } else {
        queue->head = entry;
        queues_replay(all, number, label.low, label.high, wide);
    }
    queue->tail = entry;
    return STATUS_OK;
}

// Removes the label with the least key, of which there must be one.
static ALWAYS_INLINE Entry queues_take(Queues *all, bool wide)
{
    size_t number = all->winners[1];
    Entry *entry = all->queues[number].head, label = *entry;
    all->queues[number].head = label.next;
    entry->next = all->free;
    all->free = entry;
    uint64_t low = label.next ? label.next->low : UINT64_MAX;
    if (wide || low != label.low)
        queues_replay(all, number, low, label.next ? label.next->high : UINT64_MAX, wide);
    return label;
}
