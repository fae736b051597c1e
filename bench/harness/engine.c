#include "engine.h"

#include <math.h>
#include <stdlib.h>

#include "../baselines/octile.h"
#include "require.h"
#include "workspace.h"

static const uint64_t *pack_plane(const Map *map, CellKind kind)
{
    uint64_t *plane = ALLOCATE(uint64_t, plane_words(map_cells(map)));
    for (size_t i = 0; i < map_cells(map); i++)
        plane[i / 64] |= (uint64_t)(map->kinds[i] == kind) << i % 64;
    return plane;
}

// Ground 0 is a wall, and every other costs its own number.
static void add_grounds(Engine *engine)
{
    const Map *map = engine->map;
    engine->grounds[0] = (Ground){.cost = COST_ONE, .strength = 1};
    for (uint64_t cost = 1; cost <= MAP_MAX_COST; cost++)
        engine->grounds[cost] = (Ground){.cost = cost * COST_ONE};
    uint32_t *ground_of = ALLOCATE(uint32_t, map_cells(map));
    for (size_t i = 0; i < map_cells(map); i++)
        ground_of[i] = map->kinds[i] == CELL_WALL ? 0 : map->costs[i];
    engine->grid.ground_of = ground_of;
    engine->grid.grounds = engine->grounds;
    engine->grid.ground_count = COUNT_OF(engine->grounds);
}

Engine *engine_open(const Map *map, int32_t max_breaks, Diagonal diagonal)
{
    Engine *engine = ALLOCATE(Engine, 1);
    *engine = (Engine){.map = map, .start = map->start, .goal = map->goal};
    engine->grid = (Grid){.rows = map->rows,
                          .cols = map->cols,
                          .walls = pack_plane(map, CELL_WALL),
                          .solids = map_has(map, CELL_SOLID) ? pack_plane(map, CELL_SOLID) : NULL};
    if (map->costs)
        add_grounds(engine);
    engine->arena = workspace_open();
    engine->searcher =
        searcher_make(&engine->grid, (Movement){.diagonal = diagonal, .diagonal_cost = M_SQRT2},
                      &engine->arena, &engine->meter);
    engine->query = (Query){.sources = {&engine->start, 1},
                            .goals = {&engine->goal, 1},
                            .max_breaks = (uint64_t)max_breaks,
                            .max_cost = INFINITY};
    return engine;
}

void engine_close(Engine *engine)
{
    arena_close(&engine->arena);
    free((void *)engine->grid.walls);
    free((void *)engine->grid.solids);
    free((void *)engine->grid.ground_of);
    free(engine);
}

void engine_forget(Engine *engine)
{
    arena_reset(&engine->arena);
    engine->searcher.layouts = (Layouts){0};
}

Status engine_ask(Engine *engine, uint64_t deadline)
{
    engine->meter = (Meter){.deadline = deadline};
    return ask_query(&engine->searcher, &engine->query, &engine->result);
}

void engine_run(void *context)
{
    Engine *engine = context;
    REQUIRE(engine_ask(engine, 0) == STATUS_OK, "the search on %s ran out of memory",
            engine->map->name);
}

void engine_run_first(void *context)
{
    engine_forget(context);
    engine_run(context);
}

void require_route(const char *where, Route route, State expected)
{
    require_equal(where, "the distance", route_distance(route), expected.distance);
    if (route.found)
        require_equal(where, "the number of breaks", (int64_t)route.breaks, expected.breaks);
}

static Move move_on_path(const Engine *engine, Cell from, Cell to)
{
    Diagonal rule = engine->searcher.movement.diagonal;
    for (Move move = MOVE_RIGHT; move <= (rule ? MOVE_UP_RIGHT : MOVE_UP); move++)
        if (cell_equal(cell_after(from, move), to) && can_move(engine->map, from, move, rule, true))
            return move;
    die("the path on %s has a bad move", engine->map->name);
}

void require_path(const Engine *engine)
{
    const Map *map = engine->map;
    Route route = engine->result.route;
    if (!route.found)
        return;
    REQUIRE(cell_equal(route.cells[0], engine->start) &&
                cell_equal(route.cells[route.steps], engine->goal),
            "the path on %s misses an end", map->name);
    uint64_t cost = 0, breaks = 0;
    for (const Cell *cell = route.cells + 1; cell <= route.cells + route.steps; cell++) {
        uint64_t length = move_length(move_on_path(engine, cell[-1], *cell));
        cost += length * (map->costs ? map->costs[map_index(map, *cell)] : 1);
        breaks += map_kind(map, *cell) == CELL_WALL;
    }
    REQUIRE(breaks <= engine->query.max_breaks, "the path on %s is over its budget", map->name);
    require_equal(map->name, "the walls on the path", (int64_t)breaks, (int64_t)route.breaks);
    require_close(map->name, "the cost of the path", (double)cost / STRAIGHT, route.cost);
}
