// Hadlock's search on tiles of 8×8 cells.
//
// Cells are labelled in order of (detours, breaks), and each label is a flood of 64 cells at a time
// that heads straight for the goal. That wins by far where fronts are wide, and loses where they
// are a cell or two, as in a maze. It has one goal, so several are searched for in turn.
#include "search/core/paths.h"
#include "search/solvers/hadlock/tiles/levels.h"
#include "search/solvers/solvers.h"

// Returns NULL if there is no room for them.
static const uint8_t *trace_moves(const Levels *levels, Route route)
{
    uint8_t *moves = ARENA_SCRATCH(levels->attempt->searcher->arena, uint8_t, route.steps);
    if (!moves)
        return NULL;
    DetourLabel label = {detours_in(levels->ends, route.steps), (uint32_t)route.breaks};
    record_trace(&levels->flood.record, label, moves, route.steps);
    if (cell_equal(levels->ends.target, route.end))
        reverse_moves(moves, route.steps);
    return moves;
}

static Status run_levels(Levels *levels)
{
    TRY(levels_open(levels));
    while (!levels_are_over(levels))
        TRY(levels_advance(levels));
    return levels->gave_up ? STATUS_GAVE_UP : STATUS_OK;
}

// Sets `*levels_done` to how many levels of detours it got through.
static Status search_for(const Attempt *attempt, Cell goal, bool from_goal, uint32_t *levels_done)
{
    Solution *solution = attempt->solution;
    Ends ends = {attempt->task->sources.cells[0], goal};
    Levels levels = {
        .attempt = attempt, .goal = goal, .ends = from_goal ? turned_round(ends) : ends};
    solution->count = solution->most_breaks = 0;
    if (grid_kind(attempt->searcher->grid, goal) == CELL_SOLID)
        return STATUS_OK;
    Status status = run_levels(&levels);
    *levels_done = levels.done;
    bool has_path = status == STATUS_OK && solution->count && attempt->task->path;
    const uint8_t *moves = has_path ? trace_moves(&levels, solution->routes[0]) : NULL;
    levels_close(&levels);
    if (has_path)
        return moves ? path_from_moves(attempt, moves, solution->routes) : STATUS_OUT_OF_MEMORY;
    arena_drop_scratch(attempt->searcher->arena, attempt->scratch_mark);
    return status;
}

// An end that is walled in settles the matter at once. And a search spends its detours cheaply
// where it is hemmed in, so the end that gets through more of them is the better one to go on from.
Status tile_probe(Attempt *attempt)
{
    Cell goal = attempt->task->goals.cells[0];
    uint32_t from_start = 0, from_goal = 0;
    Status status = search_for(attempt, goal, false, &from_start);
    if (status == STATUS_GAVE_UP)
        status = search_for(attempt, goal, true, &from_goal);
    attempt->from_goal = from_goal > from_start;
    return status;
}

// Every way to a wall has a break, so all the ways with none would be tried first.
static bool starts_at_goal(const Attempt *attempt, Cell goal)
{
    return attempt->task->goals.count > 1 ? grid_kind(attempt->searcher->grid, goal) == CELL_WALL
                                          : attempt->from_goal;
}

// Of the task's goals, the one with the best route; the first if none has any.
static Status choose_goal(const Attempt *attempt, Cell *goal)
{
    Task without_path = *attempt->task;
    without_path.path = false;
    Attempt trial = *attempt;
    trial.task = &without_path;
    Route best = {.end = *goal};
    for (size_t i = 0; i < without_path.goals.count; i++) {
        Cell next = without_path.goals.cells[i];
        TRY(search_for(&trial, next, starts_at_goal(attempt, next), &(uint32_t){0}));
        Route route = solution_route(attempt->solution);
        if (route.found && (!best.found || route.steps < best.steps ||
                            (route.steps == best.steps && route.breaks < best.breaks)))
            best = route;
    }
    *goal = best.end;
    return STATUS_OK;
}

Status tile_search(Attempt *attempt)
{
    Cell goal = attempt->task->goals.cells[0];
    if (attempt->task->goals.count > 1)
        TRY(choose_goal(attempt, &goal));
    return search_for(attempt, goal, starts_at_goal(attempt, goal), &(uint32_t){0});
}
