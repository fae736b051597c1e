// A breadth-first search's progress: the front that it is expanding, and the next.
#pragma once

#include "search/core/paths.h"
#include "search/solvers/bfs/queue.h"
#include "search/solvers/bfs/queue_trail.h"

typedef struct {
    const Attempt *attempt;
    uint32_t steps;    // the distance of the front
    Queue queue;       // what is left of it, then the next one
    size_t next_front; // the number of that one's first entry
    QueueTrail trail;  // kept while `words` is not NULL
} Fronts;

// Takes most of the scratch. For a path, the search must expand no more than `most_entries`.
Status fronts_open(Fronts *fronts, const Attempt *attempt, const Frame *frame, size_t most_entries);

// Expands up to QUEUE_BATCH entries. Returns false if it stopped before that many.
typedef bool Expander(void *search);

// Calls `batch` until it stops short, making room and spending on the meter in between.
Status fronts_run(Fronts *fronts, Expander *batch, void *search);

// Gives the route the path that leads to an entry of the queue. That ends the search.
Status fronts_write_path(Fronts *fronts, const Arrival *entry, Route *route);

static inline Arrival *front_end(const Fronts *fronts)
{
    return queue_entry(&fronts->queue, fronts->next_front);
}
