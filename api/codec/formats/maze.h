// Mazes with thin walls, drawn in posts, dashes and bars, and counted in their own cells.
//
//     +--+--+
//     |S | G|
//     +  +  +
//     |     |
//     +--+--+
#pragma once

#include "codec/read/reader.h"

// Whether `reader->text` begins as such a maze with inner posts does, and no legend or terrain
// field says that its characters are cells.
bool is_maze(const Reader *reader);

bool read_maze(Reader *reader);
