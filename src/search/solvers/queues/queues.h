// Labels in many first-in, first-out queues, each in order of key, and a tournament among their
// heads that says which queue is next.
#pragma once

#include <string.h>

#include "base/arena.h"
#include "base/status.h"
#include "base/util.h"
#include "search/core/moves.h"

#define NO_KEY UINT64_MAX

typedef struct Entry {
    struct Entry *next; // in its queue, or among the free entries
    uint64_t key;
    Node node;
    uint32_t breaks, steps, trail;
} Entry;

typedef struct {
    Entry *head, *tail;

    // What a step into this queue adds. The weight is 0 until the first.
    uint64_t weight;
    uint32_t breaks;
    StepKind kind;
} StepQueue;

typedef struct {
    Arena *arena;
    Entry *free;
    StepQueue *queues;
    size_t count;

    // A tree in which place 1 is the winner, `count` and up are the queues, and any other is the
    // better of the two at twice its place.
    uint64_t *keys;
    uint32_t *winners;
} Queues;

// All empty, in scratch.
static inline Status queues_open(Queues *all, Arena *arena, size_t count)
{
    size_t leaves = 2;
    while (leaves < count)
        leaves *= 2;
    StepQueue *queues = ARENA_SCRATCH(arena, StepQueue, count);
    uint64_t *keys = ARENA_SCRATCH(arena, uint64_t, 2 * leaves);
    uint32_t *winners = ARENA_SCRATCH(arena, uint32_t, 2 * leaves);
    if (!queues || !keys || !winners)
        return STATUS_OUT_OF_MEMORY;
    *all = (Queues){.arena = arena,
                    .queues = memset(queues, 0, count * sizeof *queues),
                    .count = leaves,
                    .keys = memset(keys, 0xff, 2 * leaves * sizeof *keys),
                    .winners = memset(winners, 0, 2 * leaves * sizeof *winners)};
    return STATUS_OK;
}

// Plays a queue's matches again, with no branch that depends on who wins.
static ALWAYS_INLINE void queues_replay(const Queues *all, size_t queue, uint64_t key)
{
    uint64_t *keys = all->keys;
    uint32_t *winners = all->winners, winner = (uint32_t)queue;
    for (size_t at = all->count + queue; at > 1; at /= 2) {
        keys[at] = key;
        winners[at] = winner;
        uint64_t rival_key = keys[at ^ 1];
        uint32_t rival = winners[at ^ 1];
        winner ^= (winner ^ rival) & -(uint32_t)(rival_key < key);
        key = MIN(key, rival_key);
    }
    keys[1] = key;
    winners[1] = winner;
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
static ALWAYS_INLINE Status queues_add(Queues *all, size_t number, Entry label)
{
    if (UNLIKELY(!all->free) && !(all->free = more_entries(all->arena)))
        return STATUS_OUT_OF_MEMORY;
    StepQueue *queue = &all->queues[number];
    Entry *entry = all->free;
    all->free = entry->next;
    *entry = label;
    if (LIKELY(queue->head)) {
        queue->tail->next = entry;
    } else {
        queue->head = entry;
        queues_replay(all, number, label.key);
    }
    queue->tail = entry;
    return STATUS_OK;
}

// Removes the label with the least key, of which there must be one.
static ALWAYS_INLINE Entry queues_take(Queues *all)
{
    size_t number = all->winners[1];
    Entry *entry = all->queues[number].head, label = *entry;
    all->queues[number].head = label.next;
    entry->next = all->free;
    all->free = entry;
    uint64_t key = label.next ? label.next->key : NO_KEY;
    if (key != label.key)
        queues_replay(all, number, key);
    return label;
}
