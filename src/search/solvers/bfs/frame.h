// Numbers a grid's cells, and a solid border around them, so that a move is one addition.
#pragma once

#include "search/core/query.h"

typedef struct {
    uint32_t count;
    uint32_t stride;
    uint32_t origin; // the index of the top left cell
    uint32_t down;   // what a move down adds: the stride, or 0 to spare a single row its border
} Frame;

// One border cell between two rows serves them both.
static inline Frame frame_around(const Grid *grid)
{
    Frame frame = {.stride = (uint32_t)grid->cols + 1};
    frame.down = grid->rows > 1 ? frame.stride : 0;
    frame.origin = frame.down + 1;
    frame.count = (uint32_t)grid->rows * frame.stride + 2 * frame.origin;
    return frame;
}

static inline uint32_t frame_index(const Frame *frame, Cell cell)
{
    return frame->origin + (uint32_t)cell.row * frame->stride + (uint32_t)cell.col;
}

static inline Cell frame_cell(const Frame *frame, uint32_t index)
{
    index -= frame->origin;
    return (Cell){(int32_t)(index / frame->stride), (int32_t)(index % frame->stride)};
}

// What a straight move adds to an index, modulo 2^32.
static inline uint32_t frame_step(const Frame *frame, unsigned move)
{
    uint32_t step = move < MOVE_DOWN ? 1 : frame->down;
    return move & 1 ? -step : step;
}
