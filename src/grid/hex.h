// Hexagons kept in rows and columns, with every second row or column shifted by half a cell.
#pragma once

#include "grid/move.h"

typedef enum {
    HEX_NONE,
    HEX_ODD_R, // odd rows are shifted right
    HEX_EVEN_R,
    HEX_ODD_Q, // odd columns are shifted down
    HEX_EVEN_Q,
} Hex;

static inline bool hex_shifts_rows(Hex hex)
{
    return hex == HEX_ODD_R || hex == HEX_EVEN_R;
}

// How far the cell's row, or column, leans in axial coordinates.
static inline Cell hex_lean(Hex hex, Cell cell)
{
    int32_t even = hex == HEX_EVEN_R || hex == HEX_EVEN_Q;
    if (hex == HEX_NONE)
        return (Cell){0, 0};
    return hex_shifts_rows(hex) ? (Cell){0, (cell.row + even) >> 1}
                                : (Cell){(cell.col + even) >> 1, 0};
}

// Axial coordinates, in which a true direction is the same change everywhere: one of the straight
// moves, up and right, or down and left. Square cells keep their own coordinates.
static inline Cell hex_to_axial(Hex hex, Cell cell)
{
    Cell lean = hex_lean(hex, cell);
    return (Cell){cell.row - lean.row, cell.col - lean.col};
}

static inline Cell hex_from_axial(Hex hex, Cell axial)
{
    Cell lean = hex_lean(hex, axial);
    return (Cell){axial.row + lean.row, axial.col + lean.col};
}
