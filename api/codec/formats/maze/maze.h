// Mazes with thin walls, drawn in posts, dashes and bars, and counted in their own cells.
//
//     +--+--+
//     |S | G|
//     +  +  +
//     |     |
//     +--+--+
#pragma once

#include "codec/read/reader.h"

// Whether the options allow a maze. They do not if a legend or terrain field makes characters
// cells.
bool may_be_maze(const ReadOptions *options);

// Whether they do, and `reader->text` begins as such a maze with inner posts does.
bool is_maze(const Reader *reader);

bool read_maze(Reader *reader);
