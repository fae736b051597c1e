// Tells the files of the Tiled editor from others, and from each other, without parsing them.
#pragma once

#include "base/bytes.h"

typedef enum {
    TILED_NONE,
    TILED_MAP,
    TILED_TILESET,
    TILED_TEMPLATE, // of an object
} TiledKind;

// Which kind of Tiled file the text is. It is XML or JSON in UTF-8, may be cut short, and is
// followed by BUFFER_SLACK readable bytes. A JSON request is told by its "grid" key, and its grid
// is not read.
TiledKind tiled_kind(Bytes text);

// Whether the file is one that maps refer to, and no map itself.
static inline bool is_tiled_companion(Bytes text)
{
    return tiled_kind(text) >= TILED_TILESET;
}
