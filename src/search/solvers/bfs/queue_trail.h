// The way back through a breadth-first search from one source, in four bits for each queue entry.
//
// The bits say which moves from that entry were queued. A queue keeps its order, so the nth set
// bit is the move that made entry n. A parent link would take eight times the memory, and with 100
// breaks on a million cells there can be a hundred million entries.
#pragma once

#include <stdint.h>

#include "base/arena.h"
#include "base/status.h"

enum { TRAIL_ENTRIES_PER_WORD = 16 };

typedef struct {
    uint64_t *words;
    size_t capacity; // in entries
    size_t count;
    uint64_t recent; // the last 16 entries, the newest at the top
} QueueTrail;

static inline void queue_trail_add(QueueTrail *trail, uint64_t moves)
{
    trail->recent = trail->recent >> 4 | moves << 60;
    trail->words[trail->count++ / TRAIL_ENTRIES_PER_WORD] = trail->recent;
}

// Takes scratch for this many entries, or half of the room if that is less.
Status queue_trail_open(QueueTrail *trail, Arena *arena, size_t entries);

// Writes the `steps` moves that lead to `entry`. The trail's entries have queued `queued` others
// in all. Nothing may be added afterwards.
void queue_trail_trace(QueueTrail *trail, size_t queued, size_t entry, uint8_t *moves,
                       uint32_t steps);
