// The open cells as bits, once row by row and once column by column, so that a straight run in any
// direction is scanned 55 cells at a time. A closed border ends every run.
#pragma once

#include <string.h>

#include "search/core/searcher.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are read at any byte");

typedef struct {
    uint64_t *words;
    size_t stride; // a line and the closed cell after it
} BitLines;

typedef struct Lines {
    BitLines rows;
    BitLines cols;
    Diagonal rule;
} Lines;

// A word of padding and a closed line come first. Either coordinate may be -1.
static inline size_t line_position(BitLines lines, int32_t line, int32_t along)
{
    return 64 + (size_t)(line + 1) * lines.stride + (size_t)(along + 1);
}

static inline bool lines_open(const Lines *lines, Cell cell)
{
    return plane_has(lines->rows.words, line_position(lines->rows, cell.row, cell.col));
}

static inline bool lines_cut_corners(const Lines *lines)
{
    return lines->rule != DIAGONAL_BOTH_SIDES_OPEN;
}

static inline bool lines_allow_diagonal(const Lines *lines, Cell from, Cell to)
{
    bool one = lines_open(lines, (Cell){from.row, to.col});
    bool other = lines_open(lines, (Cell){to.row, from.col});
    bool passes =
        lines_cut_corners(lines) ? one || other || lines->rule == DIAGONAL_ALWAYS : one && other;
    return passes && lines_open(lines, to);
}

enum { SCAN_CELLS = 55 };

// The cell at `position` and at least 56 beyond it: from the lowest bit up if going forward, else
// from the highest down.
static ALWAYS_INLINE uint64_t line_window(BitLines lines, size_t position, bool forward)
{
    uint64_t word;
    memcpy(&word, (const char *)lines.words + position / 8 - (forward ? 0 : 7), sizeof word);
    return forward ? word >> position % 8 : word << (7 - position % 8);
}

// Where a route may have to turn toward the line beside it: just past the end of a closed stretch
// there or, if corners may be cut, level with that end.
static ALWAYS_INLINE uint64_t turns_toward(uint64_t side, bool forward, bool cut_corners)
{
    uint64_t behind = forward ? side << 1 : side >> 1;
    uint64_t ahead = forward ? side >> 1 : side << 1;
    return cut_corners ? ahead & ~side : side & ~behind;
}

// A run stops at a closed cell or at a jump point, where it may turn.
typedef struct {
    int32_t distance;
    bool at_jump_point;
} Stop;

static ALWAYS_INLINE Stop line_scan(BitLines lines, size_t position, bool forward, bool cut_corners)
{
    const uint64_t run = ((UINT64_C(1) << SCAN_CELLS) - 1) << (forward ? 1 : 63 - SCAN_CELLS);
    for (int32_t passed = 0;; passed += SCAN_CELLS) {
        uint64_t open = line_window(lines, position, forward);
        uint64_t one = line_window(lines, position - lines.stride, forward);
        uint64_t other = line_window(lines, position + lines.stride, forward);
        uint64_t stops = run & (~open | turns_toward(one, forward, cut_corners) |
                                turns_toward(other, forward, cut_corners));
        if (stops) {
            int distance = forward ? __builtin_ctzll(stops) : __builtin_clzll(stops);
            return (Stop){passed + distance, open >> (forward ? distance : 63 - distance) & 1};
        }
        position = forward ? position + SCAN_CELLS : position - SCAN_CELLS;
    }
}

static ALWAYS_INLINE Stop lines_scan(const Lines *lines, Cell from, Move move)
{
    bool across = move == MOVE_RIGHT || move == MOVE_LEFT;
    size_t position = across ? line_position(lines->rows, from.row, from.col)
                             : line_position(lines->cols, from.col, from.row);
    return line_scan(across ? lines->rows : lines->cols, position,
                     move == MOVE_RIGHT || move == MOVE_DOWN, lines_cut_corners(lines));
}

// The diagonal move that one move across and one up or down add up to, given in either order.
static inline Move diagonal_of(Move one, Move other)
{
    static const Move diagonals[2][2] = {{MOVE_DOWN_RIGHT, MOVE_UP_RIGHT},
                                         {MOVE_DOWN_LEFT, MOVE_UP_LEFT}};
    return diagonals[MIN(one, other) - MOVE_RIGHT][MAX(one, other) - MOVE_DOWN];
}
