// Pixels of 16 colours, two to a byte as a PNG stores them, and the shapes that can be painted
// there.
//
// Places are in pixels from the top left corner. A shape takes the pixels whose centres it holds,
// and may reach over the edge.
#pragma once

#include "codec/write/scene.h"

// A Mark, or one of these.
typedef unsigned Ink;
enum { INK_WHITE = MARK_COUNT, INK_SWEEP, INK_COUNT };

// Bit `1 << ink` for each.
typedef unsigned InkSet;

typedef struct {
    uint8_t *bytes;
    int32_t width, height;
    size_t stride;  // bytes in a row
    Writer *writer; // pays for the painting; nothing more is painted once it has failed
} Canvas;

// Takes the pixels from scratch, and fills them with `ink`. If that fails, it returns false and
// sets the writer's status.
bool canvas_open(Canvas *canvas, Point size, Ink ink, Arena *arena, Writer *writer);

// The colour of a pixel, which must be on the canvas.
static inline Ink canvas_ink(const Canvas *canvas, int32_t x, int32_t y)
{
    unsigned pair = canvas->bytes[(size_t)y * canvas->stride + (size_t)x / 2];
    return (x % 2 ? pair : pair / 16) % 16;
}

// Paints a rectangle whose top left pixel is at `x`, `y`. It must lie on the canvas, and is not
// paid for.
void canvas_fill(const Canvas *canvas, int32_t x, int32_t y, int32_t width, int32_t height,
                 Ink ink);

typedef struct {
    Ink ink;
    double width;
    bool is_square; // else round
    InkSet spared;  // pixels that it leaves as they are
} Brush;

void canvas_line(const Canvas *canvas, Point from, Point to, Brush brush);

// Paints two barbs of that `length` at the end of a line.
void canvas_arrowhead(const Canvas *canvas, Point from, Point tip, double length, Brush brush);

// Whether a shape holds a point. The shape lies within 0.6 of the origin.
typedef bool Figure(double x, double y);

// Paints the shape at `size` pixels to its unit.
void canvas_stamp(const Canvas *canvas, Figure *shape, Point centre, double size, Ink ink);
