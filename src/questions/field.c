// The least cost of every cell: from the nearest source, or to the nearest goal.
#include "questions/questions.h"

// No unit starts on a wall.
static Status rule_out_walls(const Searcher *searcher, Field field)
{
    const Grid *grid = searcher->grid;
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        size_t at = (size_t)cell.row * field.stride;
        for (cell.col = 0; cell.col < grid->cols; cell.col++, at++) {
            bool is_wall = grid_kind(grid, cell) == CELL_WALL;
            if (field.steps)
                ((int32_t *)field.steps)[at] |= -(int32_t)is_wall;
            else if (is_wall)
                ((double *)field.costs)[at] = -1;
        }
    }
    return meter_spend(searcher->meter, grid_cells(grid) / 2);
}

Status ask_field(Searcher *searcher, const Query *query, Field *field)
{
    Task task = task_for(query, TASK_FIELD);
    task.backward = !query->sources.count;
    task.sources = task.backward ? query->goals : query->sources;
    Solution solution;
    TRY(plan_solve(searcher, &task, &solution));
    *field = solution.field;
    return task.backward ? rule_out_walls(searcher, *field) : STATUS_OK;
}
