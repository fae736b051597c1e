#include "codec/formats/tiled/parser.h"

#include <math.h>
#include <stdlib.h>

#include "codec/formats/tiled/refuse.h"
#include "codec/read/lines.h"

enum { WORK_PER_NODE = 32 };

typedef enum {
    AS_TEXT,
    AS_NUMBER,
    AS_WHOLE,
    AS_COUNT,     // a whole number from 0 up
    AS_TRUTH,     // anything but true or 1 is false
    AS_SHAPE,     // the attribute's own name is kept, unless it is false
    AS_WALL_WORD, // whether a property of this name marks walls
} Type;

typedef struct {
    const char *name;
    size_t offset;
    Node node;
    Type type;
} Attribute;

#define ATTRIBUTE(node, Item, name, member, type) \
    {                                             \
        name, offsetof(Item, member), node, type  \
    }
#define OF_MAP(...) ATTRIBUTE(NODE_MAP, TiledFile, __VA_ARGS__)
#define OF_TILESET(...) ATTRIBUTE(NODE_TILESET, TiledTileset, __VA_ARGS__)
#define OF_LAYER(...) ATTRIBUTE(NODE_LAYER, TiledLayer, __VA_ARGS__)
#define OF_CHUNK(...) ATTRIBUTE(NODE_CHUNK, TiledChunk, __VA_ARGS__)
#define OF_OBJECT(...) ATTRIBUTE(NODE_OBJECT, TiledObject, __VA_ARGS__)

static const Attribute attributes[] = {
    OF_MAP("orientation", orientation, AS_TEXT),
    OF_MAP("width", width, AS_COUNT),
    OF_MAP("height", height, AS_COUNT),
    OF_MAP("tilewidth", tile_size.x, AS_NUMBER),
    OF_MAP("tileheight", tile_size.y, AS_NUMBER),
    OF_MAP("hexsidelength", hex_side, AS_NUMBER),
    OF_MAP("staggeraxis", stagger_axis, AS_TEXT),
    OF_MAP("staggerindex", stagger_index, AS_TEXT),
    OF_MAP("infinite", infinite, AS_TRUTH),
    OF_TILESET("firstgid", first_gid, AS_COUNT),
    OF_TILESET("source", source, AS_TEXT),
    OF_TILESET("objectalignment", alignment, AS_TEXT),
    OF_TILESET("tilewidth", tile_size.x, AS_NUMBER),
    OF_TILESET("tileheight", tile_size.y, AS_NUMBER),
    ATTRIBUTE(NODE_TILE, TiledTile, "id", id, AS_COUNT),
    OF_LAYER("name", name, AS_TEXT),
    OF_LAYER("type", type, AS_TEXT),
    OF_LAYER("width", whole.width, AS_COUNT),
    OF_LAYER("height", whole.height, AS_COUNT),
    OF_LAYER("offsetx", offset.x, AS_NUMBER),
    OF_LAYER("offsety", offset.y, AS_NUMBER),
    OF_LAYER("encoding", encoding, AS_TEXT),
    OF_LAYER("compression", compression, AS_TEXT),
    ATTRIBUTE(NODE_DATA, TiledLayer, "encoding", encoding, AS_TEXT),
    ATTRIBUTE(NODE_DATA, TiledLayer, "compression", compression, AS_TEXT),
    OF_CHUNK("x", x, AS_WHOLE),
    OF_CHUNK("y", y, AS_WHOLE),
    OF_CHUNK("width", width, AS_COUNT),
    OF_CHUNK("height", height, AS_COUNT),
    OF_OBJECT("name", name, AS_TEXT),
    OF_OBJECT("template", template_file, AS_TEXT),
    OF_OBJECT("gid", gid, AS_WHOLE),
    OF_OBJECT("x", position.x, AS_NUMBER),
    OF_OBJECT("y", position.y, AS_NUMBER),
    OF_OBJECT("width", size.x, AS_NUMBER),
    OF_OBJECT("height", size.y, AS_NUMBER),
    OF_OBJECT("rotation", rotation, AS_NUMBER),
    OF_OBJECT("capsule", shape, AS_SHAPE),
    OF_OBJECT("ellipse", shape, AS_SHAPE),
    OF_OBJECT("point", shape, AS_SHAPE),
    OF_OBJECT("polygon", shape, AS_SHAPE),
    OF_OBJECT("polyline", shape, AS_SHAPE),
    OF_OBJECT("text", shape, AS_SHAPE),
    ATTRIBUTE(NODE_POINT, Point, "x", x, AS_NUMBER),
    ATTRIBUTE(NODE_POINT, Point, "y", y, AS_NUMBER),
    ATTRIBUTE(NODE_PROPERTY, TiledProperty, "name", marks_walls, AS_WALL_WORD),
    ATTRIBUTE(NODE_PROPERTY, TiledProperty, "value", is_true, AS_TRUTH),
};

