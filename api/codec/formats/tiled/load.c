#include "codec/formats/tiled/load.h"

#include <math.h>

#include "base/sort.h"
#include "codec/formats/tiled/parser.h"
#include "codec/formats/tiled/refuse.h"
#include "codec/formats/tiled/signature.h"
#include "codec/read/file_name.h"
#include "codec/read/json_scan.h"

enum { WORK_PER_NAME = 64 };

typedef struct {
    Reader *reader;
    TiledMap *map;
    size_t allowance; // of bytes in other files. A map may name one file many times
} Loader;

static bool parse(Reader *reader, TiledFile *file, Node root)
{
    TiledParser parser;
    parser_begin(&parser, reader, file);
    const char *at = file->text.data;
    return json_take(&at, bytes_end(file->text), '{') ? parse_tiled_json(&parser, root)
                                                      : parse_tiled_xml(&parser);
}

static bool parse_companion(Loader *loader, TiledFile *file, Node root)
{
    Reader *reader = loader->reader;
    if (file->text.length > loader->allowance)
        return fail_at(reader->problem, PROBLEM_BODY_TOO_LARGE, reader->root,
                       "The map's tilesets and templates come to more than the limit of %zu bytes. "
                       "Raise --max-body.",
                       reader->body->job->limits.max_body);
    loader->allowance -= file->text.length;
    TiledKind kind = tiled_kind(file->text), wanted = TILED_TEMPLATE;
    if (root == NODE_TILESET)
        wanted = TILED_TILESET;
    if (!parse(reader, file, root))
        return false;
    if ((kind == wanted || !kind) && (root == NODE_TILESET ? !!file->tilesets : !!file->objects))
        return true;
    return fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                   "The map takes \"%s\" for a %s, but that file is none. Send the right one.",
                   shown(file->name).text, root == NODE_TILESET ? "tileset" : "template");
}

// Leaves `file` empty if there is none of its name.
static bool load_companion(Loader *loader, TiledFile *file, Node root)
{
    Reader *reader = loader->reader;
    Body body;
    bool loaded = body_open_beside(&body, reader->body, file->name, reader->arena, reader->meter,
                                   reader->problem);
    file->text = body.text;
    loaded = loaded && (!body.text.data || parse_companion(loader, file, root));
    body_close(&body);
    return loaded;
}

static int compare_first_gids(const void *one, const void *other)
{
    int64_t a = (*(TiledTileset *const *)one)->first_gid;
    int64_t b = (*(TiledTileset *const *)other)->first_gid;
    return (a > b) - (a < b);
}

static bool load_tileset(Loader *loader, TiledTileset *tileset)
{
    TiledFile file = {.name = tileset->source};
    if (!load_companion(loader, &file, NODE_TILESET))
        return false;
    if (file.tilesets) {
        tileset->alignment = file.tilesets->alignment;
        tileset->tile_size = file.tilesets->tile_size;
        tileset->tiles = file.tilesets->tiles;
        loader->map->file.marked_tile_count += file.marked_tile_count;
    } else if (!loader->map->missing) {
        loader->map->missing = tileset->source;
    }
    return true;
}

static bool load_tilesets(Loader *loader)
{
    TiledMap *map = loader->map;
    map->tilesets = ARENA_SCRATCH(loader->reader->arena, TiledTileset *, map->file.tileset_count);
    if (!map->tilesets)
        return refuse_for_memory(loader->reader);
    size_t count = 0;
    for (TiledTileset *tileset = map->file.tilesets; tileset; tileset = tileset->next) {
        if (tileset->source && !load_tileset(loader, tileset))
            return false;
        map->tilesets[count++] = tileset;
    }
    sort(map->tilesets, count, sizeof(TiledTileset *), compare_first_gids);
    return true;
}

// Of two entries for one tile, as old JSON has, the one with the property comes last and is found.
static int compare_marked(const void *one, const void *other)
{
    const MarkedTile *a = one, *b = other;
    return a->gid != b->gid ? (a->gid > b->gid) - (a->gid < b->gid) : a->collides - b->collides;
}

