#include "search/solvers/hadlock/tiles/levels.h"

#include "base/bits.h"

enum {
    MAX_BUDGET = (1 << MAX_DEPTH) - 2,
    MAX_FLOODS = 4 << 20, // bounds the record
    FLOODS_PER_CHECK = 64,
    WORK_PER_FLOOD = 8,
    SAMPLE_EVERY = 7,
};

static bool yield_is_poor(Levels *levels)
{
    const Record *record = &levels->flood.record;
    for (; levels->next_sample < record->count; levels->next_sample += SAMPLE_EVERY)
        levels->cells_found +=
            (uint64_t)SAMPLE_EVERY * count_bits(record->visits[levels->next_sample].cells);
    Effort effort = levels->attempt->effort;
    return levels->floods >= effort.patience &&
           levels->cells_found < (uint64_t)effort.rate * levels->floods;
}

static Status renew_allowance(Levels *levels)
{
    levels->gave_up = levels->floods == levels->flood_limit || yield_is_poor(levels);
    if (levels->gave_up)
        return STATUS_OK;
    levels->allowance = MIN(levels->flood_limit - levels->floods, (uint32_t)FLOODS_PER_CHECK);
    levels->floods += levels->allowance;
    if (levels->flood.record.count + levels->allowance > levels->capacity)
        return STATUS_OUT_OF_MEMORY;
    return meter_spend(levels->attempt->searcher->meter,
                       (uint64_t)levels->allowance * WORK_PER_FLOOD);
}

static Status arrive(Levels *levels)
{
    DetourLabel label = levels->flood.label;
    uint32_t steps = steps_to(levels->ends, levels->ends.target, label.detours);
    flood_abandon(&levels->flood);
    levels->ceiling = levels->attempt->task->kind == TASK_TRADEOFF ? label.breaks : 0;
    return solution_add(levels->attempt->solution, route_to(levels->goal, steps, label.breaks));
}

static Status give_label(Levels *levels, DetourLabel label, const Origins *origins)
{
    flood_begin(&levels->flood, label);
    flood_offer(&levels->flood, origins);
    while (flood_is_pending(&levels->flood) && !levels->gave_up) {
        if (!levels->allowance)
            TRY(renew_allowance(levels));
        else if (flood_run(&levels->flood, &levels->allowance))
            return arrive(levels);
    }
    return STATUS_OK;
}

static bool is_empty(Span span)
{
    return span.begin == span.end;
}

// Splits off the visits at the front of `rest` that have this many breaks.
static Span take_visits(const Record *record, Span *rest, uint32_t breaks)
{
    Span taken = {rest->begin, rest->begin};
    while (taken.end < rest->end && record->visits[taken.end].label.breaks == breaks)
        taken.end++;
    rest->begin = taken.end;
    return taken;
}

// Gives out every label with this many detours, by ascending breaks from `label`'s. The visits in
// `rest` have one detour fewer, and are in that order too.
static Status search_level(Levels *levels, DetourLabel label, Span rest)
{
    const Flood *flood = &levels->flood;
    Origins origins = {.away_to_wall = {0, 0}};
    while (label.breaks < levels->ceiling) {
        origins.away_to_open = take_visits(&flood->record, &rest, label.breaks);
        TRY(give_label(levels, label, &origins));
        if (levels->gave_up || label.breaks >= levels->ceiling)
            return STATUS_OK;

        origins.away_to_wall = origins.away_to_open;
        origins.toward_to_wall = (Span){flood->first_visit, flood->record.count};
        if (!is_empty(origins.away_to_wall) || !is_empty(origins.toward_to_wall))
            label.breaks++;
        else if (!is_empty(rest))
            label.breaks = flood->record.visits[rest.begin].label.breaks;
        else
            return STATUS_OK;
    }
    // The ranks could not count as far as the task allows.
    levels->gave_up =
        label.breaks > flood->budget && flood->budget < levels->attempt->task->max_breaks;
    return STATUS_OK;
}

Status levels_advance(Levels *levels)
{
    const Record *record = &levels->flood.record;
    DetourLabel first = {.detours = levels->done};
    if (levels->done == 0) {
        first.breaks = grid_kind(levels->attempt->searcher->grid, levels->ends.source) == CELL_WALL;
        flood_offer_source(&levels->flood, levels->ends.source);
    } else {
        first.breaks = record->visits[levels->level.begin].label.breaks;
    }
    TRY(search_level(levels, first, levels->level));
    levels->level = (Span){levels->level.end, record->count};
    levels->done++;
    return STATUS_OK;
}

Status levels_open(Levels *levels)
{
    Searcher *searcher = levels->attempt->searcher;
    uint32_t budget = (uint32_t)MIN(levels->attempt->task->max_breaks, (uint64_t)MAX_BUDGET);
    TRY(tiles_prepare(searcher, flood_depth(budget)));
    Tiles *tiles = searcher->layouts.tiles;

    uint64_t limit = levels->attempt->effort.limit;
    levels->flood_limit = limit && limit < MAX_FLOODS ? (uint32_t)limit : MAX_FLOODS;
    levels->capacity = (size_t)levels->flood_limit + 1;
    Tile **stack = ARENA_SCRATCH(searcher->arena, Tile *, tiles->count + 1);
    Visit *visits = arena_scratch_up_to(searcher->arena, &levels->capacity, sizeof(Visit), 70);
    if (!stack || !visits)
        return STATUS_OUT_OF_MEMORY;
    Cell target = levels->ends.target;
    levels->flood = (Flood){
        .record = {tiles, visits, 1, target, tile_at(tiles, place_of(target)), ways_around(target)},
        .budget = budget,
        .stack = stack,
        .top = stack,
    };
    levels->ceiling = budget + 1;
    levels->level = (Span){1, 1};
    levels->next_sample = 1;
    return STATUS_OK;
}

void levels_close(Levels *levels)
{
    flood_abandon(&levels->flood);
    record_erase(&levels->flood.record);
}
