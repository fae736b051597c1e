// The way back through a breadth-first search from one source, in four bits for each queue entry.
//
// The bits say which moves from that entry were queued. A queue keeps its order, so the nth set
// bit is the move that made entry n. A parent link would take eight times the memory, and with 100
// breaks on a million cells there can be a hundred million entries.
#pragma once

#include "search/cell/queue.h"
#include "search/search.h"

enum { TRAIL_ENTRIES_PER_WORD = 16 };

typedef struct {
    uint64_t *words;
    size_t capacity; // in entries
    size_t count;
    uint64_t recent; // the last 16 entries, the newest at the top
} QueueTrail;

static inline void trail_add(QueueTrail *trail, uint64_t moves)
{
    trail->recent = trail->recent >> 4 | moves << 60;
    trail->words[trail->count++ / TRAIL_ENTRIES_PER_WORD] = trail->recent;
}

static inline bool trail_is_short_of(const QueueTrail *trail, size_t entries)
{
    return trail->words && trail->count + entries > trail->capacity;
}

// Takes scratch for this many entries, or half of the room if that is less.
Status trail_open(QueueTrail *trail, Arena *arena, size_t entries);

// Gives the route the moves that lead to an entry of the queue. That ends the trail.
Status trail_write_path(QueueTrail *trail, Searcher *searcher, const Queue *queue,
                        const Arrival *entry, Route *route);