static bool list_marked_tiles(Reader *reader, TiledMap *map)
{
    if (map->file.marked_tile_count > MAX_TILED_ITEMS)
        return refuse_too_many(reader, MAX_TILED_ITEMS, "tiles marked as walls in its tilesets");
    map->marked = ARENA_SCRATCH(reader->arena, MarkedTile, map->file.marked_tile_count);
    if (!map->marked)
        return refuse_for_memory(reader);
    for (size_t i = 0; i < map->file.tileset_count; i++) {
        int64_t first = map->tilesets[i]->first_gid;
        int64_t end = i + 1 < map->file.tileset_count ? map->tilesets[i + 1]->first_gid : INT64_MAX;
        for (const TiledTile *tile = map->tilesets[i]->tiles; tile; tile = tile->next)
            if (first + tile->id < end && first + tile->id <= TILE_ID_MASK)
                map->marked[map->marked_count++] =
                    (MarkedTile){(uint32_t)(first + tile->id), tile->collides};
    }
    sort(map->marked, map->marked_count, sizeof *map->marked, compare_marked);
    return true;
}

// A template counts its tile from its own mention of the tileset, which the map has too.
static int64_t gid_in_map(const TiledMap *map, const TiledFile *template_file)
{
    int64_t id = template_file->objects->gid & TILE_ID_MASK;
    const TiledTileset *own = template_file->tilesets;
    if (!id || !own || !own->source)
        return id;
    const char *name = base_name(bytes_of(own->source)).data;
    for (const TiledTileset *tileset = map->file.tilesets; tileset; tileset = tileset->next)
        if (tileset->source && text_is(base_name(bytes_of(tileset->source)).data, name))
            return id - own->first_gid + tileset->first_gid;
    return id;
}

static double given_or(double value, double otherwise)
{
    return isnan(value) ? otherwise : value;
}

static void inherit(TiledObject *object, const TiledObject *model)
{
    object->template_file = NULL;
    object->name = object->name ? object->name : model->name;
    object->gid = object->gid ? object->gid : model->gid;
    object->size.x = given_or(object->size.x, model->size.x);
    object->size.y = given_or(object->size.y, model->size.y);
    object->rotation = given_or(object->rotation, model->rotation);
    if (!object->shape) {
        object->shape = model->shape;
        object->corner = model->corner;
        object->span = model->span;
        object->has_points = model->has_points;
    }
}

static int compare_templates(const void *one, const void *other)
{
    return strcmp((*(TiledObject *const *)one)->template_file,
                  (*(TiledObject *const *)other)->template_file);
}

// The objects are sorted so that each template is read once.
static bool load_templates(Loader *loader)
{
    Reader *reader = loader->reader;
    TiledFile *map = &loader->map->file;
    TiledObject **objects = ARENA_SCRATCH(reader->arena, TiledObject *, map->object_count);
    if (!objects)
        return refuse_for_memory(reader);
    size_t count = 0, template_count = 0;
    for (TiledObject *object = map->objects; object; object = object->next)
        if (object->template_file)
            objects[count++] = object;
    sort(objects, count, sizeof(TiledObject *), compare_templates);

    TiledFile file = {0};
    for (size_t i = 0; i < count; i++) {
        if (!text_is(file.name, objects[i]->template_file)) {
            file = (TiledFile){.name = objects[i]->template_file};
            if (++template_count > MAX_TILED_PARTS)
                return refuse_too_many(reader, MAX_TILED_PARTS, "templates");
            if (!load_companion(loader, &file, NODE_TEMPLATE) ||
                !spend_or_fail(reader->meter, map->tileset_count * WORK_PER_NAME, reader->problem))
                return false;
            if (file.objects)
                file.objects->gid = gid_in_map(loader->map, &file);
            else
                reader_note(reader,
                            "The template \"%s\" was not found, so its objects were left out.",
                            shown(file.name).text);
        }
        if (file.objects)
            inherit(objects[i], file.objects);
    }
    return true;
}

