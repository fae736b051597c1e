// Tiled's JSON, walked in place. Nothing becomes a tree, and what a grid does not need is skimmed.
#include "codec/formats/tiled/parser.h"
#include "codec/formats/tiled/refuse.h"
#include "codec/read/decimal.h"
#include "codec/read/json_scan.h"
#include "codec/read/lines.h"

enum { WORK_PER_MEMBER = 16 };

// How a member holds nodes when it is an object. A list always holds one in each item.
typedef enum {
    HOLDS_ONE,
    // Before Tiled 1.2:
    HOLDS_TILES,           // {"7": {"objectgroup": …}}
    HOLDS_TILE_PROPERTIES, // {"7": {"collides": true}}
    HOLDS_PROPERTIES,      // {"collides": true}
} Holding;

typedef struct {
    const char *key;
    Node parent, node;
    Holding holding;
} Member;

static const Member members[] = {
    {"tilesets", NODE_MAP, NODE_TILESET, HOLDS_ONE},
    {"layers", NODE_MAP, NODE_LAYER, HOLDS_ONE},
    {"tileset", NODE_TEMPLATE, NODE_TILESET, HOLDS_ONE},
    {"object", NODE_TEMPLATE, NODE_OBJECT, HOLDS_ONE},
    {"tiles", NODE_TILESET, NODE_TILE, HOLDS_TILES},
    {"tileproperties", NODE_TILESET, NODE_TILE, HOLDS_TILE_PROPERTIES},
    {"properties", NODE_TILE, NODE_PROPERTY, HOLDS_PROPERTIES},
    {"objectgroup", NODE_TILE, NODE_TILE_SHAPES, HOLDS_ONE},
    {"objects", NODE_TILE_SHAPES, NODE_TILE_SHAPE, HOLDS_ONE},
    {"layers", NODE_LAYER, NODE_LAYER, HOLDS_ONE},
    {"properties", NODE_LAYER, NODE_PROPERTY, HOLDS_PROPERTIES},
    {"chunks", NODE_LAYER, NODE_CHUNK, HOLDS_ONE},
    {"objects", NODE_LAYER, NODE_OBJECT, HOLDS_ONE},
    {"polygon", NODE_OBJECT, NODE_POINT, HOLDS_ONE},
    {"polyline", NODE_OBJECT, NODE_POINT, HOLDS_ONE},
};

// Reads the value of the member `key`.
typedef bool MemberReader(TiledParser *parser, Bytes key);

static const char *end_of(const TiledParser *parser)
{
    return bytes_end(parser->file->text);
}

static bool take(TiledParser *parser, char expected)
{
    return json_take(&parser->at, end_of(parser), expected);
}

static char peek(TiledParser *parser)
{
    parser->at = json_skip_space(parser->at, end_of(parser));
    return (char)(parser->at < end_of(parser) ? *parser->at : 0);
}

static bool refuse_syntax(TiledParser *parser, const char *fault)
{
    bool has_ended = json_skip_space(parser->at, end_of(parser)) == end_of(parser);
    return refuse_in_file(parser->reader, PROBLEM_MALFORMED_BODY, parser->file, parser->at,
                          has_ended ? "the JSON is cut short: %s. Send the whole file."
                                    : "the JSON is not valid: %s. Save it again from Tiled.",
                          fault);
}

// Finds the end of a string, a list or an object.
static bool skim(TiledParser *parser, Bytes *inside)
{
    const char *end = json_skim(parser->at, end_of(parser));
    if (!end)
        return refuse_in_file(parser->reader, PROBLEM_MALFORMED_BODY, parser->file, parser->at,
                              "the %c is never closed: the JSON may be cut short. Send the whole "
                              "file.",
                              *parser->at);
    *inside = bytes_between(parser->at + 1, end - 1);
    parser->at = end;
    return true;
}

static bool unescape(TiledParser *parser, Bytes *text)
{
    char *copy = ARENA_SCRATCH(parser->reader->arena, char, text->length + UTF8_MAX_LENGTH);
    if (!copy)
        return refuse_for_memory(parser->reader);
    char *out = copy;
    const char *stop = json_unescape(text->data, bytes_end(*text), &out);
    if (stop != bytes_end(*text)) {
        parser->at = stop;
        return refuse_syntax(parser, "a string holds a bad escape or character");
    }
    *text = bytes_between(copy, out);
    return true;
}

static bool read_string(TiledParser *parser, Bytes *text)
{
    return skim(parser, text) && (!contains(*text, '\\') || unescape(parser, text));
}

// A string comes without its quotes and escapes. A list or an object is passed over, and comes as
// its opening bracket.
static bool read_value(TiledParser *parser, Bytes *value)
{
    static const char *const literals[] = {"true", "false", "null"};
    char first = peek(parser);
    *value = (Bytes){parser->at, 1};
    if (first == '"')
        return read_string(parser, value);
    if (first == '[' || first == '{')
        return skim(parser, &(Bytes){0});
    const char *end = decimal_scan(parser->at, end_of(parser), &(Decimal){0});
    for (size_t i = 0; !end && i < COUNT_OF(literals); i++)
        if (bytes_start_with(bytes_between(parser->at, end_of(parser)), literals[i]))
            end = parser->at + strlen(literals[i]);
    if (!end)
        return refuse_syntax(parser, "a value is missing");
    *value = bytes_between(parser->at, end);
    parser->at = end;
    return true;
}

