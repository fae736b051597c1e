// Which of a Tiled map's layers hold its walls.
#pragma once

#include "codec/formats/tiled/load.h"

// Sets `is_chosen` on the layers that the request names, or else on those that the author marked,
// and on the members of such groups. Refuses one whose objects cannot be walls.
bool choose_layers(Reader *reader, const TiledMap *map, bool by_legend);

// Adds to the problem a suggestion for each layer that "layer" could name. Returns false.
bool offer_layers(Reader *reader, const TiledMap *map, bool by_legend);
