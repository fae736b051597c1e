#include "codec/write/scene.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "codec/number.h"
#include "path/waypoints.h"

const char *const mark_names[MARK_COUNT] = {
    [MARK_START] = "start",
    [MARK_GOAL] = "goal",
    [MARK_CLOSEST] = "closest",
    [MARK_PATH] = "path",
    [MARK_WAYPOINT] = "waypoint",
    [MARK_BROKEN] = "broken wall",
    [MARK_LINK_TAKEN] = "link taken",
    [MARK_LINK] = "link",
    [MARK_WALL] = "wall",
    [MARK_SOLID] = "solid",
    [MARK_NO_ROOM] = "no room",
    [MARK_ONE_WAY] = "one-way",
    [MARK_COSTLY] = "costly",
    [MARK_OPEN] = "open",
};

const char *const mark_colours[MARK_COUNT] = {
    [MARK_START] = "#15803d",      [MARK_GOAL] = "#9333ea",     [MARK_CLOSEST] = "#d97706",
    [MARK_PATH] = "#2583f5",       [MARK_WAYPOINT] = "#1d4ed8", [MARK_BROKEN] = "#dc2626",
    [MARK_LINK_TAKEN] = "#2583f5", [MARK_LINK] = "#db2777",     [MARK_WALL] = "#8492a6",
    [MARK_SOLID] = "#1e293b",      [MARK_NO_ROOM] = "#d5dce6",  [MARK_ONE_WAY] = "#b9ece2",
    [MARK_COSTLY] = "#f3dfae",     [MARK_OPEN] = "#f1f5f9",
};

static Mark ground_mark(const Answer *answer, Cell cell)
{
    const Grid *grid = &answer->course->grid;
    if (grid_kind(grid, cell) != CELL_OPEN) {
        CellKind kind = grid_kind(answer->grid, cell);
        return kind == CELL_WALL ? MARK_WALL : kind == CELL_SOLID ? MARK_SOLID : MARK_NO_ROOM;
    }
    if (grid->exits && grid->exits[grid_index(grid, cell)] != EVERY_MOVE)
        return MARK_ONE_WAY;
    return grid_ground(grid, cell).cost > COST_ONE ? MARK_COSTLY : MARK_OPEN;
}

static void mark_ground(Scene *scene, Writer *writer)
{
    const Grid *grid = scene->answer->grid;
    uint8_t *next = scene->marks;
    for (Cell cell = {0, 0}; cell.row < grid->rows && writer_ok(writer); cell.row++) {
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            Mark ground = ground_mark(scene->answer, cell);
            scene->in_key[ground] = true;
            *next++ = (uint8_t)ground;
        }
        writer_spend(writer, (uint64_t)grid->cols);
    }
}

static bool takes_a_link(const Route *route)
{
    return route && route->by_link && memchr(route->by_link, true, route->steps);
}

bool scene_open(Scene *scene, Writer *writer, const Answer *answer)
{
    const Route *route = answer_route(answer);
    *scene = (Scene){
        .answer = answer,
        .start = answer->query->sources.cells[0],
        .route = route,
        .marks = ARENA_SCRATCH(answer->arena, uint8_t, grid_cells(answer->grid)),
        .sides = answer->course->locator.reading->sides,
        .in_key = {[MARK_START] = true,
                   [MARK_GOAL] = answer->query->goals.count > 0,
                   [MARK_CLOSEST] = answer_closest(answer) != NULL,
                   [MARK_PATH] = route && route->steps,
                   [MARK_BROKEN] = route && route->breaks,
                   [MARK_WAYPOINT] = answer->waypoints.count > 2,
                   [MARK_LINK_TAKEN] = takes_a_link(route),
                   [MARK_LINK] = answer->course->movement.links.count > 0},
    };
    if (scene->marks)
        mark_ground(scene, writer);
    else
        writer->status = STATUS_OUT_OF_MEMORY;
    return writer_ok(writer);
}

bool scene_next_stretch(const Scene *scene, Stretch *stretch)
{
    CellList waypoints = scene->answer->waypoints;
    const Route *route = scene->route;
    size_t at = stretch->next;
    if (!route || at == (waypoints.count ? waypoints.count - 1 : route->steps))
        return false;
    if (waypoints.count) {
        *stretch = (Stretch){waypoints.cells[at], waypoints.cells[at + 1], false, at + 1};
        return true;
    }
    uint32_t end = (uint32_t)at + 1;
    while (!path_has_corner(route, scene_hex(scene), end))
        end++;
    *stretch =
        (Stretch){route->cells[at], route->cells[end], path_takes_link(route, (uint32_t)at), end};
    return true;
}

