// The grid's rows, or its columns, in the order of a scan that always heads for the target.
//
// First come those beyond the target, counting down, and then the rest, counting up to it. Each
// half is cut into spans from its inner end, and begins with at least one place off the grid.
//
//     target 4 of 7, in spans of 4:    . . 6 5 | . . . 0 | 1 2 3 4
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int32_t target;
    uint32_t width; // of a span
    uint32_t spans;
    uint32_t mirrored; // how many of them count down
} Axis;

static inline Axis axis_make(int32_t size, int32_t target, uint32_t width)
{
    uint32_t mirrored = (uint32_t)(size - 1 - target) / width + 1;
    return (Axis){target, width, mirrored + (uint32_t)(target + 1) / width + 1, mirrored};
}

static inline uint32_t axis_place(const Axis *axis, int32_t coordinate)
{
    int32_t beyond = coordinate - axis->target;
    return beyond > 0 ? axis->mirrored * axis->width - (uint32_t)beyond
                      : axis->spans * axis->width - 1 - (uint32_t)-beyond;
}

// The lowest coordinate in a span, on the grid or off it.
static inline int32_t axis_lowest(const Axis *axis, uint32_t span)
{
    return span < axis->mirrored
               ? axis->target + 1 + (int32_t)((axis->mirrored - 1 - span) * axis->width)
               : axis->target + 1 - (int32_t)((axis->spans - span) * axis->width);
}

// Whether the span is the last of its half. The two that are touch each other end to end.
static inline bool axis_at_seam(const Axis *axis, uint32_t span)
{
    return span == axis->mirrored - 1 || span == axis->spans - 1;
}

// The span that this one's last place touches.
static inline uint32_t axis_inward(const Axis *axis, uint32_t span)
{
    return axis_at_seam(axis, span) ? axis->mirrored + axis->spans - 2 - span : span + 1;
}
