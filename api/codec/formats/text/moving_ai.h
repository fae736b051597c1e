// Moving AI maps: "type octile", "height N", "width M" and "map", then rows of characters.
#pragma once

#include "codec/read/reader.h"

// Whether the text begins with such a header.
bool is_moving_ai(const Reader *reader);
bool read_moving_ai(Reader *reader);
