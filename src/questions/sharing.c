#include "questions/sharing.h"

#include "questions/ask.h"
#include "search/plan.h"

// What a search of the whole grid is taken to cost, until one has been made.
enum { SHARED_WORK_PER_CELL = 2 };

Status ask_alone(Searcher *searcher, Tally *tally, const Query *query, Result *result)
{
    const Meter *meter = searcher->meter;
    uint64_t began = meter->work - meter->invested;
    size_t kept = searcher->arena->kept;
    bool is_first = !searcher->answered;
    TRY(ask_query(searcher, query, result));
    // It laid the grid out, which the next need not. The first never counts, so that a named map,
    // which comes laid out, gets the same choices as a grid that was sent.
    if (is_first || searcher->arena->kept > kept)
        return STATUS_OK;
    tally->lone_work += meter->work - meter->invested - began;
    tally->lone_count++;
    return STATUS_OK;
}

uint64_t sharing_allowance(const Searcher *searcher, const Tally *tally, size_t count,
                           uint64_t least)
{
    uint64_t shared =
        tally->shared_work ? tally->shared_work : SHARED_WORK_PER_CELL * grid_cells(searcher->grid);
    uint64_t lone = lone_work_expected(tally, count, least);
    if (count < 2 || lone <= shared)
        return 0;
    return (tally->lone_count ? 2 : 16) * lone; // `least` is usually far too low
}

// A job with a work limit is only a first try, in a small workspace. It must fail, since equal
// routes may differ between the two kinds of search and the answer would depend on where it ran.
Status give_up_if_too_large(const Searcher *searcher, Tally *tally, Status status)
{
    if (status != STATUS_OUT_OF_MEMORY || searcher->meter->work_limit)
        return status;
    tally->shared_work = UINT64_MAX;
    return STATUS_GAVE_UP;
}

static Status solve_within(Searcher *searcher, const Task *task, uint64_t allowance,
                           Solution *solution)
{
    Meter *meter = searcher->meter;
    uint64_t job_limit = meter->work_limit, limit = meter->work + allowance;
    if (job_limit && job_limit <= limit)
        return plan_solve(searcher, task, solution);
    meter->work_limit = limit;
    meter->next_check = 0;
    Status status = plan_solve(searcher, task, solution);
    meter->work_limit = job_limit;
    return status == STATUS_OUT_OF_WORK ? STATUS_GAVE_UP : status;
}

Status search_fan(Searcher *searcher, Tally *tally, Fan fan, uint64_t allowance,
                  const Route **routes)
{
    Task task = {.kind = TASK_EACH_GOAL,
                 .sources = {&fan.hub, 1},
                 .goals = fan.ends,
                 .max_breaks = fan.like->max_breaks,
                 .path = fan.like->path,
                 .backward = fan.backward,
                 .has_facing = fan.like->has_facing,
                 .facing = fan.like->facing};
    Solution solution = {0};
    uint64_t began = searcher->meter->work;
    Status status = solve_within(searcher, &task, allowance, &solution);
    tally->shared_work = status == STATUS_OK ? searcher->meter->work - began + 1 : 2 * allowance;
    *routes = solution.routes;
    return give_up_if_too_large(searcher, tally, status);
}
