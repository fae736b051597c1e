// What an SVG has over its ground: the links, the unit's sweep, the path and the pins. The path and
// the pins keep a least size in pixels, so that they can be seen on a map of any size.
#include <math.h>

#include "codec/write/svg.h"

// In pixels.
enum { SMALLEST_PIN_CELL = 20 };

static double line_width(double cell)
{
    return 0.25 * MAX(1, SMALLEST_PLAIN_CELL / cell);
}

// A dashed line with an arrowhead, which stops short of the pin at its end.
static void write_link(Writer *writer, const Scene *scene, Mark mark, Stretch link, double cell)
{
    Point from = scene_centre(scene, link.from), to = scene_centre(scene, link.to);
    double scale = MAX(1, SMALLEST_PIN_CELL / cell);
    double length = hypot(to.x - from.x, to.y - from.y) / scale;
    write_format(writer,
                 "<g transform=\"translate(%.9g %.9g)rotate(%.4f)scale(%g)\">"
                 "<path stroke=\"%s\" stroke-width=\"%s\" stroke-dasharray=\".2 .14\" "
                 "d=\"M-.6 0H%.2f\"/><path fill=\"%s\" d=\"M-.3 0l-.36-.2v.4z\"/></g>\n",
                 to.x, to.y, atan2(to.y - from.y, to.x - from.x) * 180 / M_PI, scale,
                 mark_colours[mark], mark == MARK_LINK ? ".06" : ".14", -MAX(length, 0.6),
                 mark_colours[mark]);
    svg_pin(writer, mark, from, scale);
    svg_pin(writer, mark, to, scale);
}

static void write_links(Writer *writer, const Scene *scene, double cell)
{
    LinkList links = scene->answer->course->movement.links;
    for (size_t i = 0; i < links.count && writer_ok(writer); i++)
        write_link(writer, scene, MARK_LINK,
                   (Stretch){.from = links.links[i].from, .to = links.links[i].to}, cell);
}

static void write_line_to(Writer *writer, const Scene *scene, Stretch stretch)
{
    if (stretch.by_link || scene_hex(scene) != HEX_NONE) {
        Point to = scene_centre(scene, stretch.to);
        write_format(writer, "%c%.9g %.9g", stretch.by_link ? 'M' : 'L', to.x, to.y);
        return;
    }
    int32_t down = stretch.to.row - stretch.from.row, right = stretch.to.col - stretch.from.col;
    if (right)
        svg_step(writer, down ? "l" : "h", right);
    if (down)
        svg_step(writer, right ? " " : "v", down);
}

// The rest of a <path> element that follows the route.
static void write_course(Writer *writer, const Scene *scene, double width)
{
    Point start = scene_centre(scene, scene->start);
    write_format(writer,
                 " stroke=\"%s\" stroke-width=\"%g\" stroke-linejoin=\"round\" d=\"M%.9g %.9g",
                 mark_colours[MARK_PATH], width, start.x, start.y);
    for (Stretch each = {0}; writer_ok(writer) && scene_next_stretch(scene, &each);)
        write_line_to(writer, scene, each);
    write_text(writer, "\"/>\n");
}

// The six corners of what a square covers along a line. They always run clockwise, so that where
// two such shapes overlap is filled once.
static void write_square_sweep(Writer *writer, Cell a, Cell b, int32_t size)
{
    Cell left = a.col <= b.col ? a : b, right = a.col <= b.col ? b : a;
    int32_t across = right.col - left.col, down = right.row - left.row;
    write_format(writer, "M%d %d", left.col, left.row);
    if (down >= 0)
        write_format(writer, "h%dl%d %dv%dh%dl%d %dz", size, across, down, size, -size, -across,
                     -down);
    else
        write_format(writer, "l%d %dh%dv%dl%d %dh%dz", across, down, size, size, -across, -down,
                     -size);
}

// All that a wide unit covers on its way, faintly.
static void write_sweep(Writer *writer, const Scene *scene, Unit unit)
{
    if (unit.radius > 0) {
        write_text(writer, "<path opacity=\".2\" stroke-linecap=\"round\"");
        write_course(writer, scene, 2 * unit.radius);
        return;
    }
    write_format(writer, "<path opacity=\".2\" transform=\"translate(-.5 -.5)\" fill=\"%s\" d=\"",
                 mark_colours[MARK_PATH]);
    write_square_sweep(writer, scene->start, scene->start, unit.size);
    for (Stretch each = {0}; writer_ok(writer) && scene_next_stretch(scene, &each);)
        write_square_sweep(writer, each.by_link ? each.to : each.from, each.to, unit.size);
    write_text(writer, "\"/>\n");
}

static void write_pins_at(Writer *writer, const Scene *scene, Mark mark, CellList cells,
                          double scale)
{
    for (size_t i = 0; i < cells.count && writer_ok(writer); i++)
        svg_pin(writer, mark, scene_centre(scene, cells.cells[i]), scale);
}

static void write_pins(Writer *writer, const Scene *scene, double cell)
{
    const Route *route = scene->route;
    double scale = MAX(1, SMALLEST_PIN_CELL / cell);
    if (scene->in_key[MARK_WAYPOINT])
        write_pins_at(writer, scene, MARK_WAYPOINT, scene->answer->waypoints,
                      MAX(1, SMALLEST_PLAIN_CELL / cell));
    for (uint32_t step = 1; route && step <= route->steps && writer_ok(writer); step++)
        if (route_breaks_at(scene->answer->grid, route, step))
            svg_pin(writer, MARK_BROKEN, scene_break(scene, step),
                    MAX(scene->sides ? 0.6 : 1, 0.7 * scale));
    write_pins_at(writer, scene, MARK_GOAL, scene->answer->query->goals, scale);
    svg_pin(writer, MARK_START, scene_centre(scene, scene->start), scale);
    if (route && scene->in_key[MARK_CLOSEST])
        svg_pin(writer, MARK_CLOSEST, scene_centre(scene, route->end), scale);
}

void svg_route(Writer *writer, const Scene *scene, double cell)
{
    Unit unit = scene->answer->request->movement.unit;
    if (unit_is_wide(unit))
        write_sweep(writer, scene, unit);
    write_links(writer, scene, cell);
    if (scene->in_key[MARK_PATH]) {
        write_text(writer, "<path");
        write_course(writer, scene, line_width(cell));
    }
    for (Stretch each = {0}; scene->in_key[MARK_LINK_TAKEN] && scene_next_stretch(scene, &each);)
        if (each.by_link && writer_ok(writer))
            write_link(writer, scene, MARK_LINK_TAKEN, each, cell);
    write_pins(writer, scene, cell);
}
