// Hadlock's search by row scans, for one goal that takes many detours, with a small budget.
//
// It gives cells the same labels as the search on tiles, but 2,048 at a time and with few branches.
// It cannot dash for the goal as that does, so it pays only once the dash has failed.
#include "search/core/paths.h"
#include "search/solvers/hadlock/scan/meeting.h"
#include "search/solvers/hadlock/scan/trace.h"
#include "search/solvers/solvers.h"

typedef struct {
    uint64_t floods, cells;
} Tally;

typedef struct {
    const Attempt *attempt;
    Scan scans[2];   // the second may never start
    Meeting meeting; // on the first route
    Tally tally;     // at the last census
} ScanPair;

static Status add_route(ScanPair *pair, Meeting at)
{
    if (!pair->attempt->solution->count)
        pair->meeting = at;
    return solution_add(pair->attempt->solution,
                        route_to(pair->attempt->task->goals.cells[0], at.steps, at.breaks));
}

// A scan that gets there by itself meets the other at that one's source.
static Status arrive(ScanPair *pair, size_t side, uint32_t breaks)
{
    Scan *scan = &pair->scans[side];
    Meeting at = {.found = true, .breaks = breaks, .cell = scan->ends.target};
    at.labels[side] = (DetourLabel){scan->passes - 1, breaks};
    at.steps = steps_to(scan->ends, at.cell, scan->passes - 1);
    scan->layers = breaks; // a trade-off goes on with fewer
    return add_route(pair, at);
}

// Judges the latest half of the work, whenever that has doubled.
static bool yield_is_poor(ScanPair *pair)
{
    const Scan *scans = pair->scans;
    Tally before = pair->tally, now = {.floods = scans[0].floods + scans[1].floods};
    if (scans[0].passes + scans[1].passes < pair->attempt->effort.patience ||
        now.floods < 2 * before.floods)
        return false;
    now.cells = patches_census(&scans[0].patches) + patches_census(&scans[1].patches);
    pair->tally = now;
    return now.cells - before.cells < pair->attempt->effort.rate * (now.floods - before.floods);
}

static Status advance(ScanPair *pair, size_t side)
{
    Scan *scan = &pair->scans[side];
    TRY(scan_pass(scan));
    uint32_t breaks = scan_breaks_at_target(scan);
    if (breaks < scan->layers)
        return arrive(pair, side, breaks);
    return !scan_is_over(scan) && yield_is_poor(pair) ? STATUS_GAVE_UP : STATUS_OK;
}

static bool is_over(const ScanPair *pair)
{
    return solution_is_complete(pair->attempt->solution, pair->attempt->task) ||
           scan_is_over(&pair->scans[0]) ||
           (pair->scans[1].passes && scan_is_over(&pair->scans[1]));
}

// Either scan may still come to an end by itself, and then has the last word.
static Status try_to_meet(ScanPair *pair)
{
    Scan *scans = pair->scans;
    TRY(scan_open(&scans[1], pair->attempt->searcher, pair->attempt->task,
                  turned_round(scans[0].ends)));
    Lookout lookout = {0};
    while (lookout_pays(&lookout, scans)) {
        size_t side = scans[1].floods < scans[0].floods;
        TRY(advance(pair, side));
        if (is_over(pair))
            return STATUS_OK;
        TRY(lookout_look(&lookout, scans, side));
        if (meeting_is_final(&lookout.best, scans))
            return add_route(pair, lookout.best);
    }
    return STATUS_OK;
}

static Status run_alone(ScanPair *pair, uint64_t passes)
{
    while (!is_over(pair) && pair->scans[0].passes < passes)
        TRY(advance(pair, 0));
    return STATUS_OK;
}

static Status write_path(const ScanPair *pair, Route *route)
{
    const Attempt *attempt = pair->attempt;
    TRY(meter_spend(attempt->searcher->meter, 2 * (uint64_t)route->steps));
    uint8_t *moves = ARENA_SCRATCH(attempt->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    const Scan *scans = pair->scans;
    Meeting at = pair->meeting;
    uint32_t steps = trace_back(&scans[0], at.cell, at.labels[0], moves);
    reverse_moves(moves, steps);
    if (steps < route->steps)
        trace_back(&scans[1], at.cell, at.labels[1], moves + steps);
    if (!cell_equal(scans[0].ends.target, route->end))
        reverse_moves(moves, route->steps);
    return path_from_moves(attempt, moves, route);
}

static Status run(const Attempt *attempt, bool from_both_ends)
{
    const Task *task = attempt->task;
    Ends ends = {task->sources.cells[0], task->goals.cells[0]};
    if (grid_kind(attempt->searcher->grid, ends.target) == CELL_SOLID)
        return STATUS_OK;
    ScanPair pair = {.attempt = attempt};
    TRY(scan_open(&pair.scans[0], attempt->searcher, task,
                  attempt->from_goal ? turned_round(ends) : ends));
    TRY(run_alone(&pair, attempt->effort.limit));
    if (from_both_ends && !is_over(&pair))
        TRY(try_to_meet(&pair));
    TRY(run_alone(&pair, UINT32_MAX));
    Solution *solution = attempt->solution;
    return solution->count && task->path ? write_path(&pair, solution->routes) : STATUS_OK;
}

Status scan_search(Attempt *attempt)
{
    return run(attempt, false);
}

Status scan_from_both_ends(Attempt *attempt)
{
    return run(attempt, true);
}
