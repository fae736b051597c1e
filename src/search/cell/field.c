// Runs a wave to its end, noting when it first reaches each cell.
#include "search/cell/cell_search.h"

#include <string.h>

#include "search/cell/wave.h"

// Returns the least that a live arrival in the front is worth.
static uint32_t note_front(const Wave *wave, uint32_t *steps)
{
    uint32_t least = UINT32_MAX;
    for (size_t i = wave->head; i < wave->front_end; i++) {
        Arrival arrival = wave->queue[i];
        steps[arrival.index] = MIN(steps[arrival.index], wave->steps);
        least = MIN(least, arrival_worth(arrival) - 1); // an outdone arrival's 0 wraps round
    }
    return least + 1;
}

// An unlimited wave stops, with `*complete` false, when it needs more breaks than the query has.
static Status spread(Wave *wave, const Query *query, bool unlimited, uint32_t *steps,
                     bool *complete)
{
    while (!wave_is_over(wave) && wave->steps <= query->max_cost) {
        wave_sift(wave, unlimited);
        if (wave_breaks(wave, note_front(wave, steps)) > query->max_breaks)
            return STATUS_OK;
        TRY(wave_advance_sifted(wave));
    }
    *complete = true;
    return STATUS_OK;
}

static Status fill(Searcher *searcher, const Query *query, bool unlimited, uint32_t *steps,
                   bool *complete)
{
    size_t mark = searcher->arena->scratch;
    memset(steps, 0xff, searcher->cell_map->count * sizeof *steps);
    Wave wave;
    uint64_t budget = unlimited ? BREAKS_UNLIMITED : query->max_breaks;
    TRY(wave_begin(&wave, searcher, query->sources, budget, false));
    Status status = spread(&wave, query, unlimited, steps, complete);
    wave_end(&wave);
    arena_drop_scratch(searcher->arena, mark);
    return status;
}

Status field_search(Searcher *searcher, const Query *query, Field *field)
{
    TRY(cell_map_prepare(searcher));
    const CellMap *map = searcher->cell_map;
    uint32_t *steps = ARENA_SCRATCH(searcher->arena, uint32_t, map->count);
    if (!steps)
        return STATUS_OUT_OF_MEMORY;

    bool complete = false;
    if (query->max_breaks > LARGE_BUDGET)
        TRY(fill(searcher, query, true, steps, &complete));
    if (!complete)
        TRY(fill(searcher, query, false, steps, &complete));
    *field = (Field){.steps = (const int32_t *)steps + map->origin, .stride = map->stride};
    return STATUS_OK;
}
