// What a PNG has over its ground: the unit's sweep, the links, the path and the pins. The path and
// the pins grow with the picture, so that they can be seen when it is shrunk to fit a screen.
#include <math.h>

#include "codec/write/painting.h"

enum {
    PINS_ACROSS = 50,   // a pin is at least this share of the picture's longer side
    PATHS_ACROSS = 400, // and a path this, where there is room
    WIDEST_PATH = 10,   // in pixels, like the next
    LARGEST_PIN = 100,
    BARRIERS = 1 << MARK_WALL | 1 << MARK_SOLID,
};

static bool disc(double x, double y)
{
    return x * x + y * y <= 0.36 * 0.36;
}

static bool dot(double x, double y)
{
    return x * x + y * y <= 0.2 * 0.2;
}

static bool ring(double x, double y)
{
    return disc(x, y) && !dot(1.5 * x, 1.5 * y);
}

static bool diamond(double x, double y)
{
    return fabs(x) + fabs(y) <= 0.44;
}

static bool triangle(double x, double y)
{
    return y <= 0.32 && 1.76 * fabs(x) <= y + 0.42;
}

static bool crossed_square(double x, double y)
{
    double out = MAX(fabs(x), fabs(y));
    return out <= 0.42 && (out > 0.24 || fabs(fabs(x) - fabs(y)) > 0.06);
}

static bool square(double x, double y)
{
    return MAX(fabs(x), fabs(y)) <= 0.42;
}

// A white rim, and on it the figure: as in the SVG, colour is not the only cue.
static const struct {
    Figure *rim, *figure;
} pins[MARK_COUNT] = {
    [MARK_START] = {disc, disc},
    [MARK_GOAL] = {diamond, diamond},
    [MARK_CLOSEST] = {triangle, triangle},
    [MARK_WAYPOINT] = {dot, dot},
    [MARK_BROKEN] = {square, crossed_square},
    [MARK_LINK] = {disc, ring},
    [MARK_LINK_TAKEN] = {disc, ring},
};

static int32_t longer_side(const Painting *painting)
{
    return MAX(painting->canvas.width, painting->canvas.height);
}

// Many pins of one kind shrink, so that together they hide no more than a twentieth of the map.
static double pin_size(const Painting *painting, size_t count)
{
    double area = (double)painting->canvas.width * painting->canvas.height;
    double share = sqrt(area / 20 / (double)MAX(count, 1));
    double seen = MIN((double)longer_side(painting) / PINS_ACROSS, LARGEST_PIN);
    return MAX(painting->cell, MIN(share, seen));
}

static void paint_pin(const Painting *painting, Mark mark, Point at, double size)
{
    if (size < SMALLEST_RULED_CELL) {
        canvas_line(&painting->canvas, at, at, (Brush){mark, size, .is_square = true});
        return;
    }
    canvas_stamp(&painting->canvas, pins[mark].rim, at, 1.15 * size, INK_WHITE);
    canvas_stamp(&painting->canvas, pins[mark].figure, at, size, mark);
}

static void paint_pins(const Painting *painting, Mark mark, CellList cells)
{
    double size = pin_size(painting, cells.count);
    for (size_t i = 0; i < cells.count && writer_ok(painting->canvas.writer); i++)
        paint_pin(painting, mark, painting_centre(painting, cells.cells[i]), size);
}

static Point between(Point from, Point to, double share)
{
    return (Point){from.x + share * (to.x - from.x), from.y + share * (to.y - from.y)};
}

// A dashed line with an arrowhead, which stops short of the pin at its end.
static void paint_link(const Painting *painting, Mark mark, Cell first, Cell last)
{
    const Canvas *canvas = &painting->canvas;
    double size = pin_size(painting, painting->scene->answer->course->movement.links.count);
    Point from = painting_centre(painting, first), to = painting_centre(painting, last);
    double length = hypot(to.x - from.x, to.y - from.y), shaft = length - 0.45 * size;
    double dash = MAX(0.4 * size, 6);
    Brush brush = {mark, .width = MAX(size * (mark == MARK_LINK ? 0.06 : 0.12), 1)};
    for (int32_t i = 0; i * dash < shaft && writer_ok(canvas->writer); i++)
        canvas_line(canvas, between(from, to, i * dash / length),
                    between(from, to, MIN((i + 0.5) * dash, shaft) / length), brush);
    canvas_arrowhead(canvas, from, between(from, to, shaft / length), 0.25 * size, brush);
    paint_pin(painting, mark, from, size);
    paint_pin(painting, mark, to, size);
}

