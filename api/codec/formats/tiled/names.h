// Keeps the names of a Tiled map's layers and objects in the reading.
#pragma once

#include "codec/formats/tiled/canvas.h"

bool keep_layer_names(Reader *reader, const TiledMap *map);

// Lists the cell of each named object. One is left out if its centre is off the grid, or unknown
// for want of its template.
bool keep_object_names(const Canvas *canvas);
