// Moving AI maps: "type octile", "height N", "width M" and "map", then rows of characters.
#pragma once

#include "codec/read/reader.h"

bool is_map(const Reader *reader);
bool read_map(Reader *reader);
