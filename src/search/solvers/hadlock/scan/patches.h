// The grid as patches, mirrored where need be so that the target always lies down and to the right.
// That depends on the target, so each scan lays its own as it goes.
#pragma once

#include "grid/box.h"
#include "search/core/task.h"
#include "search/solvers/hadlock/scan/axis.h"
#include "search/solvers/hadlock/scan/cells.h"

enum { MAX_LAYERS = 32 };

typedef struct {
    Cells open;
    Cells walls;
    Cells reached[]; // a layer for each number of breaks; for a path, then the Arrows of each
} Patch;

// From where a layer's cells were first entered. A wall was entered from the layer before.
typedef struct {
    Cells sideways; // from the left or the right
    Cells outward;  // from the left or above
} Arrows;

// Where a patch belongs. They are numbered in the order of the scan.
typedef struct {
    Patch *patch;   // Patches.blank until it is laid
    uint32_t stale; // the layers in which it, or an edge that it touches, has changed
    uint16_t row, col;
} Slot;

typedef struct {
    const Grid *grid;
    Arena *arena;
    Axis rows, cols;
    uint32_t layers;
    bool has_arrows;
    size_t patch_size;
    Patch *blank;

    Slot *slots; // the first row stays blank, so that every other has one above it
    size_t count;
    Box laid; // around every patch that has been
} Patches;

// Gives up on a budget that needs more layers, or a grid whose patches a Slot cannot number.
Status patches_open(Patches *patches, Searcher *searcher, const Task *task, Cell target);

// Gives a blank slot its patch of the grid, in scratch.
Status patches_lay(Patches *patches, Slot *slot);

// The cells of the grid that a patch holds. There may be none, and then `first` is after `last`.
Box patches_box(const Patches *patches, const Slot *slot);

// About how many cells all layers hold together: what BFS would have had to visit.
uint64_t patches_census(const Patches *patches);

typedef struct {
    size_t slot;
    unsigned row, col; // within the patch
} Spot;

static inline Spot patches_spot(const Patches *patches, Cell cell)
{
    uint32_t row = axis_place(&patches->rows, cell.row), col = axis_place(&patches->cols, cell.col);
    return (Spot){(size_t)(row / PATCH_ROWS + 1) * patches->cols.spans + col / PATCH_COLS,
                  row % PATCH_ROWS, col % PATCH_COLS};
}

static inline Arrows *patches_arrows(const Patches *patches, Patch *patch)
{
    return patches->has_arrows ? (Arrows *)&patch->reached[patches->layers] : NULL;
}

static inline bool cells_have(const Cells *cells, Spot spot)
{
    return ROW(*cells, spot.row) >> spot.col & 1;
}
