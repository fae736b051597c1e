// Breadth-first search: the fallback where every move is straight and costs 1.
//
// It takes any number of goals and any budget, and fills fields. It has no sense of direction, and
// may visit a cell once for each number of breaks. Such a path costs the same either way round, so
// a backward task needs nothing special.
#include "search/core/collector.h"
#include "search/solvers/bfs/wavefront.h"
#include "search/solvers/solvers.h"

// Without a limit on breaks, the first arrival at a cell is the only one of use.
static bool is_unlimited(const Task *task)
{
    return task->max_breaks && task_needs_one_label(task);
}

static void note_front(const Wave *wave, uint32_t *steps)
{
    uint32_t now = wave->fronts.steps;
    for (Arrival *at = wave->fronts.queue.head, *end = front_end(&wave->fronts); at < end; at++)
        steps[arrival_index(*at)] = MIN(steps[arrival_index(*at)], now);
}

static void note_breaks(const Wave *wave, uint64_t *most)
{
    for (Arrival *at = wave->fronts.queue.head, *end = front_end(&wave->fronts); at < end; at++) {
        uint32_t worth = wave_worth(wave, *at);
        if (worth)
            *most = MAX(*most, wave_breaks(wave, worth));
    }
}

static Status fill_field(const Attempt *attempt)
{
    const Searcher *searcher = attempt->searcher;
    const Task *task = attempt->task;
    Frame frame = frame_around(searcher->grid);
    TRY(meter_spend(searcher->meter, frame.count / 8));
    uint32_t *steps = ARENA_SCRATCH(searcher->arena, uint32_t, frame.count);
    if (!steps)
        return STATUS_OUT_OF_MEMORY;
    memset(steps, 0xff, frame.count * sizeof *steps);
    attempt->solution->field =
        (Field){.steps = (const int32_t *)steps + frame.origin, .stride = frame.stride};

    size_t mark = searcher->arena->scratch;
    Wave wave;
    TRY(wave_begin(&wave, attempt));
    while (!queue_is_empty(&wave.fronts.queue) && wave.fronts.steps <= task->max_cost) {
        wave_sift(&wave, is_unlimited(task));
        if (is_unlimited(task))
            note_breaks(&wave, &attempt->solution->most_breaks);
        note_front(&wave, steps);
        TRY(wave_advance_sifted(&wave));
    }
    arena_drop_scratch(searcher->arena, mark);
    return STATUS_OK;
}

// Collects the front's arrivals at goals. A label's trail is its place in the front.
static void collect_front(Wave *wave, Collector *collector)
{
    const Grid *grid = collector->attempt->searcher->grid;
    Arrival *first = wave->fronts.queue.head, *end = front_end(&wave->fronts);
    uint32_t floor = wave->floor, steps = wave->fronts.steps;
    for (Arrival *at = first; at < end; at++) {
        if (LIKELY(!(wave_word(wave, *at) & FLAG_GOAL)))
            continue;
        uint32_t worth = wave_worth(wave, *at), index = arrival_index(*at);
        Label label = {.cost = steps,
                       .breaks = wave_breaks(wave, worth),
                       .cell = (uint32_t)grid_index(grid, frame_cell(&wave->map.frame, index)),
                       .steps = steps,
                       .trail = (uint32_t)(at - first)};
        if (worth && worth >= floor && collect(collector, label))
            continue;
        *at = arrival_at(index, 0);
        if (worth) // from now on, only routes with fewer breaks are of use
            wave->floor = MAX(wave->floor, worth + 1);
    }
    for (Arrival *at = first; collector->kind == TASK_EACH_GOAL && at < end; at++)
        cell_map_set(&wave->map, arrival_index(*at), wave_word(wave, *at) & ~(uint32_t)FLAG_GOAL);
}

static Status run_to_goals(Wave *wave, Collector *collector)
{
    bool unlimited = is_unlimited(collector->attempt->task);
    while (!queue_is_empty(&wave->fronts.queue)) {
        if (unlimited)
            wave_sift(wave, true);
        else
            TRY(wave_advance_to_goal(wave));
        collect_front(wave, collector);
        if (collector->last_cost != WIDE_MAX)
            break;
        if (unlimited)
            TRY(wave_advance_sifted(wave));
    }
    return STATUS_OK;
}

Status breadth_first_search(Attempt *attempt)
{
    const Task *task = attempt->task;
    if (task->kind == TASK_FIELD)
        return fill_field(attempt);
    Prices prices = plain_prices((Movement){0});
    Collector collector;
    Wave wave;
    TRY(collector_open(&collector, attempt, &prices));
    TRY(wave_begin(&wave, attempt));
    cell_map_flag(&wave.map, task->goals);
    TRY(run_to_goals(&wave, &collector));
    TRY(collector_close(&collector));
    if (!task->path || !collector.count)
        return STATUS_OK;
    const Arrival *entry = wave.fronts.queue.head + collector.arrived[0].label.trail;
    return fronts_write_path(&wave.fronts, entry, attempt->solution->routes);
}
