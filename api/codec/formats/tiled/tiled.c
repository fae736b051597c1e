// The map is loaded into a model, the layers that give the walls are chosen, all layers are painted
// on one canvas, and the canvas goes to the builder.
#include "codec/formats/tiled/tiled.h"

#include <stdio.h>

#include "codec/formats/tiled/canvas.h"
#include "codec/formats/tiled/layers.h"
#include "codec/formats/tiled/names.h"
#include "codec/formats/tiled/refuse.h"
#include "codec/formats/tiled/signature.h"

bool is_tiled(Bytes body)
{
    return tiled_kind(body) != TILED_NONE;
}

static Hex hex_of(const TiledFile *map)
{
    bool is_even = text_is(map->stagger_index, "even");
    if (text_is(map->stagger_axis, "x"))
        return is_even ? HEX_EVEN_Q : HEX_ODD_Q;
    return is_even ? HEX_EVEN_R : HEX_ODD_R;
}

static bool read_geometry(Reader *reader, const TiledFile *map, Geometry *geometry)
{
    const char *orientation = map->orientation ? map->orientation : "orthogonal";
    *geometry = (Geometry){.tile_size = map->tile_size,
                           .is_isometric = text_is(orientation, "isometric"),
                           .hex = text_is(orientation, "hexagonal") ? hex_of(map) : HEX_NONE,
                           .hex_side = map->hex_side};
    if (!geometry->is_isometric && !geometry->hex && !text_is(orientation, "orthogonal"))
        return fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                       "The map's orientation is \"%s\". Only orthogonal, isometric and hexagonal "
                       "maps can be read.",
                       shown(orientation).text);
    if (map->objects && (map->tile_size.x < 1 || map->tile_size.y < 1))
        return fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                       "The map has objects, but no \"tilewidth\" and \"tileheight\" to place them "
                       "by. Save it again from Tiled.");
    return true;
}

// Cropping an odd number of rows or columns changes which of them are shifted.
static Hex cropped_hex(Hex hex, MapCell origin)
{
    static const Hex other[] = {[HEX_ODD_R] = HEX_EVEN_R,
                                [HEX_EVEN_R] = HEX_ODD_R,
                                [HEX_ODD_Q] = HEX_EVEN_Q,
                                [HEX_EVEN_Q] = HEX_ODD_Q};
    return (hex_shifts_rows(hex) ? origin.row : origin.col) & 1 ? other[hex] : hex;
}

// Whether a legend or terrain field says what tile ids mean. A position by value does not.
static bool has_legend(const LegendFields *fields)
{
    for (size_t i = 0; i < fields->sought_count; i++)
        if (!fields->sought[i].opens)
            return true;
    return fields->rule_count || fields->wall_given || fields->open_given ||
           fields->values_are_costs;
}

static bool check_request(Reader *reader, const TiledMap *map, bool by_legend)
{
    if (reader->options->layers) {
        if (map->missing)
            reader_note(reader, "The tileset \"%s\" was not found.", shown(map->missing).text);
        return true;
    }
    if (by_legend)
        fail_at(reader->problem, PROBLEM_INVALID_FIELD, "/layer",
                "A legend or terrain field needs \"layer\" with a Tiled map, to say whose tile ids "
                "it names.");
    else if (map->missing)
        fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                "The tileset \"%s\", which may mark walls, %s, or name the layers of walls with "
                "\"layer\". If they hold floor too, list the walls' tile ids in \"wall\".",
                shown(map->missing).text, missing_file_advice(reader));
    else
        return true;
    return offer_layers(reader, map, by_legend);
}

// What a cell's marks and tile id come to.
typedef struct {
    const Legend *legend;
    bool by_legend;
    bool trims;
    Marks wall;
} Rule;

#define OUTSIDE INT64_MIN

// Collision shapes count only where nothing else marks a wall.
static bool find_wall_mark(Reader *reader, const TiledMap *map, const Canvas *canvas, Rule *rule)
{
    Marks on_any = 0, on_all = UINT8_MAX;
    for (size_t i = 0; i < canvas->rows * canvas->cols; i++) {
        on_any |= canvas->marks[i];
        on_all &= canvas->marks[i];
    }
    rule->wall = on_any & MARK_WALL ? MARK_WALL : MARK_SHAPE;
    if (!(on_any & rule->wall))
        fail_at(
            reader->problem, PROBLEM_INVALID_GRID, reader->root,
            "Nothing in the map is marked as a wall, by a property such as \"collides\", a layer "
            "named \"Walls\" or a collision shape. Name the layers of walls with \"layer\". "
            "If they hold floor too, list the walls' tile ids in \"wall\".");
    else if (on_all & rule->wall)
        fail_at(
            reader->problem, PROBLEM_INVALID_GRID, reader->root,
            "Every cell of the map is marked as a wall. Name the layers of walls with \"layer\".");
    else
        return true;
    return offer_layers(reader, map, false);
}