static bool set_text(TiledParser *parser, Bytes value, const char **text)
{
    if (contains(value, '\0'))
        return refuse_in_file(parser->reader, PROBLEM_INVALID_GRID, parser->file, parser->at,
                              "the text \"%s\" holds a NUL character. Remove it.",
                              excerpt(value).text);
    if (value.length > MAX_TILED_NAME)
        return refuse_in_file(parser->reader, PROBLEM_REQUEST_TOO_LARGE, parser->file, parser->at,
                              "the name \"%s\" is longer than %d bytes. Shorten it.",
                              excerpt(value).text, MAX_TILED_NAME);
    char *copy = ARENA_SCRATCH(parser->reader->arena, char, value.length + 1);
    if (!copy)
        return refuse_for_memory(parser->reader);
    *(char *)mempcpy(copy, value.data, value.length) = '\0';
    *text = copy;
    return true;
}

// Nothing in Tiled is wider than 32 bits, so no sum or product of these can overflow.
static bool set_number(TiledParser *parser, const Attribute *attribute, Bytes value, void *member)
{
    static const char *const expected[] = {[AS_NUMBER] = "a number of ordinary size",
                                           [AS_WHOLE] = "a whole number of 32 bits",
                                           [AS_COUNT] = "a whole number of 32 bits, from 0 up"};
    char text[64] = {0}, *end;
    memcpy(text, value.data, MIN(value.length, sizeof text - 1));
    double number = strtod(text, &end);
    Type type = attribute->type;
    bool is_valid = value.length && (size_t)(end - text) == value.length &&
                    fabs(number) <= UINT32_MAX && (type == AS_NUMBER || number == floor(number)) &&
                    (type != AS_COUNT || number >= 0);
    if (!is_valid)
        return refuse_in_file(parser->reader, PROBLEM_INVALID_GRID, parser->file, parser->at,
                              "\"%s\" must be %s, not \"%s\".", attribute->name, expected[type],
                              excerpt(value).text);
    if (type == AS_NUMBER)
        *(double *)member = number;
    else
        *(int64_t *)member = (int64_t)number;
    return true;
}

static bool set(TiledParser *parser, const Attribute *attribute, Bytes value)
{
    void *member = (char *)parser->open[parser->depth].item + attribute->offset;
    switch (attribute->type) {
    case AS_TEXT:
        return set_text(parser, value, member);
    case AS_TRUTH:
        *(bool *)member = bytes_equal_any_case(value, "true") || bytes_equal_any_case(value, "1");
        return true;
    case AS_SHAPE:
        if (!bytes_equal_any_case(value, "false"))
            *(const char **)member = attribute->name;
        return true;
    case AS_WALL_WORD:
        *(bool *)member =
            bytes_equal_any_case(value, "collides") || bytes_equal_any_case(value, "collidable") ||
            bytes_equal_any_case(value, "solid") || bytes_equal_any_case(value, "ge_collide");
        return true;
    default:
        return set_number(parser, attribute, value, member);
    }
}

bool parser_set(TiledParser *parser, Bytes name, Bytes value)
{
    for (size_t i = 0; i < COUNT_OF(attributes); i++)
        if (attributes[i].node == parser_node(parser) && bytes_equal(name, attributes[i].name))
            return set(parser, &attributes[i], value);
    return true;
}

static void *new_item(TiledParser *parser, OpenNode *open, size_t size)
{
    open->item = arena_scratch(parser->reader->arena, 1, size);
    if (!open->item)
        refuse_for_memory(parser->reader);
    return open->item;
}

static bool open_tileset(TiledParser *parser, OpenNode *open)
{
    if (++parser->file->tileset_count > MAX_TILED_PARTS)
        return refuse_too_many(parser->reader, MAX_TILED_PARTS, "tilesets");
    TiledTileset *tileset = new_item(parser, open, sizeof *tileset);
    if (!tileset)
        return false;
    *tileset = (TiledTileset){.first_gid = 1};
    *parser->tileset_end = tileset;
    parser->tileset_end = &tileset->next;
    return true;
}

// The item of the node that holds the open one, if that node is a layer.
static TiledLayer *layer_round(const OpenNode *open)
{
    return open[-1].node == NODE_LAYER || open[-1].node == NODE_DATA ? open[-1].item : NULL;
}

static bool open_layer(TiledParser *parser, OpenNode *open)
{
    if (++parser->file->layer_count > MAX_TILED_PARTS)
        return refuse_too_many(parser->reader, MAX_TILED_PARTS, "layers");
    TiledLayer *layer = new_item(parser, open, sizeof *layer);
    if (!layer)
        return false;
    *layer = (TiledLayer){.group = layer_round(open), .name = "", .whole.at = parser->at};
    open->collides = &layer->collides;
    *parser->layer_end = layer;
    parser->layer_end = &layer->next;
    return true;
}

