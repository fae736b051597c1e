// What a Tiled file says, whether it was XML or JSON, as far as a grid needs it.
//
// Members are named for Tiled's attributes. A text that the file does not give is NULL. Tiles stay
// encoded until they are painted, so only one chunk is ever unpacked at a time.
#pragma once

#include <stdint.h>

#include "base/bytes.h"

// A global tile id's top four bits say how the tile is flipped. 0 is no tile.
#define TILE_ID_MASK UINT32_C(0x0fffffff)

typedef struct {
    double x, y;
} Point;

// A tile that its tileset marks as a wall, in either way.
typedef struct TiledTile {
    struct TiledTile *next;
    int64_t id; // within the tileset
    bool collides;
    bool has_shape;
} TiledTile;

typedef struct TiledTileset {
    struct TiledTileset *next;
    int64_t first_gid;
    const char *source;
    const char *alignment;
    Point tile_size;
    TiledTile *tiles;
} TiledTileset;

// A rectangle of tiles: all of a layer, or in an infinite map a part.
typedef struct TiledChunk {
    struct TiledChunk *next;
    const char *at; // in the file
    int64_t x, y, width, height;
    Bytes data;
} TiledChunk;

typedef struct TiledLayer {
    struct TiledLayer *next; // the one drawn above it. A group comes before its members
    const struct TiledLayer *group;
    const char *name;
    const char *type;
    const char *encoding, *compression;
    Point offset; // in pixels; once the map is loaded, with those of its groups
    TiledChunk whole;
    TiledChunk *chunks;
    struct TiledObject *objects, *last_object;
    const struct TiledObject *odd_object; // the first that cannot be a wall, once the map is loaded
    bool collides;
    bool is_chosen; // to give the walls
} TiledLayer;

typedef struct TiledObject {
    struct TiledObject *next, *next_in_layer;
    const char *at; // in the file
    size_t index;   // in the file's order
    TiledLayer *layer;
    const char *name;
    const char *template_file; // once the map is loaded, only if it could not be found
    const char *shape;         // NULL for a rectangle or a tile
    int64_t gid;
    Point position;
    Point size;      // this and `rotation` are NAN if not given, until the map is loaded
    double rotation; // in degrees, clockwise round `position`

    // The box round it, from `position` and before it is rotated: at first that of its points.
    Point corner, span;
    bool has_points;
} TiledObject;

typedef struct {
    Bytes text;
    const char *name; // as the map refers to it; NULL for the map

    const char *orientation, *stagger_axis, *stagger_index;
    int64_t width, height;
    Point tile_size;
    double hex_side;
    bool infinite;

    TiledTileset *tilesets;
    TiledLayer *layers;
    TiledObject *objects;
    size_t tileset_count, layer_count, object_count, marked_tile_count;
} TiledFile;

static inline bool has_content(const TiledLayer *layer)
{
    return layer->chunks || layer->objects;
}

static inline bool text_is(const char *text, const char *word)
{
    return text && strcmp(text, word) == 0;
}
