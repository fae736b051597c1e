// The parts of a PNG picture: png.c sizes and encodes it, and has the ground and the route painted.
//
// The picture is the map alone, at a whole number of pixels to a cell, so that it can be laid over
// the one that was sent.
#pragma once

#include "codec/write/canvas.h"

// In pixels. Below this, cells are too small to count.
enum { SMALLEST_RULED_CELL = 10 };

typedef struct {
    const Scene *scene;
    Canvas canvas;
    int32_t cell; // in pixels, like the rest
    int32_t wall; // the thickness of thin walls, which is part of `cell`; 0 if there are none
    Point origin; // the top left cell's centre
} Painting;

static inline bool painting_is_ruled(const Painting *painting)
{
    return painting->cell >= SMALLEST_RULED_CELL && !painting->wall;
}

static inline Point painting_place(const Painting *painting, Point point)
{
    return (Point){painting->origin.x + point.x * painting->cell,
                   painting->origin.y + point.y * painting->cell};
}

static inline Point painting_centre(const Painting *painting, Cell cell)
{
    return painting_place(painting, scene_centre(painting->scene, cell));
}

void paint_ground(const Painting *painting);
void paint_route(const Painting *painting);
