#include "codec/formats/tiled/canvas.h"

#include "codec/formats/tiled/chunk.h"
#include "codec/formats/tiled/refuse.h"

enum { WORK_PER_COVERED_CELL = 8 };

static bool draw_on_allowance(Canvas *canvas, uint64_t cells)
{
    if (cells > canvas->allowance)
        return fail_at(
            canvas->reader->problem, PROBLEM_GRID_TOO_LARGE, canvas->reader->root,
            "The map's layers and walls together cover more than %d times the limit of %zu "
            "cells. Remove layers that it does not need, or raise --max-cells.",
            MAX_TILED_COVERINGS, canvas->reader->options->max_cells);
    canvas->allowance -= cells;
    return true;
}

static bool check_chunk(Canvas *canvas, const TiledLayer *layer, const TiledChunk *chunk)
{
    const TiledFile *map = &canvas->map->file;
    MapBox room = {{0, 0}, {map->height - 1, map->width - 1}};
    if (map->infinite)
        room = (MapBox){{INT32_MIN, INT32_MIN}, {INT32_MAX, INT32_MAX}};
    if (!reader_check_size(canvas->reader, (uint64_t)chunk->height, (uint64_t)chunk->width))
        return false;
    if (!box_holds(room, (MapCell){chunk->y, chunk->x}) ||
        !box_holds(room, (MapCell){chunk->y + chunk->height - 1, chunk->x + chunk->width - 1}) ||
        chunk->width == 0 || chunk->height == 0)
        return refuse_in_file(canvas->reader, PROBLEM_INVALID_GRID, map, chunk->at,
                              "the layer \"%s\" has no size, or reaches past the map's edge. Save "
                              "the map again from Tiled.",
                              shown(layer->name).text);
    return draw_on_allowance(canvas, (uint64_t)(chunk->width * chunk->height));
}

typedef void TileVisitor(Canvas *canvas, const TiledLayer *layer, MapCell cell, uint32_t id);

// Unpacks one chunk at a time.
static ALWAYS_INLINE bool visit_tiles(Canvas *canvas, const TiledLayer *layer, TileVisitor *visit)
{
    Arena *arena = canvas->reader->arena;
    for (const TiledChunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
        size_t mark = arena->scratch;
        const uint32_t *id = unpack_chunk(canvas->reader, &canvas->map->file, layer, chunk);
        if (!id)
            return false;
        for (int64_t row = chunk->y; row < chunk->y + chunk->height; row++)
            for (int64_t col = chunk->x; col < chunk->x + chunk->width; col++, id++)
                if (*id & TILE_ID_MASK)
                    visit(canvas, layer, (MapCell){row, col}, *id & TILE_ID_MASK);
        arena_drop_scratch(arena, mark);
    }
    return true;
}

static void widen_box(Canvas *canvas, const TiledLayer *layer, MapCell cell, uint32_t id)
{
    (void)layer, (void)id;
    canvas->box = box_with(canvas->box, cell);
}

static bool take_box(Canvas *canvas, const char *why_empty)
{
    MapBox box = canvas->box;
    if (box_is_empty(box))
        return fail_at(canvas->reader->problem, PROBLEM_INVALID_GRID, canvas->reader->root, "%s",
                       why_empty);
    canvas->rows = (size_t)(box.last.row - box.first.row + 1);
    canvas->cols = (size_t)(box.last.col - box.first.col + 1);
    return reader_check_size(canvas->reader, canvas->rows, canvas->cols);
}

bool canvas_measure(Canvas *canvas)
{
    const TiledFile *map = &canvas->map->file;
    canvas->allowance =
        (uint64_t)MAX_TILED_COVERINGS * MIN(canvas->reader->options->max_cells, GRID_MAX_CELLS);
    canvas->box = (MapBox){{0, 0}, {map->height - 1, map->width - 1}};
    if (!map->infinite &&
        !take_box(canvas, "The map has no \"width\" and \"height\". Save it again from Tiled."))
        return false;
    for (const TiledLayer *layer = map->layers; layer; layer = layer->next)
        for (const TiledChunk *chunk = layer->chunks; chunk; chunk = chunk->next)
            if (!check_chunk(canvas, layer, chunk))
                return false;
    if (!map->infinite)
        return true;
    canvas->box = EMPTY_BOX;
    for (const TiledLayer *layer = map->layers; layer; layer = layer->next)
        if (!visit_tiles(canvas, layer, widen_box))
            return false;
    return take_box(canvas, "The map is infinite and has no tiles, so it has no size. Draw some.");
}

static size_t index_of(const Canvas *canvas, MapCell cell)
{
    return (size_t)(cell.row - canvas->box.first.row) * canvas->cols +
           (size_t)(cell.col - canvas->box.first.col);
}

static Marks marks_of_tile(const TiledMap *map, uint32_t id)
{
    const MarkedTile *tile = find_marked_tile(map, id);
    return !tile ? 0 : tile->collides ? MARK_WALL : MARK_SHAPE;
}

static inline void paint_tile(Canvas *canvas, const TiledLayer *layer, MapCell cell, uint32_t id)
{
    bool is_named = canvas->reader->options->layers;
    size_t index = index_of(canvas, cell);
    Marks wall = layer->is_chosen ? MARK_WALL : is_named ? 0 : marks_of_tile(canvas->map, id);
    canvas->marks[index] |= MARK_TILE | wall;
    if (canvas->ids && (layer->is_chosen || !is_named))
        canvas->ids[index] = id;
}

static bool paint_object(Canvas *canvas, const TiledObject *object)
{
    Outline outline = outline_of(&canvas->geometry, object);
    MapBox box = box_within(box_round(&canvas->geometry, &outline), canvas->box);
    if (box_is_empty(box))
        return true;
    uint64_t cols = (uint64_t)(box.last.col - box.first.col + 1);
    if (!draw_on_allowance(canvas, cols * (uint64_t)(box.last.row - box.first.row + 1)))
        return false;
    for (MapCell cell = box.first; cell.row <= box.last.row; cell.row++) {
        for (cell.col = box.first.col; cell.col <= box.last.col; cell.col++) {
            if (!outline_covers(&canvas->geometry, &outline, cell))
                continue;
            canvas->marks[index_of(canvas, cell)] |= MARK_WALL;
            if (canvas->ids)
                canvas->ids[index_of(canvas, cell)] =
                    object->gid ? (uint32_t)object->gid : NO_TILE_ID;
        }
        if (!spend_or_fail(canvas->reader->meter, cols * WORK_PER_COVERED_CELL,
                           canvas->reader->problem))
            return false;
    }
    return true;
}

bool canvas_paint(Canvas *canvas, bool wants_ids)
{
    Arena *arena = canvas->reader->arena;
    size_t cells = canvas->rows * canvas->cols;
    canvas->marks = arena_scratch_zeroed(arena, cells, sizeof *canvas->marks);
    canvas->ids = wants_ids ? arena_scratch_zeroed(arena, cells, sizeof *canvas->ids) : NULL;
    if (!canvas->marks || (wants_ids && !canvas->ids))
        return refuse_for_memory(canvas->reader);
    for (const TiledLayer *layer = canvas->map->file.layers; layer; layer = layer->next) {
        if (!visit_tiles(canvas, layer, paint_tile))
            return false;
        for (const TiledObject *object = layer->objects; object && layer->is_chosen;
             object = object->next_in_layer)
            if (!paint_object(canvas, object))
                return false;
    }
    return true;
}
