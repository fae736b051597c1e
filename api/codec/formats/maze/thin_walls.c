#include "codec/formats/maze/thin_walls.h"

static unsigned outer_sides(const Grid *grid, Cell cell)
{
    return (unsigned)((cell.row == 0) << MOVE_UP | (cell.row == grid->rows - 1) << MOVE_DOWN |
                      (cell.col == 0) << MOVE_LEFT | (cell.col == grid->cols - 1) << MOVE_RIGHT);
}

static bool is_only(CellList list, Cell cell)
{
    return list.count == 1 && cell_equal(list.cells[0], cell);
}

// An S or a G that stands at one gap leaves the other gap to the other end.
static CellList gaps_as_ends(const Reading *reading, Cell ends[2])
{
    const Cell *gaps = reading->border.cells;
    bool swap = is_only(reading->starts, gaps[1]) || is_only(reading->goals, gaps[0]);
    ends[0] = gaps[swap];
    ends[1] = gaps[!swap];
    return (CellList){ends, 2};
}

Status add_thin_walls(Reading *reading, Arena *arena)
{
    Grid *grid = &reading->grid;
    size_t words = plane_words(grid_cells(grid));
    uint64_t *right = arena_keep_zeroed(arena, words, sizeof *right);
    uint64_t *below = arena_keep_zeroed(arena, words, sizeof *below);
    Cell *border = ARENA_KEEP(arena, Cell, 2 * ((size_t)grid->rows + (size_t)grid->cols));
    Cell *ends = ARENA_KEEP(arena, Cell, 2);
    if (!right || !below || !border || !ends)
        return STATUS_OUT_OF_MEMORY;

    size_t count = 0, index = 0;
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++, index++) {
            unsigned sides = reading->sides[index], outer = outer_sides(grid, cell);
            right[index / 64] |= (uint64_t)((sides & ~outer) >> MOVE_RIGHT & 1) << index % 64;
            below[index / 64] |= (uint64_t)((sides & ~outer) >> MOVE_DOWN & 1) << index % 64;
            if (outer & ~sides)
                border[count++] = cell;
        }
    }
    grid->walls_right = right;
    grid->walls_below = below;
    reading->border = (CellList){border, count};
    reading->frame = (Box){{0, 0}, {grid->rows - 1, grid->cols - 1}};
    if (count == 2)
        reading->gaps = gaps_as_ends(reading, ends);
    return STATUS_OK;
}
