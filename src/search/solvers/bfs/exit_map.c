#include "search/solvers/bfs/exit_map.h"

#include <string.h>

#include "search/core/bits.h"

// Rows are laid this many cells at a time, so each may run over into what is laid next.
enum { AT_ONCE = 16 };

// A move off the grid meets the border, so it does not matter what is read for one.
static void lay_row(uint8_t *bytes, const Grid *grid, int32_t row)
{
    size_t cols = (size_t)grid->cols, first = grid_index(grid, (Cell){row, 0});
    size_t above = row > 0 ? first - cols : first,
           below = row + 1 < grid->rows ? first + cols : first;
    for (size_t col = 0; col < cols; col += 64) {
        uint64_t right = plane_window(grid->walls, first + col + 1);
        uint64_t left = col ? plane_window(grid->walls, first + col - 1)
                            : plane_window(grid->walls, first) << 1;
        uint64_t down = plane_window(grid->walls, below + col);
        uint64_t up = plane_window(grid->walls, above + col);
        uint64_t solids = grid->solids ? plane_window(grid->solids, first + col) : 0;
        for (size_t i = 0; i < MIN(cols - col, 64); i += AT_ONCE) {
            Bytes16 some = bytes_where(~right >> i, 1 << MOVE_RIGHT) |
                           bytes_where(~left >> i, 1 << MOVE_LEFT) |
                           bytes_where(~down >> i, 1 << MOVE_DOWN) |
                           bytes_where(~up >> i, 1 << MOVE_UP);
            if (solids)
                some |= bytes_where(solids >> i, RANK_SOLID);
            memcpy(bytes + col + i, &some, sizeof some);
        }
    }
    bytes[cols] = RANK_SOLID;
}

Status exit_map_lay(ExitMap *map, const Searcher *searcher)
{
    const Grid *grid = searcher->grid;
    Frame frame = frame_around(grid);
    TRY(meter_spend(searcher->meter, frame.count / 16 + (size_t)grid->rows));
    uint8_t *bytes = ARENA_SCRATCH(searcher->arena, uint8_t, frame.count + AT_ONCE);
    if (!bytes)
        return STATUS_OUT_OF_MEMORY;
    for (int32_t row = 0; row < grid->rows; row++)
        lay_row(bytes + frame_index(&frame, (Cell){row, 0}), grid, row);
    memset(bytes, RANK_SOLID, frame.origin);
    memset(bytes + frame.count - frame.origin, RANK_SOLID, frame.origin);
    *map = (ExitMap){bytes, frame};
    return STATUS_OK;
}
