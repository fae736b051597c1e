// The connected components of a picture's walls: the sets of them that touch, if only at corners.
#pragma once

#include "base/arena.h"
#include "base/meter.h"
#include "codec/formats/picture/walls.h"

enum { MOST_COMPONENTS = 6 };

typedef struct {
    Box box;
    size_t size; // in pixels
    Span *spans; // by the picture's rows: its first and last pixel in each row of the box
} Component;

// Finds those with the largest boxes, the largest first, in the arena's scratch. If there are
// fewer, the rest have a size of 0.
Status largest_components(const Walls *walls, Arena *arena, Meter *meter,
                          Component largest[MOST_COMPONENTS]);
