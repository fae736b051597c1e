// The reachable cell that is nearest to a goal: find what the budget reaches, rank the rim of that,
// and search again for the best of the nearest.
#include "questions/goal_tree.h"
#include "questions/questions.h"

typedef struct {
    const Grid *grid;
    Reached reached;
    GoalTree goals;
    uint64_t least_gap;
    Cell *cells; // NULL while they are only counted
    size_t count;
    size_t first, last; // by grid_index, of the cells at the least gap
} Ranking;

// The 64 cells from `index` on, of which those off the grid were not reached.
static uint64_t reached_from(const Ranking *ranking, ptrdiff_t index)
{
    if (index <= -64 || index >= (ptrdiff_t)grid_cells(ranking->grid))
        return 0;
    const uint64_t *plane = ranking->reached.plane;
    return index < 0 ? plane[0] << -index : plane_window(plane, (size_t)index);
}

// Leaves out cells whose neighbours were all reached: one of those is nearer to their goal.
static uint64_t rim_from(const Ranking *ranking, ptrdiff_t index)
{
    ptrdiff_t cols = ranking->grid->cols;
    uint64_t inner = reached_from(ranking, index - 1) & reached_from(ranking, index + 1) &
                     reached_from(ranking, index - cols) & reached_from(ranking, index + cols);
    for (ptrdiff_t side = -1; ranking->goals.hex && side <= 1; side += 2)
        inner &=
            reached_from(ranking, index + side - cols) & reached_from(ranking, index + side + cols);
    return reached_from(ranking, index) & ~inner;
}

static Status rank_cell(Ranking *ranking, size_t index)
{
    Cell cell = grid_cell(ranking->grid, index);
    uint64_t gap = ranking->least_gap + 1;
    TRY(goal_tree_lower_gap(&ranking->goals, cell, &gap));
    if (gap < ranking->least_gap) {
        ranking->least_gap = gap;
        ranking->count = 0;
        ranking->first = index;
    }
    if (gap == ranking->least_gap) {
        if (ranking->cells)
            ranking->cells[ranking->count] = cell;
        ranking->count++;
        ranking->last = index;
    }
    return STATUS_OK;
}

static Status rank_rim(Ranking *ranking, size_t first, size_t last)
{
    ranking->count = 0;
    for (; first <= last; first += 64) {
        TRY(meter_spend(ranking->goals.meter, 1));
        for (uint64_t rim = rim_from(ranking, (ptrdiff_t)first); rim; rim &= rim - 1)
            TRY(rank_cell(ranking, first + (size_t)__builtin_ctzll(rim)));
    }
    return STATUS_OK;
}

// Listed in reading order, the closest cells tie exactly as goals do.
Status ask_closest(Searcher *searcher, const Query *query, Route *route)
{
    size_t mark = searcher->arena->scratch;
    Task task = task_for(query, TASK_REACH);
    Solution solution;
    TRY(plan_solve(searcher, &task, &solution));

    Ranking ranking = {.grid = searcher->grid, .reached = solution.reached, .least_gap = INT64_MAX};
    TRY(goal_tree_build(&ranking.goals, searcher, query->goals));
    TRY(rank_rim(&ranking, solution.reached.first, solution.reached.last));
    ranking.cells = ARENA_SCRATCH(searcher->arena, Cell, ranking.count);
    if (!ranking.cells)
        return STATUS_OUT_OF_MEMORY;
    TRY(rank_rim(&ranking, ranking.first, ranking.last));

    Query nearer = *query;
    nearer.goals = (CellList){
        arena_drop_scratch_but(searcher->arena, mark, ranking.cells, ranking.count * sizeof(Cell)),
        ranking.count};
    return ask_route(searcher, &nearer, route);
}
