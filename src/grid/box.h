// The smallest rectangle around some cells: none of them is nearer than it is.
#pragma once

#include "base/util.h"
#include "grid/grid.h"

static inline Box box_joining(Box a, Box b)
{
    return (Box){{MIN(a.first.row, b.first.row), MIN(a.first.col, b.first.col)},
                 {MAX(a.last.row, b.last.row), MAX(a.last.col, b.last.col)}};
}

static inline Box box_including(Box box, Cell cell)
{
    return box_joining(box, (Box){cell, cell});
}

// Of one cell or more.
static inline Box box_around(CellList list)
{
    Box box = {list.cells[0], list.cells[0]};
    for (size_t i = 1; i < list.count; i++)
        box = box_including(box, list.cells[i]);
    return box;
}

static inline uint32_t distance_outside(int32_t at, int32_t first, int32_t last)
{
    int32_t outside = MAX(first - at, at - last);
    return (uint32_t)MAX(outside, 0);
}

static inline uint32_t rows_to_box(Box box, Cell cell)
{
    return distance_outside(cell.row, box.first.row, box.last.row);
}

static inline uint32_t cols_to_box(Box box, Cell cell)
{
    return distance_outside(cell.col, box.first.col, box.last.col);
}

// In steps from hexagon to hexagon, where both are in axial coordinates.
static inline uint32_t hexagons_to_box(Box box, Cell cell)
{
    uint32_t slanting = distance_outside(cell.row + cell.col, box.first.row + box.first.col,
                                         box.last.row + box.last.col);
    return MAX(MAX(rows_to_box(box, cell), cols_to_box(box, cell)), slanting);
}

static inline bool box_holds(Box box, Cell cell)
{
    return (rows_to_box(box, cell) | cols_to_box(box, cell)) == 0;
}

static inline bool box_is_empty(Box box)
{
    return box.first.row > box.last.row || box.first.col > box.last.col;
}

static inline bool boxes_overlap(Box a, Box b)
{
    return a.first.row <= b.last.row && b.first.row <= a.last.row && a.first.col <= b.last.col &&
           b.first.col <= a.last.col;
}
