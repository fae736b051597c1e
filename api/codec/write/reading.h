// The answer of /grid.
#pragma once

#include "codec/request/course.h"
#include "codec/write/writer.h"

// Writes it. `query` holds the ends and the budget; an end with no cells is written as null.
void write_reading(Writer *writer, const Request *request, const Reading *reading,
                   const Course *course, const Query *query);
