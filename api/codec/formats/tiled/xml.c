// TMX, TSX and TX files, through expat.
#include <expat.h>

#include "codec/formats/tiled/parser.h"
#include "codec/formats/tiled/refuse.h"
#include "codec/read/json_scan.h"

enum { SMALLEST_PIECE = 16 * 1024, LARGEST_PIECE = 1 << 30 };

static const struct {
    const char *name;
    Node parent, node;
} elements[] = {
    {"tile", NODE_DATA, NODE_CELL},
    {"tile", NODE_CHUNK, NODE_CELL},
    {"map", NODE_FILE, NODE_MAP},
    {"tileset", NODE_FILE, NODE_TILESET},
    {"template", NODE_FILE, NODE_TEMPLATE},
    {"tileset", NODE_TEMPLATE, NODE_TILESET},
    {"object", NODE_TEMPLATE, NODE_OBJECT},
    {"tileset", NODE_MAP, NODE_TILESET},
    {"layer", NODE_MAP, NODE_LAYER},
    {"objectgroup", NODE_MAP, NODE_LAYER},
    {"group", NODE_MAP, NODE_LAYER},
    {"tile", NODE_TILESET, NODE_TILE},
    {"properties", NODE_TILE, NODE_PROPERTIES},
    {"objectgroup", NODE_TILE, NODE_TILE_SHAPES},
    {"object", NODE_TILE_SHAPES, NODE_TILE_SHAPE},
    {"layer", NODE_LAYER, NODE_LAYER},
    {"objectgroup", NODE_LAYER, NODE_LAYER},
    {"group", NODE_LAYER, NODE_LAYER},
    {"properties", NODE_LAYER, NODE_PROPERTIES},
    {"data", NODE_LAYER, NODE_DATA},
    {"object", NODE_LAYER, NODE_OBJECT},
    {"chunk", NODE_DATA, NODE_CHUNK},
    {"capsule", NODE_OBJECT, NODE_OUTLINE},
    {"ellipse", NODE_OBJECT, NODE_OUTLINE},
    {"point", NODE_OBJECT, NODE_OUTLINE},
    {"polygon", NODE_OBJECT, NODE_OUTLINE},
    {"polyline", NODE_OBJECT, NODE_OUTLINE},
    {"text", NODE_OBJECT, NODE_OUTLINE},
    {"property", NODE_PROPERTIES, NODE_PROPERTY},
};

typedef struct {
    TiledParser *parser;
    XML_Parser expat;
    Bytes text;  // without space before the declaration, which XML forbids and pasting adds
    bool failed; // expat may call a handler or two after it is told to stop

    // The text of all chunks, one after another. It is never longer than the file.
    char *tiles;
    size_t tiles_length;
} XmlReader;

// expat's allocator takes no context.
static _Thread_local Arena *expat_arena;

typedef struct {
    _Alignas(max_align_t) size_t size;
} BlockHeader;

static void *allocate(size_t size)
{
    BlockHeader *header = arena_scratch(expat_arena, 1, sizeof *header + size);
    if (!header)
        return NULL;
    header->size = size;
    return header + 1;
}

static void *reallocate(void *old, size_t size)
{
    void *block = allocate(size);
    return block && old ? memcpy(block, old, MIN(((BlockHeader *)old)[-1].size, size)) : block;
}

static void release(void *block)
{
    (void)block;
}

static void note_place(XmlReader *xml)
{
    XML_Index index = XML_GetCurrentByteIndex(xml->expat);
    Bytes text = xml->text;
    if (index >= 0)
        xml->parser->at = text.data + MIN((size_t)index, text.length);
}

static void go_on_if(XmlReader *xml, bool is_well)
{
    xml->failed = !is_well;
    if (!is_well)
        XML_StopParser(xml->expat, XML_FALSE);
}

static bool begin_tiles(XmlReader *xml)
{
    TiledParser *parser = xml->parser;
    if (!xml->tiles)
        xml->tiles = ARENA_SCRATCH(parser->reader->arena, char, parser->file->text.length);
    if (!xml->tiles)
        return refuse_for_memory(parser->reader);
    parser_chunk(parser)->data = (Bytes){xml->tiles + xml->tiles_length, 0};
    return true;
}

// What follows a chunk within <data> belongs to none.
static void add_tiles(XmlReader *xml, Bytes text)
{
    Node node = parser_node(xml->parser);
    if (node != NODE_DATA && node != NODE_CHUNK)
        return;
    Bytes *data = &parser_chunk(xml->parser)->data;
    if (bytes_end(*data) != xml->tiles + xml->tiles_length)
        return;
    memcpy(xml->tiles + xml->tiles_length, text.data, text.length);
    xml->tiles_length += text.length;
    data->length += text.length;
}

static Bytes attribute_or(const char **attributes, const char *name, const char *otherwise)
{
    while (*attributes && strcmp(*attributes, name) != 0)
        attributes += 2;
    return bytes_of(*attributes ? attributes[1] : otherwise);
}

// Reads "x,y x,y".
static bool add_points(TiledParser *parser, const char *at)
{
    while (*(at += strspn(at, " "))) {
        Bytes x = {at, strcspn(at, ", ")};
        at = bytes_end(x) + (*bytes_end(x) == ',');
        Bytes y = {at, strcspn(at, " ")};
        at = bytes_end(y);
        if (!parser_open(parser, NODE_POINT) || !parser_set(parser, bytes_of("x"), x) ||
            !parser_set(parser, bytes_of("y"), y) || !parser_close(parser))
            return false;
    }
    return true;
}

