#include "search/needs.h"

#include "search/core/prices.h"

static Features needs_of_task(const Task *task)
{
    Features several = task->kind == TASK_CHEAPEST ? NEAREST_GOAL : SEVERAL_GOALS;
    return 1U << task->kind | (task->max_breaks ? BREAKS : 0) |
           (task->goals.count > 1 ? several : 0) |
           (task->path && (task->kind == TASK_EACH_GOAL || task->backward) ? SEVERAL_PATHS : 0) |
           (task->backward ? BACKWARD : 0) | (task->toll ? TOLL : 0) | (task->bound ? BOUND : 0);
}

static Features needs_of_map(const Searcher *searcher, const Survey *survey, bool breaks)
{
    const Grid *grid = searcher->grid;
    Movement movement = searcher->movement;
    return (survey->open_costs || (breaks && survey->wall_costs) ? COSTS : 0U) |
           (breaks && survey->strongest > 1 ? STRENGTHS : 0) | (movement.diagonal ? DIAGONALS : 0) |
           (movement.hex ? HEXAGONS : 0) | (movement.turn_cost ? TURN_COST : 0) |
           (grid->exits ? ONE_WAY : 0) | (movement.links.count ? LINKS : 0) |
           (grid->walls_right ? THIN_WALLS : 0) | (grid->edits ? EDITS : 0);
}

Status task_simplify(Searcher *searcher, Task *task, Features *needs)
{
    const Survey *survey;
    TRY(survey_provide(searcher, &survey));
    // Only jump points gain enough from knowing this to pay for the look.
    if (searcher->movement.diagonal && searcher->layouts.walls == WALLS_UNKNOWN)
        searcher->layouts.walls =
            searcher->grid->edits || grid_has_walls(searcher->grid) ? WALLS_SOME : WALLS_NONE;
    if (searcher->layouts.walls == WALLS_NONE && searcher->movement.diagonal)
        task->max_breaks = 0;
    if (task->max_breaks / (survey->strongest + UINT64_C(1)) >= grid_cells(searcher->grid))
        task->max_breaks = BREAKS_UNLIMITED;

    if (task->kind == TASK_TRADEOFF || task->kind == TASK_FIELD || task->kind == TASK_REACH)
        task->path = false;
    if (task->kind == TASK_FIELD || task->kind == TASK_REACH)
        task->goals = (CellList){0};
    if (!task->max_breaks && (task->kind == TASK_FEWEST_BREAKS || task->kind == TASK_TRADEOFF))
        task->kind = TASK_CHEAPEST;

    *needs = needs_of_task(task) | needs_of_map(searcher, survey, task->max_breaks);
    if (task->kind == TASK_REACH) // a diagonal move past an open side is two straight ones
        *needs &= ~(Features)(COSTS | TURN_COST |
                              (searcher->movement.diagonal == DIAGONAL_ALWAYS ? 0 : DIAGONALS));
    return STATUS_OK;
}
