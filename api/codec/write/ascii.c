// The grid as text, a character a cell, with the route drawn over it and a key below.
#include "codec/write/scene.h"

#define RESET "\033[0m"

// Only the eight basic colours, which a terminal's theme keeps readable on its background.
static const struct {
    const char *symbol;
    const char *colour;
} looks[MARK_COUNT] = {
    [MARK_START] = {"S", "\033[0;1;7;32m"},   [MARK_GOAL] = {"G", "\033[0;1;7;35m"},
    [MARK_CLOSEST] = {"C", "\033[0;1;7;33m"}, [MARK_PATH] = {"*", "\033[0;1;36m"},
    [MARK_BROKEN] = {"X", "\033[0;1;7;31m"},  [MARK_WALL] = {"#", RESET},
    [MARK_SOLID] = {"@", "\033[0;1m"},        [MARK_COSTLY] = {"~", "\033[0;33m"},
    [MARK_OPEN] = {".", "\033[0;2m"},
};

static uint8_t *mark_at(const Scene *scene, Cell cell)
{
    return &scene->marks[grid_index(scene->answer->grid, cell)];
}

static void mark_route(const Scene *scene)
{
    Cell cell = scene->start;
    for (uint32_t step = 0; scene->route && step < scene->route->steps; step++) {
        cell = scene->route->cells[step + 1];
        *mark_at(scene, cell) = *mark_at(scene, cell) == MARK_WALL ? MARK_BROKEN : MARK_PATH;
    }
    CellList goals = scene->answer->query->goals;
    for (size_t i = 0; i < goals.count; i++)
        *mark_at(scene, goals.cells[i]) = MARK_GOAL;
    if (scene->in_key[MARK_CLOSEST])
        *mark_at(scene, cell) = MARK_CLOSEST;
    *mark_at(scene, scene->start) = MARK_START;
}

static void write_row(Writer *writer, const Scene *scene, int32_t row)
{
    const uint8_t *marks = mark_at(scene, (Cell){row, 0});
    bool colour = scene->answer->colour;
    for (int32_t col = 0; col < scene->answer->grid->cols && writer_ok(writer); col++) {
        if (colour && (col == 0 || marks[col] != marks[col - 1]))
            write_text(writer, looks[marks[col]].colour);
        char *at = writer_room(writer);
        *at = looks[marks[col]].symbol[0];
        writer->at = at + 1;
    }
    write_text(writer, colour ? RESET "\n" : "\n");
}

static void write_key(Writer *writer, const Scene *scene)
{
    bool colour = scene->answer->colour;
    for (Mark mark = 0; mark < MARK_COUNT; mark++)
        if (scene->in_key[mark])
            write_format(writer, "%s%s%s%s %s", mark ? "  " : "", colour ? looks[mark].colour : "",
                         looks[mark].symbol, colour ? RESET : "", mark_names[mark]);
    write_text(writer, "\n");
}

void write_ascii(Writer *writer, const Answer *answer)
{
    Scene scene;
    if (!scene_open(&scene, writer, answer))
        return;
    mark_route(&scene);
    for (int32_t row = 0; row < answer->grid->rows && writer_ok(writer); row++)
        write_row(writer, &scene, row);
    write_text(writer, "\n");
    write_key(writer, &scene);
    write_format(writer, "%s\n", scene_headline(&scene).text);
    for (size_t i = 0; i < answer->result->tradeoff_count && writer_ok(writer); i++)
        write_format(writer, "  %s\n", scene_tradeoff_line(&scene, i).text);
}
