// The wall round a maze picture, which keeps a route from walking round it through the margin.
#pragma once

#include "codec/formats/picture/hull.h"

// An outline is a box, or a hull within that box.
typedef struct {
    bool has_walls;
    Box box;
    Hull hull;      // zeroed if the outline is the box
    bool is_framed; // walls cover 80% of the outline
    size_t open_count;
    size_t gap_count; // runs of open cells on the outline
    Cell gaps[2];     // if there are two, their middles in reading order
} Frame;

// The frame whose outline is the smallest box round all the walls.
Frame frame_round_all(const Walls *walls);

// The same, unless that is no maze's, and a maze with two gaps is found within it: beside a caption
// or specks, inside a border line, tilted or round. Its hull is in the arena's scratch.
Status frame_find(const Walls *walls, Arena *arena, Meter *meter, Frame *frame);

static inline bool frame_has_two_gaps(Frame frame)
{
    return frame.is_framed && frame.gap_count == 2;
}

// The cells within the outline, in one of the box's rows.
static inline Span frame_span(const Frame *frame, int32_t row)
{
    return frame->hull.spans ? frame->hull.spans[row]
                             : (Span){frame->box.first.col, frame->box.last.col};
}

// Lists the `open_count` open cells on the outline, in reading order.
void frame_list_open(const Walls *walls, const Frame *frame, Cell *cells);
