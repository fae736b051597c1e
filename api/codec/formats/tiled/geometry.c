#include "codec/formats/tiled/geometry.h"

#include <math.h>

// Keeps a point that lies on an edge from falling off it by a rounding error.
#define NUDGE 1e-9

static Point sum(Point a, Point b)
{
    return (Point){a.x + b.x, a.y + b.y};
}

static Point scaled(Point point, double factor)
{
    return (Point){point.x * factor, point.y * factor};
}

static Point transposed_if(bool is_transposed, Point point)
{
    return is_transposed ? (Point){point.y, point.x} : point;
}

static Point rotated(Point point, double degrees)
{
    double sine = sin(degrees * M_PI / 180), cosine = cos(degrees * M_PI / 180);
    return (Point){point.x * cosine - point.y * sine, point.x * sine + point.y * cosine};
}

static double cross(Point a, Point b)
{
    return a.x * b.y - a.y * b.x;
}

// An isometric map measures along its two axes, in units of which a cell has `tileheight`.
static Point on_screen(const Geometry *geometry, Point pixels)
{
    Point tile = geometry->tile_size;
    if (!geometry->is_isometric)
        return pixels;
    return (Point){(pixels.x - pixels.y) * tile.x / (2 * tile.y), (pixels.x + pixels.y) / 2};
}

Outline outline_of(const Geometry *geometry, const TiledObject *object)
{
    Point parts[] = {object->corner, {object->span.x, 0}, {0, object->span.y}};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        parts[i] =
            rotated(object->gid ? parts[i] : on_screen(geometry, parts[i]), object->rotation);
    Point position = sum(on_screen(geometry, object->position), object->layer->offset);
    return (Outline){sum(position, parts[0]), parts[1], parts[2]};
}

// Hexagons as if their rows were the ones shifted. Tiled halves their sizes in whole pixels.
typedef struct {
    bool is_transposed;
    double width, slope, side;
} Honeycomb;

static Honeycomb honeycomb_of(const Geometry *geometry)
{
    bool is_transposed = !hex_shifts_rows(geometry->hex);
    Point tile = transposed_if(is_transposed, geometry->tile_size);
    double side = fmin(fmax(geometry->hex_side, 0), tile.y);
    return (Honeycomb){is_transposed, 2 * fmax(floor(tile.x / 2), 1),
                       fmax(floor((tile.y - side) / 2), side < 1), side};
}

static Point centre_of(const Geometry *geometry, MapCell cell)
{
    Point index = {(double)cell.col, (double)cell.row}, tile = geometry->tile_size;
    if (geometry->is_isometric)
        return on_screen(geometry, scaled(sum(index, (Point){0.5, 0.5}), tile.y));
    if (!geometry->hex)
        return (Point){(index.x + 0.5) * tile.x, (index.y + 0.5) * tile.y};
    Honeycomb comb = honeycomb_of(geometry);
    index = transposed_if(comb.is_transposed, index);
    bool shifts_odd = geometry->hex == HEX_ODD_R || geometry->hex == HEX_ODD_Q;
    bool is_shifted = ((comb.is_transposed ? cell.col : cell.row) & 1) == shifts_odd;
    Point centre = {(index.x + (is_shifted ? 1 : 0.5)) * comb.width,
                    index.y * (comb.slope + comb.side) + comb.slope + comb.side / 2};
    return transposed_if(comb.is_transposed, centre);
}

static int64_t floor_to_index(double coordinate)
{
    const double farthest = 0x1p40;
    return (int64_t)fmin(fmax(floor(coordinate + NUDGE), -farthest), farthest);
}

// The cell at a point, or among hexagons one at most a row and a column from it.
static MapCell cell_near(const Geometry *geometry, Point point)
{
    Point pitch = geometry->tile_size;
    if (geometry->hex) {
        Honeycomb comb = honeycomb_of(geometry);
        pitch = transposed_if(comb.is_transposed, (Point){comb.width, comb.slope + comb.side});
    }
    Point index = {point.x / pitch.x, point.y / pitch.y};
    if (geometry->is_isometric)
        index = (Point){index.y + index.x, index.y - index.x};
    return (MapCell){floor_to_index(index.y), floor_to_index(index.x)};
}

// As in Tiled, a point belongs to the hexagon whose centre is nearest.
MapCell cell_of_centre(const Geometry *geometry, const Outline *outline)
{
    Point point = sum(outline->corner, scaled(sum(outline->across, outline->down), 0.5));
    MapCell near = cell_near(geometry, point), nearest = near;
    double least = INFINITY;
    for (int i = 0; geometry->hex && i < 9; i++) {
        MapCell cell = {near.row + i / 3 - 1, near.col + i % 3 - 1};
        Point centre = centre_of(geometry, cell);
        double distance = hypot(centre.x - point.x, centre.y - point.y);
        if (distance < least) {
            least = distance;
            nearest = cell;
        }
    }
    return nearest;
}

MapBox box_round(const Geometry *geometry, const Outline *outline)
{
    MapBox box = EMPTY_BOX;
    for (int i = 0; i < 4; i++) {
        Point along = sum(scaled(outline->across, i & 1), scaled(outline->down, i >> 1));
        box = box_with(box, cell_near(geometry, sum(outline->corner, along)));
    }
    int64_t margin = geometry->hex != HEX_NONE;
    return box_with(box, (MapCell){box.first.row - margin, box.first.col - margin});
}

bool outline_covers(const Geometry *geometry, const Outline *outline, MapCell cell)
{
    Point offset = sum(centre_of(geometry, cell), scaled(outline->corner, -1));
    double area = cross(outline->across, outline->down);
    if (area == 0)
        return false;
    double across = cross(offset, outline->down) / area + NUDGE;
    double down = cross(outline->across, offset) / area + NUDGE;
    return across >= 0 && across < 1 && down >= 0 && down < 1;
}
