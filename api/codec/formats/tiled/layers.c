#include "codec/formats/tiled/layers.h"

#include <strings.h>

#include "codec/formats/tiled/refuse.h"
#include "codec/phrase.h"

enum { MOST_OFFERS = 16 };

static bool is_marked(const TiledLayer *layer)
{
    static const char *const words[] = {"collision", "wall", "obstacle", "solid"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        size_t length = strlen(words[i]);
        if (strncasecmp(layer->name, words[i], length) == 0 &&
            (!layer->name[length] || strcasecmp(layer->name + length, "s") == 0))
            return true;
    }
    return layer->collides;
}

static bool is_under(const TiledLayer *layer, const char *name)
{
    while (layer && !text_is(layer->name, name))
        layer = layer->group;
    return layer;
}

// Layers may share a name, which is then offered once, and only if it would not be refused.
static bool is_worth_offering(const TiledMap *map, const TiledLayer *layer)
{
    bool has_come = false;
    for (const TiledLayer *other = map->file.layers; other; other = other->next) {
        has_come |= other == layer;
        if ((!has_come && text_is(other->name, layer->name) && has_content(other)) ||
            (other->odd_object && is_under(other, layer->name)))
            return false;
    }
    return true;
}

static void offer(Problem *problem, const TiledLayer *layer, bool by_legend)
{
    Phrase means = {0};
    phrase_add(&means,
               by_legend ? "the tile ids are those of the layer \"%s\""
                         : "all in the layer \"%s\" is a wall",
               shown(layer->name).text);
    Quoted name = json_quoted(bytes_of(layer->name));
    if (*name.text)
        suggest(problem, means.text, "{\"layer\":%s}", name.text);
}

// The layers that the author marked come first.
bool offer_layers(Reader *reader, const TiledMap *map, bool by_legend)
{
    size_t tried = 0;
    for (int marked = 1; marked >= 0; marked--)
        for (const TiledLayer *layer = map->file.layers; layer; layer = layer->next)
            if (has_content(layer) && !layer->odd_object && is_marked(layer) == marked &&
                tried++ < MOST_OFFERS && is_worth_offering(map, layer))
                offer(reader->problem, layer, by_legend);
    return false;
}

static bool choose_named(Reader *reader, const TiledMap *map, const char *name, bool by_legend)
{
    bool is_found = false;
    for (TiledLayer *layer = map->file.layers; layer; layer = layer->next)
        if (text_is(layer->name, name))
            is_found = layer->is_chosen = true;
    if (is_found)
        return spend_or_fail(reader->meter, map->file.layer_count * (1 + strlen(name) / 8),
                             reader->problem);
    fail_at(reader->problem, PROBLEM_INVALID_FIELD, "/layer",
            "\"layer\" names \"%s\", but the map has no such layer. Give a name exactly as it is "
            "in Tiled.",
            shown(name).text);
    return offer_layers(reader, map, by_legend);
}

static bool refuse_object(Reader *reader, const TiledMap *map, const TiledObject *object)
{
    Excerpt layer = shown(object->layer->name);
    if (object->template_file)
        return refuse_in_file(reader, PROBLEM_INVALID_GRID, &map->file, object->at,
                              "a wall in the layer \"%s\" needs the template \"%s\", which %s.",
                              layer.text, shown(object->template_file).text,
                              missing_file_advice(reader));
    return refuse_in_file(reader, PROBLEM_INVALID_GRID, &map->file, object->at,
                          "the layer \"%s\" has an object of the shape \"%s\", and only rectangles "
                          "and tiles can be walls. Redraw it, or name other layers with \"layer\".",
                          layer.text, object->shape);
}

bool choose_layers(Reader *reader, const TiledMap *map, bool by_legend)
{
    const ReadOptions *options = reader->options;
    for (size_t i = 0; i < options->layer_count; i++)
        if (!choose_named(reader, map, options->layers[i], by_legend))
            return false;
    for (TiledLayer *layer = map->file.layers; layer; layer = layer->next) {
        layer->is_chosen |=
            (!options->layers && is_marked(layer)) || (layer->group && layer->group->is_chosen);
        if (layer->is_chosen && layer->odd_object) {
            refuse_object(reader, map, layer->odd_object);
            return offer_layers(reader, map, by_legend);
        }
    }
    return true;
}
