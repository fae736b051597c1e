// Reads a Tiled map, and the tilesets and templates that it refers to, into one model.
#pragma once

#include "codec/formats/tiled/model.h"
#include "codec/read/reader.h"

// A tile with a collision shape, or with a property that makes it a wall.
typedef struct {
    uint32_t gid;
    bool collides; // by a property
} MarkedTile;

typedef struct {
    TiledFile file;
    MarkedTile *marked; // in order of their ids
    size_t marked_count;
    TiledTileset **tilesets; // in order of their first ids
    const char *missing;     // the first tileset that could not be found, or NULL
} TiledMap;

// Loads the model into the arena's scratch; it points into `text`. A file that cannot be found is
// no fault here: whether it matters depends on the request.
bool load_tiled_map(Reader *reader, Bytes text, TiledMap *map);

// The marked tile of that id, or NULL. Every tile of a map is looked up, so the search does not
// branch.
static inline const MarkedTile *find_marked_tile(const TiledMap *map, uint32_t gid)
{
    const MarkedTile *tile = map->marked;
    for (size_t count = map->marked_count; count > 1; count -= count / 2)
        tile += tile[count / 2].gid <= gid ? count / 2 : 0;
    return map->marked_count && tile->gid == gid ? tile : NULL;
}
