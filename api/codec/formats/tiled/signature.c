#include "codec/formats/tiled/signature.h"

#include "codec/read/json_scan.h"
#include "codec/read/lines.h"

static bool opens_element(Bytes text, const char *tag)
{
    size_t length = strlen(tag);
    return bytes_start_with(text, tag) &&
           (text.length == length || contains(bytes_of(" \t\r\n/>"), text.data[length]));
}

// By the root element, which a declaration, comments and a DOCTYPE may come before.
static TiledKind kind_of_xml(Bytes text)
{
    while (bytes_start_with(text, "<?") || bytes_start_with(text, "<!")) {
        if (opens_element(text, "<!DOCTYPE map"))
            return TILED_MAP;
        const char *closer = bytes_start_with(text, "<!--") ? "-->" : ">";
        const char *close = memmem(text.data, text.length, closer, strlen(closer));
        if (!close)
            return TILED_NONE;
        const char *end = bytes_end(text);
        text = bytes_between(json_skip_space(close + strlen(closer), end), end);
    }
    if (opens_element(text, "<map"))
        return TILED_MAP;
    if (opens_element(text, "<tileset"))
        return TILED_TILESET;
    return opens_element(text, "<template") ? TILED_TEMPLATE : TILED_NONE;
}

// What a member of the outermost object says about the file. No request has any of these.
static TiledKind kind_of_member(Bytes key, Bytes value)
{
    if (bytes_equal(key, "tilesets") || bytes_equal(key, "orientation") ||
        bytes_equal(key, "infinite"))
        return TILED_MAP;
    if (bytes_equal(key, "layers")) {
        const char *at = value.data, *end = bytes_end(value);
        return json_take(&at, end, '[') && json_take(&at, end, '{') ? TILED_MAP : TILED_NONE;
    }
    if (bytes_equal(key, "type") && bytes_start_with(value, "\"template\""))
        return TILED_TEMPLATE;
    bool is_tileset = bytes_equal(key, "tilecount") || bytes_equal(key, "imagewidth") ||
                      (bytes_equal(key, "type") && bytes_start_with(value, "\"tileset\""));
    return is_tileset ? TILED_TILESET : TILED_NONE;
}

// A tileset may have a "grid" too: a short object with an orientation.
static bool is_grid_of_tileset(const char *at, const char *end)
{
    enum { LONGEST = 160 };
    static const char key[] = "\"orientation\"";
    return *at == '{' && memmem(at, MIN((size_t)(end - at), (size_t)LONGEST), key, strlen(key));
}

static TiledKind kind_of_json(const char *at, const char *end)
{
    TiledKind kind = TILED_NONE;
    do {
        Word key;
        at = json_word(json_skip_space(at, end), end, &key);
        if (!at || !json_take(&at, end, ':') || (at = json_skip_space(at, end)) == end)
            break;
        Bytes name = word_bytes(&key);
        if (bytes_equal(name, "cells") || bytes_equal(name, "bits") ||
            (bytes_equal(name, "grid") && !is_grid_of_tileset(at, end)))
            break; // a grid of our own, which is too long to skim
        kind = kind_of_member(name, bytes_between(at, end));
        if (kind)
            break;
        bool is_skimmed = *at == '[' || *at == '{' || *at == '"';
        at = is_skimmed ? json_skim(at, end) : memchr(at, ',', (size_t)(end - at));
    } while (at && json_take(&at, end, ','));
    return kind;
}

TiledKind tiled_kind(Bytes text)
{
    text = without_byte_order_mark(text);
    const char *at = text.data, *end = bytes_end(text);
    return json_take(&at, end, '{') ? kind_of_json(at, end) : kind_of_xml(bytes_between(at, end));
}
