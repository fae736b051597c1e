#include "search/solvers/bfs/queue.h"

#include <string.h>

enum { DROPPED_AT_A_TIME = 2048 };

Status queue_open(Queue *queue, Arena *arena, const Frame *frame, size_t percent)
{
    // Two fronts, in each of which a cell may have been entered from every side.
    size_t capacity = STRAIGHT_MOVES * (2 * (size_t)frame->count + QUEUE_BATCH);
    Arrival *entries = arena_scratch_up_to(arena, &capacity, sizeof(Arrival), percent);
    if (!entries)
        return STATUS_OUT_OF_MEMORY;
    *queue = (Queue){entries, entries + capacity, entries, entries, .dropped = 0};
    return queue_make_room(queue);
}

static bool batch_fits(const Queue *queue)
{
    return queue->end - queue->tail >= (ptrdiff_t)STRAIGHT_MOVES * QUEUE_BATCH;
}

Status queue_make_room(Queue *queue)
{
    size_t expanded = (size_t)(queue->head - queue->begin);
    size_t waiting = (size_t)(queue->tail - queue->head);
    if (expanded > DROPPED_AT_A_TIME + 4 * waiting || !batch_fits(queue)) {
        queue->head = memmove(queue->begin, queue->head, waiting * sizeof(Arrival));
        queue->tail = queue->head + waiting;
        queue->dropped += expanded;
    }
    return batch_fits(queue) ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}
