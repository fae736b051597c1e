#include "search/core/surroundings.h"

#include "search/core/bits.h"

enum { AT_ONCE = sizeof(Bytes16) };

Surroundings surroundings_with_edits(const Grid *grid, Cell cell)
{
    Surroundings around = {.solids = moves_off_grid(grid, cell)};
    for (unsigned rest = (MoveSet)~around.solids; rest; rest &= rest - 1) {
        CellKind kind = grid_kind(grid, cell_after(cell, (Move)__builtin_ctz(rest)));
        if (kind != CELL_OPEN)
            *(kind == CELL_WALL ? &around.walls : &around.solids) |= (MoveSet)(rest & -rest);
    }
    return around;
}

// As moves_into, for that many cells from one whose neighbours all have an index.
static Bytes16 moves_into_many(const uint64_t *plane, size_t index, size_t cols)
{
    uint64_t above = plane_window(plane, index - cols - 1), level = plane_window(plane, index - 1);
    uint64_t below = plane_window(plane, index + cols - 1);
    const uint64_t window = (1 << (AT_ONCE + 2)) - 1;
    if (!((above | level | below) & window) || !(~(above & level & below) & window))
        return (Bytes16){0} | (uint8_t)(level & 1 ? EVERY_MOVE : 0); // as most of a real map is
    return bytes_where(above, 1 << MOVE_UP_LEFT) | bytes_where(above >> 1, 1 << MOVE_UP) |
           bytes_where(above >> 2, 1 << MOVE_UP_RIGHT) | bytes_where(level, 1 << MOVE_LEFT) |
           bytes_where(level >> 2, 1 << MOVE_RIGHT) | bytes_where(below, 1 << MOVE_DOWN_LEFT) |
           bytes_where(below >> 1, 1 << MOVE_DOWN) | bytes_where(below >> 2, 1 << MOVE_DOWN_RIGHT);
}

static void lay_row(const Grid *grid, int32_t row, Surroundings *all)
{
    size_t cols = (size_t)grid->cols, first = grid_index(grid, (Cell){row, 0}), col = 1;
    all[first] = surroundings_of(grid, (Cell){row, 0});
    for (; row > 0 && row < grid->rows - 1 && col + AT_ONCE < cols; col += AT_ONCE) {
        Bytes16 walls = moves_into_many(grid->walls, first + col, cols), solids = {0};
        if (grid->solids)
            solids = moves_into_many(grid->solids, first + col, cols);
        for (size_t i = 0; i < AT_ONCE; i++)
            all[first + col + i] = (Surroundings){walls[i], solids[i]};
    }
    for (; col < cols; col++)
        all[first + col] = surroundings_of(grid, (Cell){row, (int32_t)col});
}

Status surroundings_provide(Searcher *searcher, const Surroundings **all)
{
    const Grid *grid = searcher->grid;
    if (!searcher->layouts.surroundings) {
        TRY(meter_spend(searcher->meter, grid_cells(grid) / 8));
        Surroundings *kept = ARENA_KEEP(searcher->arena, Surroundings, grid_cells(grid));
        if (!kept)
            return STATUS_OUT_OF_MEMORY;
        for (int32_t row = 0; row < grid->rows; row++)
            lay_row(grid, row, kept);
        searcher->layouts.surroundings = kept;
    }
    *all = searcher->layouts.surroundings;
    return STATUS_OK;
}
