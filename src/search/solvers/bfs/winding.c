#include "search/solvers/bfs/winding.h"

#include "base/bits.h"

enum { SAMPLES = 32, CELLS_PER_CORNER = 12 };

static uint64_t blocked_from(const Grid *grid, size_t index)
{
    return plane_window(grid->walls, index) |
           (grid->solids ? plane_window(grid->solids, index) : 0);
}

bool grid_is_winding(const Grid *grid)
{
    size_t cols = (size_t)grid->cols;
    if (grid_cells(grid) < cols + 64)
        return false;
    size_t starts = grid_cells(grid) - cols - 63;
    unsigned corners = 0;
    for (uint32_t i = 0; i < SAMPLES; i++) {
        // Steps of the golden ratio fall into line with no pattern in the grid.
        size_t index = (size_t)((uint64_t)(i * UINT32_C(0x9e3779b9)) * starts >> 32);
        uint64_t edges = blocked_from(grid, index) ^ blocked_from(grid, index + cols);
        corners += count_bits((edges ^ edges << 1) >> 1);
    }
    return corners * CELLS_PER_CORNER > SAMPLES * 64;
}
