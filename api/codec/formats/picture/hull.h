// The convex hull of two components: the outline of a maze that is tilted, or round.
#pragma once

#include "codec/formats/picture/components.h"

typedef struct {
    Span *spans; // by the picture's rows: the cells inside it
    Cell *edge;  // its outermost cells, clockwise, each beside the last
    int32_t length;
} Hull;

// Finds it in the arena's scratch. The two components may be the same.
Status hull_round(const Component *one, const Component *other, Arena *arena, Hull *hull);
