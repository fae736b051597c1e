#include "questions/landmarks.h"

#include <math.h>

#include "search/plan.h"
#include "search/solvers/jump_points/landmarks.h"

enum {
    MOST_CELLS = 1 << 20, // so that distances fit 31 bits
    SEEDS = 8,
};

// Measures from one cell into a column of the table, and counts the cells that it reaches.
static Status measure(Searcher *surveyor, Cell source, int column, Distances *table, size_t *count)
{
    const Grid *grid = surveyor->grid;
    Task task = {.kind = TASK_FIELD, .sources = {&source, 1}, .max_cost = INFINITY};
    Solution solution;
    arena_drop_scratch(surveyor->arena, 0);
    TRY(plan_solve(surveyor, &task, &solution));
    *count = 0;
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++, table++) {
            double cost = field_cost(solution.field, cell);
            table->from[column] = cost < 0 ? OUT_OF_REACH : (uint32_t)llround(cost * PARTS_IN_MOVE);
            *count += cost >= 0;
        }
    }
    return STATUS_OK;
}

// The cell within reach that is furthest from the sources of the first `columns`.
static size_t furthest(const Distances *table, size_t cells, int columns)
{
    size_t best = 0;
    int32_t most = -1;
    for (size_t i = 0; i < cells; i++) {
        uint32_t least = OUT_OF_REACH;
        for (int column = 0; column < columns; column++)
            least = MIN(least, table[i].from[column]);
        if (least != OUT_OF_REACH && (int32_t)least > most) {
            most = (int32_t)least;
            best = i;
        }
    }
    return best;
}

// Tries cells from all over the grid, and finds an end of the largest region that they are in.
static Status find_first(Searcher *surveyor, Distances *table, size_t *first)
{
    const Grid *grid = surveyor->grid;
    size_t cells = grid_cells(grid), open = 0, most = 0, count = 0;
    for (size_t i = 0; i < cells; i++)
        open += grid_kind(grid, grid_cell(grid, i)) == CELL_OPEN;
    for (size_t i = 0, passed = 0; i < cells && 2 * most < open; i++) {
        Cell cell = grid_cell(grid, i);
        if (grid_kind(grid, cell) != CELL_OPEN || ++passed % divide_up(open, SEEDS + 1))
            continue;
        TRY(measure(surveyor, cell, 0, table, &count));
        if (count > most) {
            most = count;
            *first = furthest(table, cells, 1);
        }
    }
    return most ? STATUS_OK : STATUS_GAVE_UP;
}

static Status fill(Searcher *surveyor, Distances *table)
{
    size_t next = 0, count;
    TRY(find_first(surveyor, table, &next));
    for (int column = 0; column < LANDMARKS; column++) {
        TRY(measure(surveyor, grid_cell(surveyor->grid, next), column, table, &count));
        next = furthest(table, grid_cells(surveyor->grid), column + 1);
    }
    return STATUS_OK;
}

Status landmarks_prepare(Searcher *searcher, size_t spare)
{
    Features needs;
    TRY(task_simplify(searcher, &(Task){0}, &needs));
    Arena *arena = searcher->arena;
    size_t cells = grid_cells(searcher->grid), mark = arena->kept;
    bool suits = needs == (CHEAPEST | DIAGONALS) && searcher->movement.diagonal_cost == M_SQRT2 &&
                 cells <= MIN(MOST_CELLS, spare / sizeof(Distances));
    Distances *table = suits ? ARENA_KEEP(arena, Distances, cells) : NULL;
    if (!table)
        return STATUS_OK;
    Movement movement = searcher->movement;
    movement.diagonal_cost = floor(M_SQRT2 * PARTS_IN_MOVE) / PARTS_IN_MOVE;
    Searcher surveyor = searcher_make(searcher->grid, movement, arena, searcher->meter);
    Status status = fill(&surveyor, table);
    arena_rewind(arena, status == STATUS_OK ? surveyor.arena_mark : mark);
    searcher->layouts.landmarks = status == STATUS_OK ? table : NULL;
    return status == STATUS_OUT_OF_MEMORY || status == STATUS_GAVE_UP ? STATUS_OK : status;
}
