// Tells the reader which values' cells a request needs listed.
#pragma once

#include "codec/request/request.h"

// Puts the values of positions and of one-way cells among the legend's sought values. Call it once
// all fields are read, so that a position of the body's that an option replaced opens nothing.
bool seek_values(Request *request, const PositionReader *reader, Problem *problem);
