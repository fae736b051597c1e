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
    uint64_t key;
    size_t queue;
} Player;

typedef struct {
    Arena *arena;
    Entry *free;
    StepQueue *queues;
    size_t count;
    Player
        *tree; // 1 is the winner, `count` and up the queues, and each other the better of its two
} Queues;

// All empty, in scratch.
static inline Status queues_open(Queues *all, Arena *arena, size_t count)
{
    size_t leaves = 2;
    while (leaves < count)
        leaves *= 2;
    StepQueue *queues = ARENA_SCRATCH(arena, StepQueue, count);
    Player *tree = ARENA_SCRATCH(arena, Player, 2 * leaves);
    if (!queues || !tree)
        return STATUS_OUT_OF_MEMORY;
    *all = (Queues){.arena = arena,
                    .queues = memset(queues, 0, count * sizeof *queues),
                    .count = leaves,
                    .tree = memset(tree, 0xff, 2 * leaves * sizeof *tree)};
    return STATUS_OK;
}

// Plays a queue's matches again, with no branch that depends on who wins.
static ALWAYS_INLINE void queues_replay(const Queues *all, size_t queue, uint64_t key)
{
    Player *tree = all->tree;
    size_t at = all->count + queue;
    for (; at > 1; at /= 2) {
        tree[at] = (Player){key, queue};
        Player rival = tree[at ^ 1];
        queue ^= (queue ^ rival.queue) & -(size_t)(rival.key < key);
        key = MIN(key, rival.key);
    }
    tree[1] = (Player){key, queue};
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
    size_t number = all->tree[1].queue;
    Entry *entry = all->queues[number].head, label = *entry;
    all->queues[number].head = label.next;
    entry->next = all->free;
    all->free = entry;
    uint64_t key = label.next ? label.next->key : NO_KEY;
    if (key != label.key)
        queues_replay(all, number, key);
    return label;
}
