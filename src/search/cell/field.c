// Runs a wave to its end, noting when it first reaches each cell.
#include "search/cell/cell_search.h"

#include <string.h>

#include "search/cell/wave.h"

static void note_front(const Wave *wave, uint32_t *steps)
{
    uint32_t now = wave->fronts.steps;
    for (Arrival *at = wave->fronts.queue.head, *end = front_end(&wave->fronts); at < end; at++)
        steps[arrival_index(*at)] = MIN(steps[arrival_index(*at)], now);
}

static bool front_is_within(const Wave *wave, uint64_t max_breaks)
{
    for (Arrival *at = wave->fronts.queue.head, *end = front_end(&wave->fronts); at < end; at++) {
        uint32_t worth = wave_worth(wave, *at);
        if (worth && wave_breaks(wave, worth) > max_breaks)
            return false;
    }
    return true;
}

// An unlimited wave stops, with `*complete` false, when it needs more breaks than the query has.
static Status spread(Wave *wave, const Query *query, bool unlimited, uint32_t *steps,
                     bool *complete)
{
    while (!queue_is_empty(&wave->fronts.queue) && wave->fronts.steps <= query->max_cost) {
        wave_sift(wave, unlimited);
        if (unlimited && !front_is_within(wave, query->max_breaks))
            return STATUS_OK;
        note_front(wave, steps);
        TRY(wave_advance_sifted(wave));
    }
    *complete = true;
    return STATUS_OK;
}

// Leaves `field` unset if an unlimited wave was not the answer.
static Status fill(Searcher *searcher, const Query *query, uint64_t budget, Field *field)
{
    CellMap *map;
    TRY(cell_map_prepare(searcher, wave_width(budget), &map));
    TRY(meter_spend(searcher->meter, map->frame.count / 8));
    arena_drop_scratch(searcher->arena, 0);
    uint32_t *steps = ARENA_SCRATCH(searcher->arena, uint32_t, map->frame.count);
    if (!steps)
        return STATUS_OUT_OF_MEMORY;
    memset(steps, 0xff, map->frame.count * sizeof *steps);

    Wave wave;
    bool complete = false;
    Status status = wave_begin(&wave, searcher, map, query, budget);
    if (status == STATUS_OK)
        status = spread(&wave, query, budget == BREAKS_UNLIMITED, steps, &complete);
    wave_end(&wave);
    if (complete)
        *field = (Field){.steps = (const int32_t *)steps + map->frame.origin,
                         .stride = map->frame.stride};
    return status;
}

Status field_search(Searcher *searcher, const Query *query, Field *field)
{
    if (query->max_breaks > LARGE_BUDGET)
        TRY(fill(searcher, query, BREAKS_UNLIMITED, field));
    return field->steps ? STATUS_OK : fill(searcher, query, query->max_breaks, field);
}
