// Maps from the Tiled editor, in TMX or JSON.
#pragma once

#include "codec/read/reader.h"

// Whether the body is a Tiled file. A tileset or a template is too, so that read_tiled can say what
// it is.
bool is_tiled(Bytes body);

bool read_tiled(Reader *reader);
