#include "engine.h"

#include <math.h>
#include <stdlib.h>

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

void engine_run(void *context)
{
    Engine *engine = context;
    engine->meter = (Meter){0};
    Status status = ask_query(&engine->searcher, &engine->query, &engine->result);
    REQUIRE(status == STATUS_OK, "the search on %s ran out of memory", engine->map->name);
}

void engine_run_first(void *context)
{
    Engine *engine = context;
    arena_reset(&engine->arena);
    engine->searcher =
        searcher_make(&engine->grid, engine->searcher.movement, &engine->arena, &engine->meter);
    engine_run(engine);
}

void require_route(const char *where, Route route, State expected)
{
    require_equal(where, "the distance", route_distance(route), expected.distance);
    if (route.found)
        require_equal(where, "the number of breaks", (int64_t)route.breaks, expected.breaks);
}