static Node node_of(Node parent, const char *name)
{
    for (size_t i = 0; i < COUNT_OF(elements); i++)
        if (elements[i].parent == parent && strcmp(elements[i].name, name) == 0)
            return elements[i].node;
    return NODE_SKIPPED;
}

static bool open_element(XmlReader *xml, const char *name, const char **attributes)
{
    TiledParser *parser = xml->parser;
    Node node = node_of(parser_node(parser), name);
    if (node == NODE_CELL) { // these become CSV
        add_tiles(xml, attribute_or(attributes, "gid", "0"));
        add_tiles(xml, bytes_of(","));
        return parser_open(parser, node);
    }
    if (node == NODE_OUTLINE)
        return parser_set(parser, bytes_of(name), bytes_of("true")) &&
               add_points(parser, attribute_or(attributes, "points", "").data) &&
               parser_open(parser, node);
    if (!parser_open(parser, node))
        return false;
    for (; *attributes; attributes += 2)
        if (!parser_set(parser, bytes_of(attributes[0]), bytes_of(attributes[1])))
            return false;
    return (node != NODE_DATA && node != NODE_CHUNK) || begin_tiles(xml);
}

static void on_start(void *context, const char *name, const char **attributes)
{
    XmlReader *xml = context;
    note_place(xml);
    if (!xml->failed)
        go_on_if(xml, open_element(xml, name, attributes));
}

static void on_end(void *context, const char *name)
{
    XmlReader *xml = context;
    (void)name;
    if (!xml->failed)
        go_on_if(xml, parser_close(xml->parser));
}

static void on_text(void *context, const char *text, int length)
{
    XmlReader *xml = context;
    if (!xml->failed)
        add_tiles(xml, (Bytes){text, (size_t)length});
}

static void refuse_entities(XmlReader *xml, const char *fault)
{
    TiledParser *parser = xml->parser;
    note_place(xml);
    go_on_if(xml, refuse_in_file(parser->reader, PROBLEM_MALFORMED_BODY, parser->file, parser->at,
                                 "%s, and entities are never expanded. Save the file again from "
                                 "Tiled, which writes none.",
                                 fault));
}

// Only here could an entity be declared, since expat does not fetch the DTD that old maps name.
static void on_doctype(void *xml, const char *name, const char *system_id, const char *public_id,
                       int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    if (has_declarations)
        refuse_entities(xml, "the DOCTYPE has declarations of its own");
}

static void on_unknown_entity(void *xml, const char *name, int is_parameter)
{
    (void)name, (void)is_parameter;
    refuse_entities(xml, "there is a reference to an entity");
}

static bool refuse_syntax(XmlReader *xml)
{
    TiledParser *parser = xml->parser;
    enum XML_Error error = XML_GetErrorCode(xml->expat);
    if (error == XML_ERROR_NO_MEMORY)
        return refuse_for_memory(parser->reader);
    note_place(xml);
    if (error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
        error == XML_ERROR_PARTIAL_CHAR || error == XML_ERROR_UNCLOSED_CDATA_SECTION)
        return refuse_in_file(parser->reader, PROBLEM_MALFORMED_BODY, parser->file, parser->at,
                              "the XML is cut short. Send the whole file.");
    return refuse_in_file(parser->reader, PROBLEM_MALFORMED_BODY, parser->file, parser->at,
                          "the XML is not valid: %s. Save it again from Tiled.",
                          XML_ErrorString(error));
}

// expat copies what it is given, so it gets pieces. It starts an unfinished token again with each,
// so a piece is at least as long as that token: the time stays linear.
static bool feed(XmlReader *xml)
{
    Reader *reader = xml->parser->reader;
    for (const char *at = xml->text.data, *end = bytes_end(xml->text);;) {
        note_place(xml);
        size_t unfinished = MIN((size_t)(at - xml->parser->at), (size_t)LARGEST_PIECE);
        size_t piece = MIN(MAX(unfinished, (size_t)SMALLEST_PIECE), (size_t)(end - at));
        if (XML_Parse(xml->expat, at, (int)piece, piece == 0) != XML_STATUS_OK)
            return !xml->failed && refuse_syntax(xml);
        if (piece == 0)
            return true;
        if (!spend_or_fail(reader->meter, piece, reader->problem))
            return false;
        at += piece;
    }
}

// Dropping the scratch stands for XML_ParserFree.
bool parse_tiled_xml(TiledParser *parser)
{
    static const XML_Memory_Handling_Suite in_arena = {allocate, reallocate, release};
    expat_arena = parser->reader->arena;
    XmlReader xml = {.parser = parser, .expat = XML_ParserCreate_MM("UTF-8", &in_arena, NULL)};
    if (!xml.expat)
        return refuse_for_memory(parser->reader);
    XML_SetUserData(xml.expat, &xml);
    XML_SetElementHandler(xml.expat, on_start, on_end);
    XML_SetCharacterDataHandler(xml.expat, on_text);
    XML_SetStartDoctypeDeclHandler(xml.expat, on_doctype);
    XML_SetSkippedEntityHandler(xml.expat, on_unknown_entity);
    const char *end = bytes_end(parser->file->text);
    parser->at = json_skip_space(parser->at, end);
    xml.text = bytes_between(parser->at, end);
    return feed(&xml);
}
