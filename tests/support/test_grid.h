// Grids for tests, on the heap and with garbage wherever a Grid's bits are unspecified.
#pragma once

#include <stdio.h>

#include "grid/grid.h"

// All open. It has no `solids` and no `ground_of` until a cell needs them.
Grid *test_grid_new(int32_t rows, int32_t cols);
void test_grid_free(Grid *grid);

// Also resets the cell to cost 1, and a wall to strength 1.
void test_grid_set(Grid *grid, Cell cell, CellKind kind);

// Corners included, and clipped to the grid.
void test_grid_fill(Grid *grid, Cell first, Cell last, CellKind kind);

// Makes the cell open or a wall, as the strength says.
void test_grid_set_ground(Grid *grid, Cell cell, Ground ground);

// Gives an open grid every cell's ground at once. It frees the two arrays in the end.
void test_grid_take_grounds(Grid *grid, uint32_t *ground_of, Ground *grounds, size_t count);

void test_grid_set_exits(Grid *grid, Cell cell, MoveSet exits);

// `side` is MOVE_RIGHT or MOVE_DOWN.
void test_grid_add_thin_wall(Grid *grid, Cell cell, Move side);

// Every row ends in a newline, which the last may leave out.
//   . S G   open        1 to 9   open, at that cost
//   #       a wall      b to i   a wall of strength 2 to 9
//   @       solid       > < v ^  open, and left only that way
Grid *test_grid_draw(const char *drawing);

// In the same signs, followed by anything that they cannot show.
void test_grid_print(const Grid *grid, FILE *out);

// Zeroed memory, or the test fails.
void *test_calloc(size_t count, size_t size);