Point scene_extent(const Scene *scene)
{
    const Grid *grid = scene->answer->grid;
    if (scene_hex(scene) == HEX_NONE)
        return (Point){grid->cols, grid->rows};
    return hex_shifts_rows(scene_hex(scene))
               ? (Point){grid->cols + 0.5, (grid->rows - 1) * HEX_PITCH + 1}
               : (Point){(grid->cols - 1) * HEX_PITCH + 1, grid->rows + 0.5};
}

Point scene_break(const Scene *scene, uint32_t step)
{
    Cell from = scene->route->cells[step - 1], to = scene->route->cells[step];
    if (scene->sides && grid_thin_wall(scene->answer->grid, from, move_between(from, to)))
        return (Point){(from.col + to.col) / 2.0, (from.row + to.row) / 2.0};
    return scene_centre(scene, to);
}

static void mark(const Scene *scene, Cell cell, Mark with)
{
    scene->marks[grid_index(scene->answer->grid, cell)] = (uint8_t)with;
}

static void mark_each(const Scene *scene, CellList cells, Mark with)
{
    for (size_t i = 0; i < cells.count; i++)
        mark(scene, cells.cells[i], with);
}

// A cell for each step along the line's longer side: the one that the line crosses there.
static void mark_line(const Scene *scene, Cell from, Cell to)
{
    double rows = to.row - from.row, cols = to.col - from.col;
    int32_t steps = MAX(abs(to.row - from.row), abs(to.col - from.col));
    for (int32_t step = 1; step < steps; step++)
        mark(scene,
             (Cell){from.row + (int32_t)lround(rows * step / steps),
                    from.col + (int32_t)lround(cols * step / steps)},
             MARK_PATH);
}

static void mark_path(const Scene *scene, const Route *route)
{
    CellList waypoints = scene->answer->waypoints;
    if (waypoints.count == 0)
        mark_each(scene, (CellList){route->cells, route->steps + 1}, MARK_PATH);
    for (Stretch each = {0}; scene_next_stretch(scene, &each);) {
        if (each.by_link)
            mark_each(scene, (CellList){(Cell[]){each.from, each.to}, 2}, MARK_LINK_TAKEN);
        else if (waypoints.count)
            mark_line(scene, each.from, each.to);
    }
    mark_each(scene, waypoints, MARK_WAYPOINT);
    for (uint32_t step = 1; step <= route->steps; step++)
        if (grid_kind(scene->answer->grid, route->cells[step]) == CELL_WALL)
            mark(scene, route->cells[step], MARK_BROKEN);
}

void scene_mark_route(const Scene *scene)
{
    const Grid *grid = scene->answer->grid;
    LinkList links = scene->answer->course->movement.links;
    for (size_t i = 0; i < 2 * links.count; i++) {
        Cell end = i % 2 ? links.links[i / 2].to : links.links[i / 2].from;
        if (grid_kind(grid, end) == CELL_OPEN)
            mark(scene, end, MARK_LINK);
    }
    if (scene->route)
        mark_path(scene, scene->route);
    mark_each(scene, scene->answer->query->goals, MARK_GOAL);
    if (scene->route && scene->in_key[MARK_CLOSEST])
        mark(scene, scene->route->end, MARK_CLOSEST);
    mark(scene, scene->start, MARK_START);
}

static void add_figure(Phrase *phrase, const char *name, double figure)
{
    char text[NUMBER_ROOM];
    *put_cost(text, figure) = '\0';
    phrase_add(phrase, ", %s %s", name, text);
}

static void add_breaks(Phrase *phrase, const Route *route)
{
    phrase_add(phrase, "%" PRIu64 " break%s", route->breaks, route->breaks == 1 ? "" : "s");
}

static void add_length(Phrase *phrase, const Scene *scene, const Route *route)
{
    phrase_add(phrase, "%" PRId64, route_distance(route));
    if (scene->answer->course->terrain)
        add_figure(phrase, "cost", route->cost);
}

static void add_shape(Phrase *phrase, const Answer *answer, const Route *route)
{
    if (answer_counts_turns(answer)) {
        uint32_t turns = answer_turns(answer, route);
        phrase_add(phrase, ", %" PRIu32 " turn%s", turns, turns == 1 ? "" : "s");
    }
    if (answer->waypoints.count)
        add_figure(phrase, "length", waypoints_length(answer->waypoints));
}

Phrase scene_headline(const Scene *scene)
{
    Phrase phrase = {0};
    if (scene->route) {
        phrase_add(&phrase,
                   scene->in_key[MARK_CLOSEST] ? "No path. Closest: distance " : "Distance ");
        add_length(&phrase, scene, scene->route);
        add_shape(&phrase, scene->answer, scene->route);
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
