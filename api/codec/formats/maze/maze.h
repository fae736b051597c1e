// Mazes with thin walls, drawn in posts, dashes and bars, and counted in their own cells.
//
//     +--+--+
//     |S | G|
//     +  +  +
//     |     |
//     +--+--+
#pragma once

#include "codec/read/reader.h"

// False if a legend or terrain field says that characters are cells.
bool may_be_maze(const ReadOptions *options);

// Whether it may be, and `reader->text` begins as such a maze with inner posts does.
bool is_maze(const Reader *reader);

bool read_maze(Reader *reader);