static bool open_chunk(TiledParser *parser, OpenNode *open)
{
    TiledLayer *layer = layer_round(open);
    TiledChunk *chunk = new_item(parser, open, sizeof *chunk);
    if (!chunk)
        return false;
    *chunk = (TiledChunk){.next = layer->chunks, .at = parser->at, .data = bytes_of("")};
    layer->chunks = chunk;
    return true;
}

static bool open_object(TiledParser *parser, OpenNode *open)
{
    if (parser->file->object_count == MAX_TILED_ITEMS)
        return refuse_too_many(parser->reader, MAX_TILED_ITEMS, "objects");
    TiledObject *object = new_item(parser, open, sizeof *object);
    if (!object)
        return false;
    *object = (TiledObject){.at = parser->at,
                            .index = parser->file->object_count++,
                            .layer = layer_round(open),
                            .size = {NAN, NAN},
                            .rotation = NAN};
    TiledLayer *layer = object->layer; // a template's object has none
    if (layer) {
        *(layer->objects ? &layer->last_object->next_in_layer : &layer->objects) = object;
        layer->last_object = object;
    }
    *parser->object_end = object;
    parser->object_end = &object->next;
    return true;
}

static bool open_item(TiledParser *parser, OpenNode *open)
{
    switch (open->node) {
    case NODE_TILESET:
        return open_tileset(parser, open);
    case NODE_LAYER:
        return open_layer(parser, open);
    case NODE_CHUNK:
        return open_chunk(parser, open);
    case NODE_OBJECT:
        return open_object(parser, open);
    case NODE_TILE:
        parser->tile = (TiledTile){0};
        *open = (OpenNode){NODE_TILE, &parser->tile, &parser->tile.collides};
        return true;
    case NODE_TILE_SHAPE:
        parser->tile.has_shape = true;
        return true;
    case NODE_POINT:
        parser->point = (Point){0};
        open->item = &parser->point;
        return true;
    case NODE_PROPERTY:
        parser->property = (TiledProperty){0};
        open->item = &parser->property;
        return true;
    default:
        return true;
    }
}

bool parser_open(TiledParser *parser, Node node)
{
    if (parser->depth == MAX_TILED_DEPTH)
        return refuse_in_file(parser->reader, PROBLEM_REQUEST_TOO_LARGE, parser->file, parser->at,
                              "the nesting is more than %d deep. Use fewer groups within groups.",
                              MAX_TILED_DEPTH);
    OpenNode *open = &parser->open[++parser->depth];
    *open = open[-1];
    open->node = node;
    return spend_or_fail(parser->reader->meter, WORK_PER_NODE, parser->reader->problem) &&
           open_item(parser, open);
}

static bool keep_tile(TiledParser *parser, TiledTileset *tileset)
{
    TiledTile *tile = ARENA_SCRATCH(parser->reader->arena, TiledTile, 1);
    if (!tile)
        return refuse_for_memory(parser->reader);
    *tile = parser->tile;
    tile->next = tileset->tiles;
    tileset->tiles = tile;
    parser->file->marked_tile_count++;
    return true;
}

static void stretch(double *corner, double *size, double to, bool is_first)
{
    double far = is_first ? to : fmax(*corner + *size, to);
    *corner = is_first ? to : fmin(*corner, to);
    *size = far - *corner;
}

bool parser_close(TiledParser *parser)
{
    const OpenNode *open = &parser->open[parser->depth--];
    if (open->node == NODE_PROPERTY)
        *open->collides |= parser->property.marks_walls && parser->property.is_true;
    if (open->node == NODE_POINT) {
        TiledObject *object = open[-1].item;
        bool is_first = !object->has_points;
        stretch(&object->corner.x, &object->span.x, parser->point.x, is_first);
        stretch(&object->corner.y, &object->span.y, parser->point.y, is_first);
        object->has_points = true;
    }
    bool is_marked_tile =
        open->node == NODE_TILE && (parser->tile.collides || parser->tile.has_shape);
    return !is_marked_tile || keep_tile(parser, open[-1].item);
}

TiledChunk *parser_chunk(TiledParser *parser)
{
    const OpenNode *open = &parser->open[parser->depth];
    if (open->node == NODE_LAYER || open->node == NODE_DATA)
        return &((TiledLayer *)open->item)->whole;
    return open->node == NODE_CHUNK ? open->item : NULL;
}

void parser_begin(TiledParser *parser, Reader *reader, TiledFile *file)
{
    *parser = (TiledParser){.reader = reader,
                            .file = file,
                            .at = file->text.data,
                            .open[0] = {.node = NODE_FILE, .item = file},
                            .tileset_end = &file->tilesets,
                            .layer_end = &file->layers,
                            .object_end = &file->objects};
}