static bool read_attribute(TiledParser *parser, Bytes key)
{
    bool is_null = peek(parser) == 'n';
    Bytes value;
    return read_value(parser, &value) && (is_null || parser_set(parser, key, value));
}

static bool read_members(TiledParser *parser, MemberReader *read)
{
    if (!take(parser, '{'))
        return refuse_syntax(parser, "an object is missing");
    if (take(parser, '}'))
        return true;
    do {
        Bytes key = bytes_of("");
        if (peek(parser) != '"')
            return refuse_syntax(parser, "a key in double quotes is missing");
        if (!read_string(parser, &key) ||
            !(take(parser, ':') || refuse_syntax(parser, "a colon is missing")) ||
            !read(parser, key) ||
            !spend_or_fail(parser->reader->meter, WORK_PER_MEMBER, parser->reader->problem))
            return false;
    } while (take(parser, ','));
    return take(parser, '}') || refuse_syntax(parser, "a comma or } is missing");
}

static MemberReader read_member;

static bool read_node(TiledParser *parser, Node node)
{
    peek(parser);
    return parser_open(parser, node) && read_members(parser, read_member) && parser_close(parser);
}

static bool read_list(TiledParser *parser, Node node)
{
    if (take(parser, ']'))
        return true;
    do {
        if (!read_node(parser, node))
            return false;
    } while (take(parser, ','));
    return take(parser, ']') || refuse_syntax(parser, "a comma or ] is missing");
}

static bool read_old_property(TiledParser *parser, Bytes name)
{
    return parser_open(parser, NODE_PROPERTY) && parser_set(parser, bytes_of("name"), name) &&
           read_attribute(parser, bytes_of("value")) && parser_close(parser);
}

static bool read_tile_by_id(TiledParser *parser, Bytes id, MemberReader *read)
{
    return parser_open(parser, NODE_TILE) && parser_set(parser, bytes_of("id"), id) &&
           read_members(parser, read) && parser_close(parser);
}

static bool read_old_tile(TiledParser *parser, Bytes id)
{
    return read_tile_by_id(parser, id, read_member);
}

static bool read_old_tile_properties(TiledParser *parser, Bytes id)
{
    return read_tile_by_id(parser, id, read_old_property);
}

static bool read_nodes(TiledParser *parser, const Member *member)
{
    static MemberReader *const readers[] = {[HOLDS_TILES] = read_old_tile,
                                            [HOLDS_TILE_PROPERTIES] = read_old_tile_properties,
                                            [HOLDS_PROPERTIES] = read_old_property};
    if (take(parser, '['))
        return read_list(parser, member->node);
    return member->holding == HOLDS_ONE ? read_node(parser, member->node)
                                        : read_members(parser, readers[member->holding]);
}

// Between its brackets, a list of tiles is CSV.
static bool read_tiles(TiledParser *parser, TiledChunk *chunk)
{
    char first = peek(parser);
    if (first != '[' && first != '"')
        return refuse_syntax(parser, "a list or a string of tiles is missing");
    return first == '[' ? skim(parser, &chunk->data) : read_string(parser, &chunk->data);
}

// A request's field that has been added to the map would be passed over like any unknown member.
static bool check_is_no_field(TiledParser *parser, Bytes key)
{
    bool (*is_field)(Bytes name) = parser->reader->options->is_field;
    return parser_node(parser) != NODE_MAP || !is_field || !is_field(key) ||
           refuse_in_file(parser->reader, PROBLEM_INVALID_GRID, parser->file, parser->at,
                          "\"%s\" is a field of a request, and no part of a Tiled map. Give it in "
                          "the query string, or beside the map: {\"grid\":MAP,...}.",
                          excerpt(key).text);
}

static bool read_member(TiledParser *parser, Bytes key)
{
    if (!check_is_no_field(parser, key))
        return false;
    if (peek(parser) == 'n')
        return read_attribute(parser, key);
    if (bytes_equal(key, "data") && parser_chunk(parser))
        return read_tiles(parser, parser_chunk(parser));
    // A polygon's key is also its object's shape.
    for (const Member *member = members; member < members + COUNT_OF(members); member++)
        if (member->parent == parser_node(parser) && bytes_equal(key, member->key))
            return parser_set(parser, key, bytes_of("true")) && read_nodes(parser, member);
    return read_attribute(parser, key);
}

bool parse_tiled_json(TiledParser *parser, Node root)
{
    if (!read_node(parser, root))
        return false;
    peek(parser);
    return parser->at == end_of(parser) || refuse_syntax(parser, "something follows its end");
}
