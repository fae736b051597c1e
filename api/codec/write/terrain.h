// The parts of /grid's answer that `cells` cannot show. Each is left out where there is none.
#pragma once

#include "codec/request/course.h"
#include "codec/write/writer.h"

// Adds `costs`, `strengths`, `one_way` and `thin_walls` to an open object.
void write_terrain(Writer *writer, const Grid *grid, Coords coords);

// Adds `movement`: the rules in force, as a request's fields.
void write_movement(Writer *writer, const Request *request, const Course *course);
