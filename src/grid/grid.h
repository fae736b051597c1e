// A decoded grid: what every reader produces and every search starts from.
//
// Its bit planes run row after row with no padding, so a grid costs the same in any shape. Each
// search lays the cells out again in the way that suits it.
#pragma once

#include "base/util.h"
#include "grid/move.h"

// The most cells that a grid may have, whatever the settings say: padded layouts of any shape
// still have 32-bit indices.
#define GRID_MAX_CELLS ((size_t)1 << 28)

// Costs are fixed point. A decimal unit keeps 0.1 + 0.2 equal to 0.3.
#define COST_ONE UINT64_C(1000000000)
#define COST_MIN (COST_ONE / 1000)
#define COST_MAX (COST_ONE * 1000000)

// Words after a plane's last cell that may be read. Their bits are unspecified.
enum { PLANE_SLACK_WORDS = 8 };

typedef enum {
    CELL_OPEN,
    CELL_WALL,
    CELL_SOLID,
} CellKind;

// What it takes to enter a cell.
typedef struct {
    uint64_t cost;     // from COST_MIN to COST_MAX
    uint32_t strength; // breaks used: 0 when open or solid, 1 or more for a wall
} Ground;

// An edited cell costs COST_ONE and is not one-way, and as a wall it has strength 1.
typedef struct {
    uint32_t index; // by grid_index
    CellKind kind;
} Edit;

// Changes laid over a grid, which spare a short search a copy of it.
typedef struct Edits {
    const Edit *cells; // ascending, each cell once
    size_t count;
    const struct Edits *under; // earlier changes, or NULL
} Edits;

typedef struct {
    int32_t rows;
    int32_t cols;

    // Cell i is bit i % 64 of word i / 64. No cell is in both planes.
    const uint64_t *walls;
    const uint64_t *solids; // NULL if there are none

    // Both NULL when every cell costs COST_ONE and every wall has strength 1.
    const uint32_t *ground_of; // for each cell, an index into `grounds`
    const Ground *grounds;     // may hold repeats, and entries that no cell uses
    size_t ground_count;

    const MoveSet *exits; // for each cell, the moves that may leave it; NULL if none is one-way

    // Planes of the cells that have a thin wall on their right, and below them; both NULL if there
    // are none. Crossing one uses a break. Such a grid takes only the four straight moves.
    const uint64_t *walls_right;
    const uint64_t *walls_below;

    // Usually NULL. grid_kind, grid_ground and grid_exits see these, but the arrays above do not:
    // code that reads those needs grid_flatten first.
    const Edits *edits;
} Grid;

static inline size_t grid_cells(const Grid *grid)
{
    return (size_t)grid->rows * (size_t)grid->cols;
}

static inline bool grid_contains(const Grid *grid, Cell cell)
{
    return cell.row >= 0 && cell.row < grid->rows && cell.col >= 0 && cell.col < grid->cols;
}

static inline size_t grid_index(const Grid *grid, Cell cell)
{
    return (size_t)cell.row * (size_t)grid->cols + (size_t)cell.col;
}

// The cell at an index. A 32-bit division is the faster, and GRID_MAX_CELLS allows it.
static inline Cell grid_cell(const Grid *grid, size_t index)
{
    uint32_t cols = (uint32_t)grid->cols;
    return (Cell){(int32_t)((uint32_t)index / cols), (int32_t)((uint32_t)index % cols)};
}

static inline size_t plane_words(size_t cells)
{
    return cells / 64 + 1 + PLANE_SLACK_WORDS;
}

static inline bool plane_has(const uint64_t *plane, size_t index)
{
    return plane[index / 64] >> (index % 64) & 1;
}

// The 64 cells from `index` on, the first in the lowest bit.
static inline uint64_t plane_window(const uint64_t *plane, size_t index)
{
    const uint64_t *word = plane + index / 64;
    return word[0] >> (index % 64) | word[1] << 1 << (63 - index % 64);
}

// Whether any cell is a wall, edits aside. It reads the plane as far as the first.
static inline bool grid_has_walls(const Grid *grid)
{
    size_t cells = grid_cells(grid), word = 0;
    while (word < cells / 64 && !grid->walls[word])
        word++;
    return word < cells / 64 || grid->walls[word] & ((UINT64_C(1) << cells % 64) - 1);
}

// The latest edit of a cell, or NULL.
const Edit *edits_find(const Edits *edits, size_t index);

static inline const Edit *grid_edit(const Grid *grid, size_t index)
{
    return UNLIKELY(grid->edits) ? edits_find(grid->edits, index) : NULL;
}

static inline CellKind grid_kind(const Grid *grid, Cell cell)
{
    size_t index = grid_index(grid, cell);
    const Edit *edit = grid_edit(grid, index);
    if (edit)
        return edit->kind;
    if (grid->solids && plane_has(grid->solids, index))
        return CELL_SOLID;
    return plane_has(grid->walls, index) ? CELL_WALL : CELL_OPEN;
}

// Whether the cell at an index is open, edits aside.
static ALWAYS_INLINE bool grid_is_open_at(const Grid *grid, size_t index)
{
    return !plane_has(grid->walls, index) && !(grid->solids && plane_has(grid->solids, index));
}

static inline Ground grid_ground(const Grid *grid, Cell cell)
{
    size_t index = grid_index(grid, cell);
    const Edit *edit = grid_edit(grid, index);
    if (edit)
        return (Ground){.cost = COST_ONE, .strength = edit->kind == CELL_WALL};
    if (grid->ground_of)
        return grid->grounds[grid->ground_of[index]];
    return (Ground){.cost = COST_ONE, .strength = plane_has(grid->walls, index)};
}

// The moves that may leave the cell.
static inline MoveSet grid_exits(const Grid *grid, Cell cell)
{
    size_t index = grid_index(grid, cell);
    return grid->exits && !grid_edit(grid, index) ? grid->exits[index] : EVERY_MOVE;
}

// Whether a straight move, which must stay on the grid, crosses a thin wall.
static inline bool grid_thin_wall(const Grid *grid, Cell from, Move move)
{
    if (!grid->walls_right)
        return false;
    Cell first = move == MOVE_LEFT || move == MOVE_UP ? cell_after(from, move) : from;
    return plane_has(move < MOVE_DOWN ? grid->walls_right : grid->walls_below,
                     grid_index(grid, first));
}
