// A part of a layer, laid out as the grid has it. Two scans' patches do not line up, but their
// windows do.
#pragma once

#include "search/solvers/hadlock/scan/patches.h"

// The box's first column is the low bit.
typedef struct {
    uint64_t rows[PATCH_ROWS];
} Window;

// Reads a box that is no larger than a patch. Returns whether the layer has reached any of it.
bool window_read(Window *window, const Patches *patches, uint32_t layer, Box box);
