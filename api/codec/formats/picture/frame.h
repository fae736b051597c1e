// The wall round a maze picture, which keeps a route from walking round it through the margin.
#pragma once

#include "codec/read/read.h"

// A picture's walls: the cells whose bit differs from `flip`'s.
typedef struct {
    const uint64_t *plane;
    uint64_t flip; // no bits, or all
    int32_t rows, cols;
} Walls;

typedef struct {
    bool has_walls;
    Box box;        // the smallest round them
    bool is_framed; // walls cover 80% of its edge
    size_t open_count;
    size_t gap_count; // runs of open cells on its edge
    Cell gaps[2];     // if there are two, their middles in reading order
} Frame;

// A caption or a speck does not hide a frame that has two gaps and holds 80% of the walls: the box
// is then that frame's.
Frame frame_of(const Walls *walls);

static inline bool frame_has_two_gaps(Frame frame)
{
    return frame.is_framed && frame.gap_count == 2;
}

// Lists the `open_count` open cells on the box's edge, in reading order.
void frame_list_open(const Walls *walls, Box box, Cell *cells);
