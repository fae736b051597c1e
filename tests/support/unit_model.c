#include "support/unit_model.h"

#include <math.h>

#include "support/test_grid.h"

static bool square_fits(const Grid *grid, Cell at, int32_t size)
{
    for (Cell cell = at; cell.row < at.row + size; cell.row++)
        for (cell.col = at.col; cell.col < at.col + size; cell.col++)
            if (!grid_contains(grid, cell) || grid_kind(grid, cell) != CELL_OPEN)
                return false;
    return true;
}

static bool disc_fits(const Grid *grid, Cell at, double radius)
{
    int32_t reach = (int32_t)radius;
    for (int32_t row = MAX(at.row - reach, 0); row <= at.row + reach && row < grid->rows; row++)
        for (int32_t col = MAX(at.col - reach, 0); col <= at.col + reach && col < grid->cols; col++)
            if (grid_kind(grid, (Cell){row, col}) != CELL_OPEN &&
                hypot(row - at.row, col - at.col) <= radius)
                return false;
    return true;
}

Grid *model_grid_for_unit(const Grid *grid, Unit unit)
{
    Grid *fitted = test_grid_new(grid->rows, grid->cols);
    for (size_t i = 0; i < grid_cells(grid); i++) {
        Cell cell = grid_cell(grid, i);
        bool fits =
            unit.size > 1 ? square_fits(grid, cell, unit.size) : disc_fits(grid, cell, unit.radius);
        if (!fits)
            test_grid_set(fitted, cell, CELL_SOLID);
        else if (grid->ground_of)
            test_grid_set_ground(fitted, cell, grid_ground(grid, cell));
        if (grid->exits)
            test_grid_set_exits(fitted, cell, grid->exits[i]);
    }
    return fitted;
}
