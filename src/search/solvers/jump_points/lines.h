// The open cells as bits, once row by row and once column by column, so that a straight run in any
// direction is scanned 56 cells at a time. A closed border ends every run.
#pragma once

#include <string.h>

#include "search/core/searcher.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are read at any byte");

typedef struct {
    uint64_t *words;
    size_t stride; // in bytes: a line and at least one closed cell after it
} BitLines;

typedef struct Lines {
    BitLines rows;
    BitLines cols;
    Diagonal rule;
} Lines;

// Sets `layouts.lines`, unless it is set.
Status lines_prepare(Searcher *searcher);

// Two words of padding and a closed line come first. Either coordinate may be -1.
static inline size_t line_position(BitLines lines, int32_t line, int32_t along)
{
    return 8 * (size_t)(line + 1) * lines.stride + (size_t)(along + 128);
}

static inline bool lines_open(const Lines *lines, Cell cell)
{
    return plane_has(lines->rows.words, line_position(lines->rows, cell.row, cell.col));
}

static inline bool lines_cut_corners(const Lines *lines)
{
    return lines->rule != DIAGONAL_BOTH_SIDES_OPEN;
}

// Of the two cells that a diagonal move passes between, how many must be open.
static inline int lines_sides_needed(const Lines *lines)
{
    return lines_cut_corners(lines) ? lines->rule != DIAGONAL_ALWAYS : 2;
}

static ALWAYS_INLINE bool lines_allow_diagonal(const Lines *lines, Cell from, Cell to)
{
    int sides =
        lines_open(lines, (Cell){from.row, to.col}) + lines_open(lines, (Cell){to.row, from.col});
    return sides >= lines_sides_needed(lines) && lines_open(lines, to);
}

// After a diagonal move past a corner, the way around that corner.
static ALWAYS_INLINE bool rounds_corner(const Lines *lines, Cell cell, Move back, Move onward)
{
    Cell corner = cell_after(cell, back);
    return !lines_open(lines, corner) && lines_open(lines, cell_after(corner, onward));
}

// A scan's words overlap by a byte, since whether a run stops at a cell depends on its neighbors.
enum { SCAN_BYTES = 7 };

static ALWAYS_INLINE uint64_t word_at(const char *byte)
{
    uint64_t word;
    memcpy(&word, byte, sizeof word);
    return word;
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
    const char *byte = (const char *)lines.words + position / 8 - (forward ? 0 : 7);
    int32_t start = (int32_t)(position % 8) + (forward ? 0 : 56); // as a bit of the word
    const uint64_t inner = UINT64_MAX >> 2 << 1; // the bits that have both neighbors in the word
    for (uint64_t run = inner & (forward ? ~UINT64_C(1) << start : (UINT64_C(1) << start) - 1);;
         run = inner) {
        uint64_t open = word_at(byte);
        uint64_t stops =
            run & (~open | turns_toward(word_at(byte - lines.stride), forward, cut_corners) |
                   turns_toward(word_at(byte + lines.stride), forward, cut_corners));
        if (stops) {
            int bit = forward ? __builtin_ctzll(stops) : 63 - __builtin_clzll(stops);
            return (Stop){forward ? bit - start : start - bit, open >> bit & 1};
        }
        byte += forward ? SCAN_BYTES : -SCAN_BYTES;
        start -= 8 * (forward ? SCAN_BYTES : -SCAN_BYTES);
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
