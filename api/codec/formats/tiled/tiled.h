// Maps from the Tiled editor, in TMX or JSON.
#pragma once

#include "codec/read/reader.h"

// True of a tileset or a template too, so that read_tiled can say what it is.
bool is_tiled(Bytes body);

bool read_tiled(Reader *reader);
