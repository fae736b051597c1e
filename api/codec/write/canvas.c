#include "codec/write/canvas.h"

#include <math.h>

_Static_assert(INK_COUNT <= 16, "an ink is half a byte");

bool canvas_open(Canvas *canvas, Point size, Ink ink, Arena *arena, Writer *writer)
{
    *canvas =
        (Canvas){.width = (int32_t)ceil(size.x), .height = (int32_t)ceil(size.y), .writer = writer};
    canvas->stride = divide_up((size_t)canvas->width, 2);
    size_t length = canvas->stride * (size_t)canvas->height;
    canvas->bytes = ARENA_SCRATCH(arena, uint8_t, length);
    if (!canvas->bytes) {
        writer->status = STATUS_OUT_OF_MEMORY;
        return false;
    }
    writer_spend(writer, length);
    if (writer_ok(writer))
        memset(canvas->bytes, (int)(ink * 0x11), length);
    return writer_ok(writer);
}

static inline void paint(const Canvas *canvas, int32_t x, int32_t y, Ink ink)
{
    uint8_t *pair = &canvas->bytes[(size_t)y * canvas->stride + (size_t)x / 2];
    *pair = (uint8_t)(x % 2 ? (*pair & 0xf0U) | ink : (*pair & 0x0fU) | ink << 4);
}

void canvas_fill(const Canvas *canvas, int32_t x, int32_t y, int32_t width, int32_t height, Ink ink)
{
    for (int32_t down = 0; down < height; down++)
        for (int32_t across = 0; across < width; across++)
            paint(canvas, x + across, y + down, ink);
}

// The pixels of a row or column whose centres lie between two places.
typedef struct {
    int32_t first, last;
} Span;

static Span span_of(double one, double other, double reach, int32_t length)
{
    double first = ceil(MIN(one, other) - reach - 0.5), last = floor(MAX(one, other) + reach - 0.5);
    return (Span){(int32_t)MAX(first, 0), (int32_t)MIN(last, length - 1)};
}

static bool pay_for(const Canvas *canvas, Span span)
{
    writer_spend(canvas->writer, (uint64_t)MAX(span.last - span.first, 0) + 4);
    return writer_ok(canvas->writer);
}

static double within_one(double share)
{
    return share < 0 ? 0 : MIN(share, 1);
}

// Both points are counted from the line's start.
static bool is_near_line(Point point, Point end, double reach)
{
    double square = end.x * end.x + end.y * end.y;
    double share = square > 0 ? within_one((point.x * end.x + point.y * end.y) / square) : 0;
    double x = point.x - share * end.x, y = point.y - share * end.y;
    return x * x + y * y <= reach * reach;
}

void canvas_line(const Canvas *canvas, Point from, Point to, Brush brush)
{
    Point end = {to.x - from.x, to.y - from.y};
    double reach = brush.width / 2;
    Span rows = span_of(from.y, to.y, reach, canvas->height);
    for (int32_t y = rows.first; y <= rows.last; y++) {
        // The part of the line from which the brush reaches this row.
        double down = y + 0.5 - from.y;
        double first = end.y != 0 ? within_one((down - reach) / end.y) : 0;
        double last = end.y != 0 ? within_one((down + reach) / end.y) : 1;
        Span row = span_of(from.x + first * end.x, from.x + last * end.x, reach, canvas->width);
        if (!pay_for(canvas, row))
            return;
        for (int32_t x = row.first; x <= row.last; x++)
            if (!(brush.spared >> canvas_ink(canvas, x, y) & 1) &&
                (brush.is_square || is_near_line((Point){x + 0.5 - from.x, down}, end, reach)))
                paint(canvas, x, y, brush.ink);
    }
}

void canvas_arrowhead(const Canvas *canvas, Point from, Point tip, double length, Brush brush)
{
    double back = atan2(from.y - tip.y, from.x - tip.x);
    for (int side = -1; side <= 1; side += 2) {
        double angle = back + side * M_PI / 5;
        canvas_line(canvas, tip, (Point){tip.x + length * cos(angle), tip.y + length * sin(angle)},
                    brush);
    }
}

void canvas_stamp(const Canvas *canvas, Figure *shape, Point centre, double size, Ink ink)
{
    Span rows = span_of(centre.y, centre.y, 0.6 * size, canvas->height);
    Span row = span_of(centre.x, centre.x, 0.6 * size, canvas->width);
    for (int32_t y = rows.first; y <= rows.last && pay_for(canvas, row); y++)
        for (int32_t x = row.first; x <= row.last; x++)
            if (shape((x + 0.5 - centre.x) / size, (y + 0.5 - centre.y) / size))
                paint(canvas, x, y, ink);
}
