// The parts of an SVG picture: svg.c lays out the page, and has the ground and the route drawn.
//
// The map is drawn in units of one cell, with the top left cell's centre at 0, 0. `cell` is that
// unit in pixels. No user's text is in the picture.
#pragma once

#include "codec/write/scene.h"

// In pixels. Below this, cells are too small to count, and the path stops getting thinner.
enum { SMALLEST_PLAIN_CELL = 10 };

// The distance between two rows of hexagons that are 1 wide.
#define HEX_PITCH 0.8660254037844386

typedef struct {
    double x, y;
} Point;

typedef struct {
    const char *colour;
    const char *pin; // drawn in a cell from -0.5 to 0.5, so that colour is not the only cue
} SvgLook;

extern const SvgLook svg_looks[MARK_COUNT];

static inline Point svg_centre(const Scene *scene, Cell cell)
{
    if (scene_hex(scene) == HEX_NONE)
        return (Point){cell.col, cell.row};
    double shift = scene_is_shifted(scene, cell) ? 0.5 : 0;
    return hex_shifts_rows(scene_hex(scene)) ? (Point){cell.col + shift, cell.row * HEX_PITCH}
                                             : (Point){cell.col * HEX_PITCH, cell.row + shift};
}

// A path command with one number.
void svg_step(Writer *writer, const char *command, int64_t number);

void svg_pin(Writer *writer, Mark mark, Point at, double scale);

void svg_ground(Writer *writer, const Scene *scene, double cell);
void svg_route(Writer *writer, const Scene *scene, double cell);
