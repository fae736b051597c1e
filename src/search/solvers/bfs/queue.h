// The queue of a breadth-first search over the cells of a frame.
//
// Entries that have been expanded are dropped from time to time, which keeps it in the cache.
#pragma once

#include "base/arena.h"
#include "base/status.h"
#include "base/util.h"
#include "search/solvers/bfs/frame.h"

// Entries that may be expanded after one call of queue_make_room.
enum { QUEUE_BATCH = 256 };

// A cell's index in the low half, so that a move is one addition, and an offer in the high half.
typedef uint64_t Arrival;

static inline Arrival arrival_at(size_t index, uint32_t offer)
{
    return (uint64_t)offer << 32 | index;
}

static inline uint32_t arrival_index(Arrival arrival)
{
    return (uint32_t)arrival;
}

static inline uint32_t arrival_offer(Arrival arrival)
{
    return (uint32_t)(arrival >> 32);
}

typedef struct {
    Arrival *begin, *end;
    Arrival *head, *tail;
    size_t dropped;
} Queue;

// Takes scratch: all that a search could need, or `percent` of the room if that is less.
Status queue_open(Queue *queue, Arena *arena, const Frame *frame, size_t percent);

// Makes sure that QUEUE_BATCH more entries can be expanded. It may move the entries.
Status queue_make_room(Queue *queue);

static inline bool queue_is_empty(const Queue *queue)
{
    return queue->head == queue->tail;
}

// Entries are numbered from the first that was ever queued.
static inline size_t queue_number(const Queue *queue, const Arrival *entry)
{
    return queue->dropped + (size_t)(entry - queue->begin);
}

static inline Arrival *queue_entry(const Queue *queue, size_t number)
{
    return queue->begin + (number - queue->dropped);
}
