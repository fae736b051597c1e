// Runs a wave until it meets a goal.
#include "search/cell/cell_search.h"

#include "search/cell/wave.h"

// What an arrival is worth if it is at a goal, and otherwise 0.
static uint32_t worth_at_goal(const Wave *wave, Arrival arrival)
{
    return wave_word(wave, arrival) & FLAG_GOAL ? wave_worth(wave, arrival) : 0;
}

static uint32_t best_at_goals(const Wave *wave)
{
    uint32_t best = 0;
    for (Arrival *at = wave->fronts.queue.head, *end = front_end(&wave->fronts); at < end; at++)
        best = MAX(best, worth_at_goal(wave, *at));
    return best;
}

static Cell first_listed_with(Wave *wave, CellList goals, uint32_t worth)
{
    for (Arrival *at = wave->fronts.queue.head, *end = front_end(&wave->fronts); at < end; at++) {
        if (worth_at_goal(wave, *at) == worth)
            cell_map_unflag(wave->map, arrival_index(*at));
    }
    return cell_map_first_unflagged(wave->map, goals);
}

static Status write_path(Wave *wave, uint32_t worth, Route *route)
{
    uint32_t index = frame_index(&wave->map->frame, route->end);
    const Arrival *entry = wave->fronts.queue.head;
    while (arrival_index(*entry) != index || wave_worth(wave, *entry) != worth)
        entry++;
    return fronts_write_path(&wave->fronts, entry, route);
}

// Takes the front's best arrival at a goal, if it improves on the finds. After that, only routes
// with fewer breaks are of use.
static Status take_best_arrival(Wave *wave, CellList goals, Finds *finds)
{
    uint32_t worth = best_at_goals(wave);
    if (worth == 0 || worth < wave->floor)
        return STATUS_OK;
    TRY(meter_spend(wave->fronts.searcher->meter, goals.count));
    Cell goal = first_listed_with(wave, goals, worth);
    Route route = route_to(goal, wave->fronts.steps, wave_breaks(wave, worth));
    if (wave->fronts.trail.words)
        TRY(write_path(wave, worth, &route));
    wave->floor = worth + 1;
    return finds_add(finds, route);
}

// A route that goes on past a goal is longer, and saves nothing.
static void stop_at_goals(Wave *wave)
{
    for (Arrival *at = wave->fronts.queue.head, *end = front_end(&wave->fronts); at < end; at++) {
        if (wave_word(wave, *at) & FLAG_GOAL)
            *at = arrival_at(arrival_index(*at), 0);
    }
}

static Status run_within_budget(Wave *wave, const Query *query, Finds *finds)
{
    while (!finds_complete(finds, query) && !queue_is_empty(&wave->fronts.queue)) {
        TRY(wave_advance_to_goal(wave));
        TRY(take_best_arrival(wave, query->goals, finds));
        stop_at_goals(wave);
    }
    return STATUS_OK;
}

static Status run_unlimited(Wave *wave, const Query *query, Finds *finds)
{
    while (!queue_is_empty(&wave->fronts.queue)) {
        wave_sift(wave, true);
        TRY(take_best_arrival(wave, query->goals, finds));
        if (finds->count)
            break;
        TRY(wave_advance_sifted(wave));
    }
    return STATUS_OK;
}

static Status run(Searcher *searcher, const Query *query, bool unlimited, TollBound bound,
                  Finds *finds)
{
    size_t mark = searcher->arena->scratch;
    TRY(meter_spend(searcher->meter, query->goals.count));
    uint64_t budget = unlimited ? BREAKS_UNLIMITED : query->max_breaks;
    CellMap *map;
    TRY(cell_map_prepare(searcher, wave_width(budget), &map));
    cell_map_flag(map, query->goals, true);

    Wave wave;
    Status status = wave_begin(&wave, searcher, map, query, budget);
    wave.bound = bound;
    if (status == STATUS_OK)
        status = (unlimited ? run_unlimited : run_within_budget)(&wave, query, finds);
    wave_end(&wave);
    cell_map_flag(map, query->goals, false);
    if (!finds->count || !query->path)
        arena_drop_scratch(searcher->arena, mark);
    return status;
}

Status shortest_search(Searcher *searcher, const Query *query, TollBound bound, Finds *finds)
{
    return run(searcher, query, false, bound, finds);
}

Status unlimited_search(Searcher *searcher, const Query *query, Route *route)
{
    return run(searcher, query, true, (TollBound){0}, &(Finds){route, .capacity = 1});
}
