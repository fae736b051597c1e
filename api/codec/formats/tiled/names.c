#include "codec/formats/tiled/names.h"

#include "base/sort.h"
#include "codec/formats/tiled/refuse.h"

typedef struct {
    const TiledObject *object;
    Cell cell;
} Placed;

bool keep_layer_names(Reader *reader, const TiledMap *map)
{
    Reading *reading = reader->reading;
    const char **names = ARENA_KEEP(reader->arena, const char *, map->file.layer_count);
    if (!names)
        return refuse_for_memory(reader);
    reading->layers = names;
    for (const TiledLayer *layer = map->file.layers; layer; layer = layer->next) {
        names[reading->layer_count] = arena_keep_string(reader->arena, layer->name);
        if (!names[reading->layer_count++])
            return refuse_for_memory(reader);
    }
    return true;
}

static int compare_placed(const void *one, const void *other)
{
    const TiledObject *a = ((const Placed *)one)->object, *b = ((const Placed *)other)->object;
    int order = strcmp(a->name, b->name);
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

static size_t place_objects(const Canvas *canvas, Placed *placed)
{
    size_t count = 0, off_grid = 0;
    for (const TiledObject *object = canvas->map->file.objects; object; object = object->next) {
        if (!object->name || !*object->name || object->template_file)
            continue;
        Outline outline = outline_of(&canvas->geometry, object);
        MapCell cell = cell_of_centre(&canvas->geometry, &outline), origin = canvas->box.first;
        if (box_holds(canvas->box, cell))
            placed[count++] = (Placed){
                object, {(int32_t)(cell.row - origin.row), (int32_t)(cell.col - origin.col)}};
        else if (off_grid++ == 0)
            reader_note(canvas->reader, "Objects off the grid, such as \"%s\", were left out.",
                        shown(object->name).text);
    }
    return count;
}

bool keep_object_names(const Canvas *canvas)
{
    Reader *reader = canvas->reader;
    Placed *placed = ARENA_SCRATCH(reader->arena, Placed, canvas->map->file.object_count);
    size_t count = placed ? place_objects(canvas, placed) : 0, name_count = 0;
    NamedCells *names = ARENA_KEEP(reader->arena, NamedCells, count);
    Cell *cells = ARENA_KEEP(reader->arena, Cell, count);
    if (!placed || !names || !cells)
        return refuse_for_memory(reader);
    sort(placed, count, sizeof *placed, compare_placed);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || !text_is(placed[i].object->name, names[name_count - 1].name)) {
            const char *name = arena_keep_string(reader->arena, placed[i].object->name);
            if (!name)
                return refuse_for_memory(reader);
            names[name_count++] = (NamedCells){name, {cells + i, 0}};
        }
        cells[i] = placed[i].cell;
        names[name_count - 1].cells.count++;
    }
    reader->reading->names = names;
    reader->reading->name_count = name_count;
    return true;
}