// The one with the largest first id that is not above `id`.
static const TiledTileset *tileset_of(const TiledMap *map, int64_t id)
{
    static const TiledTileset none;
    size_t low = 0;
    for (size_t high = map->file.tileset_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (map->tilesets[middle]->first_gid <= id)
            low = middle + 1;
        else
            high = middle;
    }
    return low ? map->tilesets[low - 1] : &none;
}

// Which point of a tile its object's position is, from 0 for left or top to 1.
static Point anchor_of(const TiledMap *map, const char *alignment)
{
    if (!alignment || text_is(alignment, "unspecified"))
        alignment = text_is(map->file.orientation, "isometric") ? "bottom" : "bottomleft";
    return (Point){strstr(alignment, "left")    ? 0
                   : strstr(alignment, "right") ? 1
                                                : 0.5,
                   strstr(alignment, "top")      ? 0
                   : strstr(alignment, "bottom") ? 1
                                                 : 0.5};
}

static void settle_object(const TiledMap *map, TiledObject *object)
{
    object->gid &= TILE_ID_MASK;
    object->rotation = given_or(object->rotation, 0);
    if (!object->has_points)
        object->span = (Point){given_or(object->size.x, 0), given_or(object->size.y, 0)};
    if (object->gid) {
        // Old maps give a tile object no size.
        const TiledTileset *tileset = tileset_of(map, object->gid);
        if (object->span.x == 0 && object->span.y == 0)
            object->span = tileset->tile_size.x > 0 ? tileset->tile_size : map->file.tile_size;
        Point anchor = anchor_of(map, tileset->alignment);
        object->corner = (Point){-anchor.x * object->span.x, -anchor.y * object->span.y};
    }
    if ((object->shape || object->template_file) && !object->layer->odd_object)
        object->layer->odd_object = object;
}

static bool is_blank_text(Bytes text)
{
    return json_skip_space(text.data, bytes_end(text)) == bytes_end(text);
}

static void settle_layer(const TiledFile *map, TiledLayer *layer)
{
    if (layer->group) {
        layer->offset.x += layer->group->offset.x;
        layer->offset.y += layer->group->offset.y;
    }
    TiledChunk *whole = &layer->whole;
    if (layer->chunks || !whole->data.data || (map->infinite && is_blank_text(whole->data)))
        return;
    whole->width = whole->width ? whole->width : map->width;
    whole->height = whole->height ? whole->height : map->height;
    layer->chunks = whole;
}

static void settle(TiledMap *map)
{
    for (TiledLayer **link = &map->file.layers; *link;) {
        settle_layer(&map->file, *link);
        if (text_is((*link)->type, "imagelayer")) {
            *link = (*link)->next;
            map->file.layer_count--;
        } else {
            link = &(*link)->next;
        }
    }
    for (TiledObject *object = map->file.objects; object; object = object->next)
        settle_object(map, object);
}

bool load_tiled_map(Reader *reader, Bytes text, TiledMap *map)
{
    *map = (TiledMap){.file.text = text};
    if (is_tiled_companion(text))
        return fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                       "The file is a Tiled %s, not a map. Give the map; in a form it must be the "
                       "first file.",
                       tiled_kind(text) == TILED_TILESET ? "tileset" : "template");
    if (tiled_kind(text) != TILED_MAP)
        return fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                       "The file is not a Tiled map. Give a .tmx or .tmj file, or leave out "
                       "\"input\".");
    Loader loader = {reader, map, reader->body->job->limits.max_body};
    if (!parse(reader, &map->file, NODE_MAP) || !load_tilesets(&loader) ||
        !list_marked_tiles(reader, map) || !load_templates(&loader))
        return false;
    settle(map);
    return true;
}