// All that a wide unit covers on its way.
static void paint_sweep(const Painting *painting, Unit unit)
{
    const Scene *scene = painting->scene;
    bool is_square = unit.size > 1;
    Brush brush = {INK_SWEEP, (is_square ? unit.size : 2 * unit.radius) * painting->cell, is_square,
                   .spared = ~(1U << MARK_OPEN | 1U << MARK_NO_ROOM)};
    Painting shifted = *painting; // a square's position is its top left cell
    double shift = is_square ? (unit.size - 1) / 2.0 : 0;
    shifted.origin = painting_place(painting, (Point){shift, shift});
    Point start = painting_centre(&shifted, scene->start);
    canvas_line(&painting->canvas, start, start, brush);
    for (Stretch each = {0}; scene_next_stretch(scene, &each);)
        canvas_line(&painting->canvas,
                    painting_centre(&shifted, each.by_link ? each.to : each.from),
                    painting_centre(&shifted, each.to), brush);
}

static bool is_clear(const Canvas *canvas, int32_t left, int32_t top, int32_t side)
{
    if (left < 0 || top < 0 || left + side > canvas->width || top + side > canvas->height)
        return false;
    for (int32_t y = top; y < top + side; y++)
        for (int32_t x = left; x < left + side; x++)
            if (BARRIERS >> canvas_ink(canvas, x, y) & 1)
                return false;
    return true;
}

// Paints a square that holds the pixel, if one fits between the walls: round it, or else beside it,
// since shortest paths run along walls.
static void widen_at(const Canvas *canvas, int32_t x, int32_t y, int32_t side)
{
    const int32_t offsets[] = {side / 2, 0, side - 1};
    for (size_t i = 0; i < 9; i++) {
        int32_t left = x - offsets[i % 3], top = y - offsets[i / 3];
        if (is_clear(canvas, left, top, side)) {
            canvas_fill(canvas, left, top, side, side, MARK_PATH);
            return;
        }
    }
}

// For a path of one pixel, which a wider brush would smear over the corridors of a fine maze.
static void widen(const Painting *painting, Point from, Point to)
{
    const Canvas *canvas = &painting->canvas;
    int32_t side = MIN(longer_side(painting) / PATHS_ACROSS, WIDEST_PATH);
    int32_t steps = (int32_t)MAX(fabs(to.x - from.x), fabs(to.y - from.y));
    for (int32_t step = 0; step < steps && writer_ok(canvas->writer); step++) {
        Point at = between(from, to, (double)step / steps);
        widen_at(canvas, (int32_t)at.x, (int32_t)at.y, side);
        writer_spend(canvas->writer, (uint64_t)side * (uint64_t)side);
    }
}

// About a quarter of a cell, and odd or even as the cell's floor is, so that it lies in the middle.
static int32_t path_width(const Painting *painting)
{
    int32_t width = painting->cell - painting->wall;
    while (width - 2 >= MAX(painting->cell / 4, 3))
        width -= 2;
    return width;
}

static void paint_path(const Painting *painting)
{
    const Scene *scene = painting->scene;
    Brush brush = {MARK_PATH, .width = path_width(painting)};
    for (Stretch each = {0}; scene_next_stretch(scene, &each);) {
        Point from = painting_centre(painting, each.from), to = painting_centre(painting, each.to);
        if (each.by_link)
            continue;
        canvas_line(&painting->canvas, from, to, brush);
        if (painting->cell == 1)
            widen(painting, from, to);
    }
    for (Stretch each = {0}; scene->in_key[MARK_LINK_TAKEN] && scene_next_stretch(scene, &each);)
        if (each.by_link)
            paint_link(painting, MARK_LINK_TAKEN, each.from, each.to);
}

static void paint_breaks(const Painting *painting, const Route *route)
{
    const Scene *scene = painting->scene;
    double size =
        MAX((painting->wall ? 0.6 : 1) * painting->cell, 0.7 * pin_size(painting, route->breaks));
    for (uint32_t step = 1; step <= route->steps; step++)
        if (route_breaks_at(scene->answer->grid, route, step))
            paint_pin(painting, MARK_BROKEN, painting_place(painting, scene_break(scene, step)),
                      size);
}

void paint_route(const Painting *painting)
{
    const Scene *scene = painting->scene;
    const Answer *answer = scene->answer;
    LinkList links = answer->course->movement.links;
    if (unit_is_wide(answer->request->movement.unit))
        paint_sweep(painting, answer->request->movement.unit);
    for (size_t i = 0; i < links.count && writer_ok(painting->canvas.writer); i++)
        paint_link(painting, MARK_LINK, links.links[i].from, links.links[i].to);
    paint_path(painting);
    if (scene->in_key[MARK_WAYPOINT])
        paint_pins(painting, MARK_WAYPOINT, answer->waypoints);
    if (scene->in_key[MARK_BROKEN])
        paint_breaks(painting, scene->route);
    paint_pins(painting, MARK_GOAL, answer->query->goals);
    paint_pins(painting, MARK_START, (CellList){&scene->start, 1});
    if (scene->in_key[MARK_CLOSEST])
        paint_pins(painting, MARK_CLOSEST, (CellList){&scene->route->end, 1});
}
