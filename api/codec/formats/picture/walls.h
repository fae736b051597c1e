// A picture's walls, read 64 pixels at a time.
#pragma once

#include "base/bits.h"
#include "base/util.h"
#include "grid/box.h"

// The walls are the cells whose bit differs from `flip`'s.
typedef struct {
    const uint64_t *plane;
    uint64_t flip; // no bits, or all
    int32_t rows, cols;
} Walls;

// The columns of one row, from `first` to `last`.
typedef struct {
    int32_t first, last;
} Span;

// A bit for each wall among up to 64 cells of a row, from column `from` up to `to`.
static inline uint64_t walls_from(const Walls *walls, int32_t row, int32_t from, int32_t to)
{
    size_t first = (size_t)row * (size_t)walls->cols + (size_t)from;
    uint64_t found = plane_window(walls->plane, first) ^ walls->flip;
    return to - from < 64 ? found & ~(UINT64_MAX << (uint32_t)(to - from) % 64) : found;
}

static inline bool is_wall(const Walls *walls, Cell cell)
{
    size_t index = (size_t)cell.row * (size_t)walls->cols + (size_t)cell.col;
    return plane_has(walls->plane, index) != (walls->flip & 1);
}

static inline size_t count_walls(const Walls *walls, Box box)
{
    size_t count = 0;
    for (int32_t row = box.first.row; row <= box.last.row; row++)
        for (int32_t col = box.first.col; col <= box.last.col; col += 64)
            count += count_bits(walls_from(walls, row, col, box.last.col + 1));
    return count;
}
