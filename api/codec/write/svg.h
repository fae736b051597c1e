// The parts of an SVG picture: svg.c lays out the page, and has the ground and the route drawn.
//
// The map is drawn in units of one cell, with the top left cell's centre at 0, 0. `cell` is that
// unit in pixels. No user's text is in the picture.
#pragma once

#include "codec/write/scene.h"

// In pixels. Below this, cells are too small to count, and the path stops getting thinner.
enum { SMALLEST_PLAIN_CELL = 10 };

// Each is drawn in a cell from -0.5 to 0.5, so that colour is not the only cue. NULL for the ground
// and the path.
extern const char *const svg_pins[MARK_COUNT];

// A path command with one number.
void svg_step(Writer *writer, const char *command, int64_t number);

void svg_pin(Writer *writer, Mark mark, Point at, double scale);

void svg_ground(Writer *writer, const Scene *scene, double cell);
void svg_route(Writer *writer, const Scene *scene, double cell);
