#include "search/solvers/hadlock/scan/patches.h"

#include <string.h>

#include "base/bits.h"
#include "search/solvers/solvers.h"

static size_t patch_size(const Task *task)
{
    return sizeof(Patch) + (task->max_breaks + 1) * (sizeof(Cells) + task->path * sizeof(Arrows));
}

size_t scan_memory(const Grid *grid, const Task *task)
{
    size_t down = (size_t)grid->rows / PATCH_ROWS + 2, across = (size_t)grid->cols / PATCH_COLS + 2;
    return down * across * (sizeof(Slot) + patch_size(task));
}

Status patches_open(Patches *patches, Searcher *searcher, const Task *task, Cell target)
{
    const Grid *grid = searcher->grid;
    Axis rows = axis_make(grid->rows, target.row, PATCH_ROWS);
    Axis cols = axis_make(grid->cols, target.col, PATCH_COLS);
    size_t count = (size_t)(rows.spans + 1) * cols.spans;
    if (task->max_breaks >= MAX_LAYERS || MAX(rows.spans, cols.spans) >= UINT16_MAX)
        return STATUS_GAVE_UP;
    TRY(meter_spend(searcher->meter, count));

    Patch *blank = arena_scratch(searcher->arena, 1, patch_size(task));
    Slot *slot = ARENA_SCRATCH(searcher->arena, Slot, count);
    if (!blank || !slot)
        return STATUS_OUT_OF_MEMORY;
    *patches = (Patches){
        .grid = grid,
        .arena = searcher->arena,
        .rows = rows,
        .cols = cols,
        .layers = (uint32_t)task->max_breaks + 1,
        .has_arrows = task->path,
        .patch_size = patch_size(task),
        .blank = memset(blank, 0, patch_size(task)),
        .slots = slot,
        .count = count,
        .laid = {{INT32_MAX, INT32_MAX}, {INT32_MIN, INT32_MIN}},
    };
    for (uint32_t row = 0; row <= rows.spans; row++) {
        for (uint32_t col = 0; col < cols.spans; col++)
            *slot++ = (Slot){blank, .row = (uint16_t)(row - 1), .col = (uint16_t)col};
    }
    return STATUS_OK;
}

Box patches_box(const Patches *patches, const Slot *slot)
{
    Cell first = {axis_lowest(&patches->rows, slot->row), axis_lowest(&patches->cols, slot->col)};
    return (Box){{MAX(first.row, 0), MAX(first.col, 0)},
                 {MIN(first.row + LAST_ROW, patches->grid->rows - 1),
                  MIN(first.col + LAST_COL, patches->grid->cols - 1)}};
}

// Whatever is off the grid comes first in a patch, so the grid's part lies at its bottom right.
static void copy_cells(const Patches *patches, const Slot *slot, Box box)
{
    const Grid grid = *patches->grid;
    Patch *patch = slot->patch;
    bool upside_down = slot->row < patches->rows.mirrored;
    bool mirrored = slot->col < patches->cols.mirrored;
    int32_t gap = LAST_COL - (box.last.col - box.first.col);
    size_t index =
        grid_index(&grid, (Cell){upside_down ? box.last.row : box.first.row, box.first.col});
    size_t step = (size_t)(upside_down ? -grid.cols : grid.cols);
    for (unsigned row = LAST_ROW - (unsigned)(box.last.row - box.first.row); row < PATCH_ROWS;
         row++, index += step) {
        uint64_t walls = plane_window(grid.walls, index), solids = 0;
        walls = mirrored ? reverse_bits(walls) >> gap : walls;
        if (grid.solids) {
            solids = plane_window(grid.solids, index);
            solids = mirrored ? reverse_bits(solids) >> gap : solids;
        }
        ROW(patch->walls, row) = walls << gap;
        ROW(patch->open, row) = ~(walls | solids) << gap;
    }
}

Status patches_lay(Patches *patches, Slot *slot)
{
    Patch *patch = arena_scratch(patches->arena, 1, patches->patch_size);
    if (!patch)
        return STATUS_OUT_OF_MEMORY;
    slot->patch = memset(patch, 0, patches->patch_size);
    Box box = patches_box(patches, slot);
    if (box_is_empty(box))
        return STATUS_OK;
    copy_cells(patches, slot, box);
    patches->laid = box_including(box_including(patches->laid, box.first), box.last);
    return STATUS_OK;
}

// Counts one row of each lane, and not the same one in each.
uint64_t patches_census(const Patches *patches)
{
    uint64_t cells = 0;
    for (size_t slot = 0; slot < patches->count; slot++) {
        const Patch *patch = patches->slots[slot].patch;
        for (uint32_t layer = 0; patch != patches->blank && layer < patches->layers; layer++) {
            for (size_t lane = 0; lane < LANES; lane++)
                cells += count_bits(patch->reached[layer].words[(slot + lane) % STRIPES][lane]);
        }
    }
    return cells * STRIPES;
}
