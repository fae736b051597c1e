// Runs a wave until it meets a goal.
#include "search/cell/cell_search.h"

#include "search/cell/wave.h"

// The most that an arrival at a goal is worth, in what is left of the front; 0 if there is none.
static uint32_t best_at_goals(const Wave *wave)
{
    uint32_t best = 0;
    for (size_t i = wave->head; i < wave->front_end; i++) {
        if (wave->queue[i].word & FLAG_GOAL)
            best = MAX(best, arrival_worth(wave->queue[i]));
    }
    return best;
}

static bool is_at_goal_with(Arrival arrival, uint32_t worth)
{
    return arrival.word & FLAG_GOAL && arrival_worth(arrival) == worth;
}

static Cell first_listed_with(Wave *wave, CellList goals, uint32_t worth)
{
    for (size_t i = wave->head; i < wave->front_end; i++) {
        if (is_at_goal_with(wave->queue[i], worth))
            wave->map->words[wave->queue[i].index] &= ~(uint32_t)FLAG_GOAL;
    }
    return cell_map_first_unflagged(wave->map, goals);
}

static Status write_path(Wave *wave, uint32_t worth, Route *route)
{
    uint32_t index = cell_map_index(wave->map, route->end);
    size_t entry = wave->head;
    while (wave->queue[entry].index != index || !is_at_goal_with(wave->queue[entry], worth))
        entry++;

    TRY(meter_spend(wave->searcher->meter, route->steps + wave->trail.count / 32));
    uint8_t *moves = ARENA_SCRATCH(wave->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    trail_trace(&wave->trail, wave->dropped + wave->tail - 1, wave->dropped + entry, moves,
                route->steps);
    wave->trail.words = NULL;
    route->moves = moves;
    return STATUS_OK;
}

// Takes the front's best arrival at a goal, if it improves on the finds. After that, only routes
// with fewer breaks are of use.
static Status take_best_arrival(Wave *wave, CellList goals, Finds *finds)
{
    uint32_t worth = best_at_goals(wave);
    if (worth == 0 || worth < wave->floor)
        return STATUS_OK;
    TRY(meter_spend(wave->searcher->meter, goals.count));
    Cell goal = first_listed_with(wave, goals, worth);
    Route route = route_to(goal, wave->steps, wave_breaks(wave, worth));
    if (wave->trail.words)
        TRY(write_path(wave, worth, &route));
    wave->floor = worth + WORD_ONE;
    return finds_add(finds, route);
}

// A route that goes on past a goal is longer, and saves nothing.
static void stop_at_goals(Wave *wave)
{
    for (size_t i = wave->head; i < wave->front_end; i++) {
        if (wave->queue[i].word & FLAG_GOAL)
            wave->queue[i].word = 0;
    }
}

static Status run_within_budget(Wave *wave, const Query *query, Finds *finds)
{
    while (!finds_complete(finds, query) && !wave_is_over(wave)) {
        TRY(wave_advance_to_goal(wave));
        TRY(take_best_arrival(wave, query->goals, finds));
        stop_at_goals(wave);
    }
    return STATUS_OK;
}

static Status run_unlimited(Wave *wave, const Query *query, Finds *finds)
{
    while (!wave_is_over(wave)) {
        wave_sift(wave, true);
        TRY(take_best_arrival(wave, query->goals, finds));
        if (finds->count)
            break;
        TRY(wave_advance_sifted(wave));
    }
    return STATUS_OK;
}

static Status run(Searcher *searcher, const Query *query, bool unlimited, Finds *finds)
{
    size_t mark = searcher->arena->scratch;
    TRY(meter_spend(searcher->meter, query->goals.count));
    TRY(cell_map_prepare(searcher));
    cell_map_flag(searcher->cell_map, query->goals, true);

    Wave wave;
    uint64_t budget = unlimited ? BREAKS_UNLIMITED : query->max_breaks;
    Status status = wave_begin(&wave, searcher, query->sources, budget, query->path);
    if (status == STATUS_OK) {
        status = (unlimited ? run_unlimited : run_within_budget)(&wave, query, finds);
        wave_end(&wave);
    }
    cell_map_flag(searcher->cell_map, query->goals, false);
    if (!finds->count || !query->path)
        arena_drop_scratch(searcher->arena, mark);
    return status;
}

Status shortest_search(Searcher *searcher, const Query *query, Finds *finds)
{
    return run(searcher, query, false, finds);
}

Status unlimited_search(Searcher *searcher, const Query *query, Route *route)
{
    return run(searcher, query, true, &(Finds){route, .capacity = 1});
}
