#include "search/tile/tile_search.h"

#include "search/tile/meeting.h"

enum {
    MAX_FLOODS = 4 << 20, // bounds the record

    // A glance is long enough to search a small room, once more for each break.
    GLANCE_FLOODS = 96,
    GLANCE_FLOODS_PER_LAYER = 32,
    GLANCE_MAX_LAYERS = 15,

    // A search from the far end pays once the first has proved long. With more breaks or a wider
    // margin, each would have to go much further than halfway.
    HEAD_START_VISITS = 4096,
    HEAD_START_LEVELS = 4,
    MEETING_MAX_BREAKS = 2,
    MEETING_MAX_MARGIN = 12,
};

typedef struct {
    Levels sides[2]; // the second may never start
    Meeting meeting;
} Attempt;

static bool gave_up(const Attempt *attempt)
{
    return attempt->sides[0].gave_up || attempt->sides[1].gave_up;
}

static Ends turned_round(Ends ends)
{
    return (Ends){ends.target, ends.source};
}

static bool has_proved_long(const Levels *levels)
{
    return levels->done >= HEAD_START_LEVELS && levels->flood.record.count >= HEAD_START_VISITS;
}

static Status run_alone(Levels *levels, bool may_meet)
{
    TRY(levels_open(levels, 0));
    while (!levels_are_over(levels) && !(may_meet && has_proved_long(levels)))
        TRY(levels_advance(levels));
    return STATUS_OK;
}

// Either side may still come to an end by itself, and then has the last word.
static Status run_both(Attempt *attempt)
{
    Levels *sides = attempt->sides;
    TRY(levels_open(&sides[1], 1));
    while (!meeting_is_final(&attempt->meeting, sides)) {
        size_t side = sides[1].flood.record.count < sides[0].flood.record.count;
        TRY(levels_advance(&sides[side]));
        if (levels_are_over(&sides[side]))
            return STATUS_OK;
        TRY(meeting_look(&attempt->meeting, sides, side));
    }
    return finds_add(sides[0].finds, attempt->meeting.route);
}

// Writes the moves from `cell` back to the source, and returns how many they are.
static uint32_t trace(const Levels *levels, Cell cell, TileLabel label, uint8_t *moves)
{
    uint32_t steps = levels_steps(levels, cell, label);
    record_trace(&levels->flood.record, cell, label, moves, steps);
    return steps;
}

// Writes the path from the first side's source to its target.
static void trace_both(const Attempt *attempt, const Route *route, uint8_t *moves)
{
    const Levels *sides = attempt->sides;
    Meeting at = attempt->meeting;
    if (sides[0].arrived || sides[1].arrived) {
        size_t side = sides[1].arrived;
        at.cell = sides[side].ends.target;
        uint32_t detours = (route->steps - manhattan(sides[side].ends.source, at.cell)) / 2;
        at.labels[side] = (TileLabel){detours, (uint32_t)route->breaks};
    }
    uint32_t steps = sides[1].arrived ? 0 : trace(&sides[0], at.cell, at.labels[0], moves);
    reverse_path(moves, steps);
    if (!sides[0].arrived)
        trace(&sides[1], at.cell, at.labels[1], moves + steps);
}

static Status write_path(const Attempt *attempt, Route *route)
{
    Searcher *searcher = attempt->sides[0].searcher;
    TRY(meter_spend(searcher->meter, route->steps));
    uint8_t *moves = ARENA_SCRATCH(searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    trace_both(attempt, route, moves);
    if (!cell_equal(attempt->sides[0].ends.target, route->end))
        reverse_path(moves, route->steps);
    route->moves = moves;
    return STATUS_OK;
}

static Status run(Attempt *attempt, bool may_meet)
{
    Levels *first = &attempt->sides[0];
    TRY(run_alone(first, may_meet));
    if (!levels_are_over(first))
        TRY(run_both(attempt));
    if (gave_up(attempt))
        first->finds->count = 0;
    bool has_path = first->finds->count && first->query->path;
    return has_path ? write_path(attempt, &first->finds->routes[0]) : STATUS_OK;
}

// Runs a copy of `plan`, and says how many levels it got through before giving up, if it did.
static Status try_from(Levels plan, Ends ends, bool may_meet, bool *answered, uint32_t *done)
{
    Arena *arena = plan.searcher->arena;
    size_t mark = arena->scratch;
    Attempt attempt = {.sides = {plan, plan}};
    attempt.sides[0].ends = ends;
    attempt.sides[1].ends = turned_round(ends);
    Status status = run(&attempt, may_meet);
    levels_close(&attempt.sides[0]);
    levels_close(&attempt.sides[1]);
    if (!plan.finds->count || !plan.query->path)
        arena_drop_scratch(arena, mark);
    *answered = !gave_up(&attempt);
    *done = attempt.sides[0].done;
    return status;
}

// A search spends its detours cheaply where it is hemmed in, and an end that is walled in settles
// the matter at once. So glance from each end, and go on from the one that got further.
Status tile_search(Searcher *searcher, const Query *query, size_t flood_limit, Finds *finds,
                   bool *answered)
{
    Ends ends = {query->sources.cells[0], query->goals.cells[0]};
    *answered = grid_kind(searcher->grid, ends.target) == CELL_SOLID;

    uint32_t layers = (uint32_t)MIN(query->max_breaks, (uint64_t)GLANCE_MAX_LAYERS);
    Levels plan = {searcher, query, finds,
                   .flood_limit = GLANCE_FLOODS + GLANCE_FLOODS_PER_LAYER * layers};
    uint32_t from_start = 0, from_goal = 0;
    if (!*answered)
        TRY(try_from(plan, ends, false, answered, &from_start));
    if (!*answered)
        TRY(try_from(plan, turned_round(ends), false, answered, &from_goal));
    if (*answered)
        return STATUS_OK;

    bool may_meet = query->max_breaks <= MEETING_MAX_BREAKS && !query->tradeoff &&
                    meeting_margin(searcher->grid, ends) <= MEETING_MAX_MARGIN;
    plan.flood_limit = (uint32_t)MIN(flood_limit, (size_t)MAX_FLOODS) >> may_meet;
    return try_from(plan, from_goal > from_start ? turned_round(ends) : ends, may_meet, answered,
                    &from_start);
}
