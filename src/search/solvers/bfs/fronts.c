#include "search/solvers/bfs/fronts.h"

Status fronts_open(Fronts *fronts, const Attempt *attempt, const Frame *frame, size_t most_entries)
{
    const Searcher *searcher = attempt->searcher;
    bool path = attempt->task->path;
    *fronts = (Fronts){.attempt = attempt};
    if (path)
        TRY(queue_trail_open(&fronts->trail, searcher->arena, most_entries + QUEUE_BATCH));
    size_t percent = path ? 70 : 100; // the moves need room too
    return queue_open(&fronts->queue, searcher->arena, frame, percent);
}

Status fronts_run(Fronts *fronts, Expander *batch, void *search)
{
    const QueueTrail *trail = &fronts->trail;
    for (bool more = true; more;) {
        TRY(queue_make_room(&fronts->queue));
        if (trail->words && trail->count + QUEUE_BATCH > trail->capacity)
            return STATUS_OUT_OF_MEMORY;
        const Arrival *begin = fronts->queue.head;
        more = batch(search);
        TRY(meter_spend(fronts->attempt->searcher->meter, (size_t)(fronts->queue.head - begin)));
    }
    return STATUS_OK;
}

Status fronts_write_path(Fronts *fronts, const Arrival *entry, Route *route)
{
    const Queue *queue = &fronts->queue;
    TRY(meter_spend(fronts->attempt->searcher->meter, route->steps + fronts->trail.count / 32));
    uint8_t *moves = ARENA_SCRATCH(fronts->attempt->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    queue_trail_trace(&fronts->trail, queue_number(queue, queue->tail) - 1,
                      queue_number(queue, entry), moves, route->steps);
    return path_from_moves(fronts->attempt, moves, route);
}
