// The open cells as bits, once row by row and once column by column, so that a straight run in any
// direction is scanned 55 cells at a time. A closed border ends every run.
#pragma once

#include <string.h>

#include "search/search.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are read at any byte");

typedef struct {
    uint64_t *words;
    size_t stride; // a line and the closed cell after it
} BitLines;

typedef struct {
    BitLines rows;
    BitLines cols;
} Lines;

// Kept in the arena.
Status lines_build(Lines *lines, const Searcher *searcher);

// A word of padding and a closed line come first. Either coordinate may be -1.
static inline size_t line_position(BitLines lines, int32_t line, int32_t along)
{
    return 64 + (size_t)(line + 1) * lines.stride + (size_t)(along + 1);
}

static inline bool lines_open(const Lines *lines, Cell cell)
{
    return plane_has(lines->rows.words, line_position(lines->rows, cell.row, cell.col));
}

// With both sides open.
static inline bool lines_allow_diagonal(const Lines *lines, Cell from, Cell to)
{
    return lines_open(lines, to) && lines_open(lines, (Cell){from.row, to.col}) &&
           lines_open(lines, (Cell){to.row, from.col});
}

enum {
    SCAN_CELLS = 55
};

// The cell at `position` and at least 56 beyond it: from the lowest bit up if going forward, else
// from the highest down.
static ALWAYS_INLINE uint64_t line_window(BitLines lines, size_t position, bool forward)
{
    uint64_t word;
    memcpy(&word, (const char *)lines.words + position / 8 - (forward ? 0 : 7), sizeof word);
    return forward ? word >> position % 8 : word << (7 - position % 8);
}

// Where a run stops: at a closed cell, or at a jump point, which is an open cell with an opening
// beside it that the cell before it lacks.
typedef struct {
    int32_t distance;
    bool at_jump_point;
} Stop;

static ALWAYS_INLINE Stop line_scan(BitLines lines, size_t position, bool forward)
{
    const uint64_t run = (UINT64_C(1) << SCAN_CELLS) - 1;
    for (int32_t passed = 0;; passed += SCAN_CELLS) {
        uint64_t open = line_window(lines, position, forward);
        uint64_t one = line_window(lines, position - lines.stride, forward);
        uint64_t other = line_window(lines, position + lines.stride, forward);
        uint64_t stops = forward
                             ? (~open | (one & ~(one << 1)) | (other & ~(other << 1))) & run << 1
                             : (~open | (one & ~(one >> 1)) | (other & ~(other >> 1))) & run << 8;
        if (stops) {
            int distance = forward ? __builtin_ctzll(stops) : __builtin_clzll(stops);
            return (Stop){passed + distance, open >> (forward ? distance : 63 - distance) & 1};
        }
        position = forward ? position + SCAN_CELLS : position - SCAN_CELLS;
    }
}

static ALWAYS_INLINE Stop lines_scan(const Lines *lines, Cell from, Move move)
{
    bool forward = move == MOVE_RIGHT || move == MOVE_DOWN;
    if (move == MOVE_RIGHT || move == MOVE_LEFT)
        return line_scan(lines->rows, line_position(lines->rows, from.row, from.col), forward);
    return line_scan(lines->cols, line_position(lines->cols, from.col, from.row), forward);
}