static bool is_outside(const Rule *rule, Marks marks)
{
    return rule->trims && !(marks & MARK_TILE);
}

static CellValue value_at(const Canvas *canvas, const Rule *rule, size_t index)
{
    Marks marks = canvas->marks[index];
    if (is_outside(rule, marks))
        return OUTSIDE;
    if (canvas->ids) {
        uint32_t id = canvas->ids[index];
        if (id != NO_TILE_ID && (rule->by_legend || legend_names(rule->legend, id)))
            return id;
    }
    return VALUE_OF_KIND(marks & rule->wall ? CELL_WALL : CELL_OPEN);
}

static bool add_run(Reader *reader, CellValue value, size_t count)
{
    if (value == OUTSIDE)
        return reader_add_outside(reader, count);
    return reader_repeat(reader, value, count);
}

// Both of these add some of the `most` cells from `first` on.
static bool add_like_cells(Reader *reader, const Canvas *canvas, const Rule *rule, size_t first,
                           size_t most)
{
    CellValue value = value_at(canvas, rule, first);
    size_t count = 1;
    while (count < most && value_at(canvas, rule, first + count) == value)
        count++;
    return add_run(reader, value, count);
}

// Where no tile id matters there is no legend, so 1 is a wall and 0 is open.
static bool add_plain_cells(Reader *reader, const Marks *marks, const Rule *rule, size_t most)
{
    uint64_t walls = 0;
    size_t count = 0;
    for (; count < most && !is_outside(rule, marks[count]); count++)
        walls |= (uint64_t)((marks[count] & rule->wall) != 0) << count;
    return builder_add_bits(&reader->builder, walls, count) == VERDICT_OK ||
           refuse_for_memory(reader);
}

static bool build(Reader *reader, const Canvas *canvas, const Rule *rule)
{
    size_t cells = canvas->rows * canvas->cols;
    if (!reader_begin(reader, LAYOUT_PIXELS, reader->text.data, cells))
        return false;
    reader->cols = canvas->cols;
    for (size_t first; (first = builder_count(&reader->builder)) < cells;) {
        size_t most = MIN(cells - first, (size_t)64);
        bool added = canvas->ids || is_outside(rule, canvas->marks[first])
                         ? add_like_cells(reader, canvas, rule, first, most)
                         : add_plain_cells(reader, canvas->marks + first, rule, most);
        reader->builder.work += builder_count(&reader->builder) - first;
        if (!added || !reader_pay_if_due(reader, reader->text.data))
            return false;
    }
    return true;
}

// In an orthogonal map of fixed size, void is a platformer's air.
static bool trims(Choice trim, const TiledFile *map, const Geometry *geometry)
{
    return trim ? trim == CHOICE_YES : map->infinite || geometry->is_isometric || geometry->hex;
}

bool read_tiled(Reader *reader)
{
    const ReadOptions *options = reader->options;
    Rule rule = {&reader->legend, has_legend(&options->legend), .wall = MARK_WALL};
    TiledMap map;
    Canvas canvas = {.reader = reader, .map = &map};
    if (!reader_expect_header(reader, false) || !load_tiled_map(reader, reader->text, &map) ||
        !read_geometry(reader, &map.file, &canvas.geometry) || !canvas_measure(&canvas) ||
        !check_request(reader, &map, rule.by_legend) ||
        !choose_layers(reader, &map, rule.by_legend) ||
        !canvas_paint(&canvas, rule.by_legend || options->legend.sought_count) ||
        !(options->layers || find_wall_mark(reader, &map, &canvas, &rule)))
        return false;
    rule.trims = trims(options->trim, &map.file, &canvas.geometry);

    reader->legend.tile_ids = rule.by_legend;
    Reading *reading = reader->reading;
    reading->is_map = reading->has_max_breaks = true;
    reading->hex = cropped_hex(canvas.geometry.hex, canvas.box.first);
    reading->origin = (Cell){(int32_t)canvas.box.first.row, (int32_t)canvas.box.first.col};
    return keep_layer_names(reader, &map) && keep_object_names(&canvas) &&
           build(reader, &canvas, &rule);
}
