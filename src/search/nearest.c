#include "search/nearest.h"

#include <string.h>

// A table costs about as much for each cell as trying this many goals.
enum {
    TABLE_COST = 4
};

// Lets each cell learn from the one before it in its row and in its column. A sweep in each
// direction carries every goal's distance to every cell.
static void sweep(uint32_t *first, const Grid *grid, ptrdiff_t step)
{
    uint32_t *cell = first;
    for (int32_t row = 0; row < grid->rows; row++) {
        for (int32_t col = 0; col < grid->cols; col++) {
            if (row || col)
                cell += step;
            if (col)
                *cell = MIN(*cell, cell[-step] + 1);
            if (row)
                *cell = MIN(*cell, cell[-step * grid->cols] + 1);
        }
    }
}

Status nearest_prepare(Nearest *nearest, Searcher *searcher, CellList goals, size_t lookups)
{
    const Grid *grid = searcher->grid;
    size_t cells = grid_cells(grid);
    *nearest = (Nearest){.grid = grid, .goals = goals};
    if (lookups * goals.count <= TABLE_COST * cells)
        return meter_spend(searcher->meter, lookups * goals.count / 2);

    TRY(meter_spend(searcher->meter, cells + goals.count + lookups));
    uint32_t *table = ARENA_SCRATCH(searcher->arena, uint32_t, cells);
    if (!table)
        return STATUS_OUT_OF_MEMORY;
    memset(table, 0x7f, cells * sizeof *table);
    for (size_t i = 0; i < goals.count; i++)
        table[grid_index(grid, goals.cells[i])] = 0;
    sweep(table, grid, 1);
    sweep(table + cells - 1, grid, -1);
    nearest->table = table;
    return STATUS_OK;
}
