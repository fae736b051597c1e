#include "codec/write/scene.h"

#include <inttypes.h>

#include "codec/number.h"

const char *const mark_names[MARK_COUNT] = {
    [MARK_START] = "start", [MARK_GOAL] = "goal",          [MARK_CLOSEST] = "closest",
    [MARK_PATH] = "path",   [MARK_BROKEN] = "broken wall", [MARK_WALL] = "wall",
    [MARK_SOLID] = "solid", [MARK_COSTLY] = "costly",      [MARK_OPEN] = "open",
};

static Mark ground_mark(const Grid *grid, Cell cell)
{
    CellKind kind = grid_kind(grid, cell);
    if (kind != CELL_OPEN)
        return kind == CELL_WALL ? MARK_WALL : MARK_SOLID;
    return grid_ground(grid, cell).cost > COST_ONE ? MARK_COSTLY : MARK_OPEN;
}

static void mark_ground(Scene *scene, Writer *writer)
{
    const Grid *grid = scene->answer->grid;
    uint8_t *next = scene->marks;
    for (Cell cell = {0, 0}; cell.row < grid->rows && writer_ok(writer); cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            Mark mark = ground_mark(grid, cell);
            scene->in_key[mark] = true;
            *next++ = (uint8_t)mark;
        }
        writer_spend(writer, (uint64_t)grid->cols);
    }
}

bool scene_open(Scene *scene, Writer *writer, const Answer *answer)
{
    const Route *closest = answer_closest(answer);
    const Route *route = answer->result->route.found ? &answer->result->route : closest;
    *scene = (Scene){
        .answer = answer,
        .start = answer->query->sources.cells[0],
        .route = route,
        .marks = ARENA_SCRATCH(answer->arena, uint8_t, grid_cells(answer->grid)),
        .in_key = {[MARK_START] = true,
                   [MARK_GOAL] = answer->query->goals.count > 0,
                   [MARK_CLOSEST] = closest != NULL,
                   [MARK_PATH] = route && route->steps,
                   [MARK_BROKEN] = route && route->breaks},
    };
    if (scene->marks)
        mark_ground(scene, writer);
    else
        writer->status = STATUS_OUT_OF_MEMORY;
    return writer_ok(writer);
}

static void add_breaks(Phrase *phrase, const Route *route)
{
    phrase_add(phrase, "%" PRIu64 " break%s", route->breaks, route->breaks == 1 ? "" : "s");
}

static void add_length(Phrase *phrase, const Scene *scene, const Route *route)
{
    phrase_add(phrase, "%" PRId64, route_distance(route));
    if (scene->answer->course->terrain) {
        char cost[NUMBER_ROOM];
        *put_cost(cost, route->cost) = '\0';
        phrase_add(phrase, ", cost %s", cost);
    }
}

Phrase scene_headline(const Scene *scene)
{
    Phrase phrase = {0};
    if (scene->route) {
        phrase_add(&phrase,
                   scene->in_key[MARK_CLOSEST] ? "No path. Closest: distance " : "Distance ");
        add_length(&phrase, scene, scene->route);
        phrase_add(&phrase, ", ");
        add_breaks(&phrase, scene->route);
    } else {
        phrase_add(&phrase, "No path");
    }
    uint64_t max_breaks = scene->answer->query->max_breaks;
    if (max_breaks == BREAKS_UNLIMITED)
        phrase_add(&phrase, " (max_breaks unlimited)");
    else
        phrase_add(&phrase, " (max_breaks %" PRIu64 ")", max_breaks);
    return phrase;
}

Phrase scene_tradeoff_line(const Scene *scene, size_t index)
{
    const Route *route = &scene->answer->result->tradeoff[index];
    Phrase phrase = {0};
    add_breaks(&phrase, route);
    phrase_add(&phrase, ": distance ");
    add_length(&phrase, scene, route);
    return phrase;
}
