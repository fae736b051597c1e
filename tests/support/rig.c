#include "support/rig.h"

#include <stdlib.h>
#include <string.h>

#include "support/expect.h"
#include "support/random.h"
#include "support/test.h"
#include "support/test_grid.h"

Rig *rig_open(Grid *grid, Movement movement)
{
    Rig *rig = test_calloc(1, sizeof *rig);
    rig->grid = grid;
    REQUIRE(arena_open(&rig->arena, 4 * MIB + 1024 * grid_cells(grid)), "no arena");
    rig->searcher = searcher_make(grid, movement, &rig->arena, &rig->meter);
    return rig;
}

void rig_close(Rig *rig)
{
    arena_close(&rig->arena);
    test_grid_free(rig->grid);
    free(rig);
}

void rig_force(Rig *rig, Solver solver)
{
    rig->searcher.forced = 1U << solver;
    rig->searcher.switched_off = (1U << solver) - 1;
}

bool rig_used(const Rig *rig, Solver solver)
{
    return rig->searcher.answered >> solver & 1;
}

Query route_query(const Cell ends[2], uint64_t max_breaks)
{
    return (Query){
        .sources = {&ends[0], 1}, .goals = {&ends[1], 1}, .max_breaks = max_breaks, .path = true};
}

static Status try_search(Searcher *searcher, const Query *query, uint64_t work, Result *result)
{
    searcher->answered = 0;
    *searcher->meter = (Meter){.work_limit = work};
    return ask_query(searcher, query, result);
}

Result rig_solve(Rig *rig, const Query *query)
{
    Result result;
    Status status = try_search(&rig->searcher, query, 0, &result);
    REQUIRE(status == STATUS_OK, "the search failed with status %d", status);
    return result;
}

void rig_abandon(Rig *rig, const Query *query, uint64_t work)
{
    Result result;
    Status status = try_search(&rig->searcher, query, work, &result);
    REQUIRE(status == (rig->meter.work < work ? STATUS_OK : STATUS_OUT_OF_WORK),
            "the search ended with status %d", status);
}

void rig_expect_right(Rig *rig, const Query *query)
{
    Result result = rig_solve(rig, query);
    expect_right_answer(rig->grid, rig->searcher.movement, query, &result);
}

static bool same_route(Route a, Route b)
{
    return a.found == b.found && cell_equal(a.end, b.end) && a.steps == b.steps &&
           a.breaks == b.breaks && a.cost == b.cost && !a.cells == !b.cells &&
           (!a.cells || !b.cells || memcmp(a.cells, b.cells, a.steps * sizeof(Cell)) == 0);
}

static bool same_result(const Grid *grid, const Result *a, const Result *b)
{
    bool same = same_route(a->route, b->route) && same_route(a->closest, b->closest) &&
                a->tradeoff_count == b->tradeoff_count && !a->field.costs == !b->field.costs;
    for (size_t i = 0; same && i < a->tradeoff_count; i++)
        same = same_route(a->tradeoff[i], b->tradeoff[i]);
    for (size_t i = 0; same && a->field.costs && b->field.costs && i < grid_cells(grid); i++)
        same = a->field.costs[i] == b->field.costs[i];
    return same;
}

// Small numbers, which look more like a search's own than random bits do.
static void fill_with_garbage(Arena *arena)
{
    Random random = {arena->size};
    size_t count = arena_room(arena) / sizeof(uint32_t);
    uint32_t *words = ARENA_KEEP(arena, uint32_t, count);
    for (size_t i = 0; i < count; i++)
        words[i] = (uint32_t)random_next(&random) % 64;
    arena_reset(arena);
}

// Returns whether the search had room.
static bool expect_same_in(const Rig *rig, size_t arena_size, const Query *query,
                           const Result *expected)
{
    Arena arena;
    Meter meter;
    REQUIRE(arena_open(&arena, arena_size), "no arena");
    fill_with_garbage(&arena);
    Searcher searcher = searcher_make(rig->grid, rig->searcher.movement, &arena, &meter);
    searcher.switched_off = rig->searcher.switched_off;
    searcher.forced = rig->searcher.forced;
    Result result;
    Status status = try_search(&searcher, query, 0, &result);
    if (status == STATUS_OUT_OF_MEMORY) // and the searcher must still be usable
        status = try_search(&searcher, query, 0, &result);
    REQUIRE(status == STATUS_OUT_OF_MEMORY ||
                (status == STATUS_OK && same_result(rig->grid, &result, expected)),
            "another result, or status %d, in an arena of %zu bytes", status, arena_size);
    arena_close(&arena);
    return status == STATUS_OK;
}

void rig_expect_as_if_new(Rig *rig, const Query *query)
{
    Result expected = rig_solve(rig, query);
    for (size_t size = 64 * KIB; !expect_same_in(rig, size, query, &expected);)
        size *= 2;
}

void rig_expect_same_in_any_arena(Rig *rig, const Query *query)
{
    Result expected = rig_solve(rig, query);
    for (size_t size = 64; !expect_same_in(rig, size, query, &expected);)
        size += 32 + size / 16;
}
