#include "search/cell/fronts.h"

Status fronts_open(Fronts *fronts, Searcher *searcher, const Frame *frame, bool path,
                   size_t most_entries)
{
    *fronts = (Fronts){.searcher = searcher};
    if (path)
        TRY(trail_open(&fronts->trail, searcher->arena, most_entries + QUEUE_BATCH));
    size_t percent = path ? 70 : 100; // the moves need room too
    return queue_open(&fronts->queue, searcher->arena, frame, percent);
}

Status fronts_run(Fronts *fronts, Batch *batch, void *search)
{
    const QueueTrail *trail = &fronts->trail;
    for (bool more = true; more;) {
        TRY(queue_make_room(&fronts->queue));
        if (trail->words && trail->count + QUEUE_BATCH > trail->capacity)
            return STATUS_OUT_OF_MEMORY;
        const Arrival *begin = fronts->queue.head;
        more = batch(search);
        TRY(meter_spend(fronts->searcher->meter, (size_t)(fronts->queue.head - begin)));
    }
    return STATUS_OK;
}

Status fronts_write_path(Fronts *fronts, const Arrival *entry, Route *route)
{
    const Queue *queue = &fronts->queue;
    TRY(meter_spend(fronts->searcher->meter, route->steps + fronts->trail.count / 32));
    uint8_t *moves = ARENA_SCRATCH(fronts->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    trail_trace(&fronts->trail, queue_number(queue, queue->tail) - 1, queue_number(queue, entry),
                moves, route->steps);
    fronts->trail.words = NULL;
    route->moves = moves;
    return STATUS_OK;
}
