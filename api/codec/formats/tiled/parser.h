// Builds the model from what the XML and JSON readers find in a file: nodes that open and close,
// and their attributes, which may come in any order.
#pragma once

#include "codec/formats/tiled/model.h"
#include "codec/read/reader.h"

typedef enum {
    NODE_SKIPPED,
    NODE_FILE,
    NODE_MAP,
    NODE_TEMPLATE,
    NODE_TILESET,
    NODE_TILE,
    NODE_TILE_SHAPES,
    NODE_TILE_SHAPE,
    NODE_LAYER, // of any kind, or a group
    NODE_DATA,
    NODE_CHUNK,
    NODE_CELL,
    NODE_OBJECT,
    NODE_OUTLINE,
    NODE_POINT,
    NODE_PROPERTIES,
    NODE_PROPERTY,
} Node;

typedef struct {
    Node node;
    void *item; // its part of the model; a node that has none shares its parent's
    bool *collides;
} OpenNode;

typedef struct {
    bool marks_walls; // by its name
    bool is_true;
} TiledProperty;

typedef struct {
    Reader *reader;
    TiledFile *file;
    const char *at; // where the XML or JSON reader is
    OpenNode open[MAX_TILED_DEPTH + 1];
    size_t depth;

    TiledTileset **tileset_end;
    TiledLayer **layer_end;
    TiledObject **object_end;
    TiledTile tile;
    TiledProperty property;
    Point point;
} TiledParser;

void parser_begin(TiledParser *parser, Reader *reader, TiledFile *file);
bool parser_open(TiledParser *parser, Node node);
bool parser_close(TiledParser *parser);

// Gives the open node an attribute. One that a grid does not need is passed over.
bool parser_set(TiledParser *parser, Bytes name, Bytes value);

// The chunk that the open node's tiles belong to, or NULL if it holds none.
TiledChunk *parser_chunk(TiledParser *parser);

static inline Node parser_node(const TiledParser *parser)
{
    return parser->open[parser->depth].node;
}

// Read `parser->file->text` into the model, which lives in the arena's scratch.
bool parse_tiled_xml(TiledParser *parser);
bool parse_tiled_json(TiledParser *parser, Node root); // JSON need not say what its root is
