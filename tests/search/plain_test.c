// Every search without terrain, against the naive one.
#include "base/cpu.h"
#include "search/cell/cell_search.h"
#include "search/tile/tile_search.h"
#include "support/expect.h"
#include "support/random_case.h"
#include "support/test.h"
#include "walked.h"

#include <string.h>

typedef struct {
    Random random;
    Arena arena;
    Meter meter;
    Grid *grid;
    Searcher searcher;
    QueryCells cells;
} Case;

static void case_open(Case *c, int seed)
{
    *c = (Case){.random = {(uint64_t)seed}};
    cpu_choose(seed % 2 ? CPU_PORTABLE : CPU_AUTO);
    ck_assert(arena_open(&c->arena, 16 * MIB));
}

// The workspace keeps whatever the grids before left in it.
static void case_use(Case *c, Grid *grid)
{
    if (c->grid)
        test_grid_free(c->grid);
    c->grid = grid;
    arena_reset(&c->arena);
    c->searcher = searcher_make(grid, (Movement){0}, &c->arena, &c->meter);
}

static void case_close(Case *c)
{
    test_grid_free(c->grid);
    arena_close(&c->arena);
}

static Query single_route_query(Case *c)
{
    Query query;
    do
        query = random_query(&c->random, c->grid, &c->cells);
    while (query.field);
    query.objective = MINIMIZE_DISTANCE;
    query.closest = query.tradeoff = false;
    query.goals.count = 1;
    return query;
}

static void expect_search(Case *c, const Query *query)
{
    Result result;
    REQUIRE(search(&c->searcher, query, &result) == STATUS_OK, "the search failed");
    expect_right_answer(c->grid, (Movement){0}, query, &result);
}

TEST_EACH(any_query_gets_the_naive_answer, 8)
{
    Case c;
    case_open(&c, round);
    for (int grids = 0; grids < 60; grids++) {
        case_use(&c, random_grid(&c.random, grids % 6 ? 400 : 3000));
        for (int queries = 0; queries < 6; queries++) {
            Query query = random_query(&c.random, c.grid, &c.cells);
            expect_search(&c, &query);
        }
    }
    case_close(&c);
}

// Large enough for the tile search to turn round, and to give up.
TEST_EACH(long_searches_get_the_naive_answer, 2 * PATTERN_COUNT)
{
    Case c;
    case_open(&c, round);
    for (int grids = 0; grids < 3; grids++) {
        int32_t rows = random_between(&c.random, 120, 200);
        int32_t cols = random_between(&c.random, 120, 200);
        case_use(&c, random_grid_of(&c.random, rows, cols, (Pattern)(round / 2)));
        for (uint64_t budget = 0; budget < 6; budget++) {
            Query query = single_route_query(&c);
            query.max_breaks = budget % 4;
            query.tradeoff = budget == 3;
            expect_search(&c, &query);
        }
    }
    case_close(&c);
}

// On grids this small the tile search takes nearly every single goal, so the others get a turn.
TEST_EACH(each_search_is_right_by_itself, 4)
{
    Case c;
    case_open(&c, round);
    int answered_by_tiles = 0;
    for (int grids = 0; grids < 150; grids++) {
        case_use(&c, random_grid(&c.random, 700));
        Query query = single_route_query(&c);

        Result result = {0};
        bool answered;
        Ends ends;
        Finds finds = {&result.route, .capacity = 1};
        REQUIRE(tile_glance(&c.searcher, &query, &ends, &finds, &answered) == STATUS_OK,
                "the glance failed");
        REQUIRE(answered ||
                    tile_search(&c.searcher, &query, ends, 1000, &finds, &answered) == STATUS_OK,
                "tiles failed");
        if (answered)
            expect_walked(&c.searcher, &query, &result);
        answered_by_tiles += answered;

        result = (Result){0};
        finds.count = 0;
        REQUIRE(shortest_search(&c.searcher, &query, (TollBound){0}, &finds) == STATUS_OK,
                "the wave failed");
        expect_walked(&c.searcher, &query, &result);

        result = (Result){0};
        query.max_breaks = BREAKS_UNLIMITED;
        REQUIRE(unlimited_search(&c.searcher, &query, &result.route) == STATUS_OK, "it failed");
        expect_walked(&c.searcher, &query, &result);
    }
    ck_assert_int_gt(answered_by_tiles, 120);
    case_close(&c);
}

// Budgets of over TOLL_BUDGET that bind. A repeated goal keeps the tile search out of it.
TEST_EACH(a_toll_rules_out_no_best_route, 6)
{
    Case c;
    case_open(&c, round);
    int binding = 0;
    for (int grids = 0; grids < 12; grids++) {
        int32_t rows = random_between(&c.random, 3, 16), cols = random_between(&c.random, 120, 200);
        case_use(&c,
                 random_grid_of(&c.random, rows, cols, round % 2 ? PATTERN_MAZE : PATTERN_SCATTER));
        for (int i = 0; i < rows * cols / 3; i++)
            test_grid_set(c.grid, random_cell(&c.random, c.grid), CELL_WALL);
        Cell start = {0, 0}, goals[] = {{rows - 1, cols - 1}, {0, cols - 1}, {rows - 1, cols - 1}};
        test_grid_set(c.grid, start, CELL_OPEN);
        Query query = {{&start, 1}, {goals, COUNT_OF(goals)}, BREAKS_UNLIMITED, .path = true};

        Route most = {0}, fewest = {0};
        REQUIRE(unlimited_search(&c.searcher, &query, &most) == STATUS_OK, "the search failed");
        REQUIRE(fewest_search(&c.searcher, &query, &fewest) == STATUS_OK, "the search failed");
        int32_t low = MAX((int32_t)fewest.breaks, TOLL_BUDGET + 1), high = (int32_t)most.breaks - 1;
        for (int i = 0; i < 3 && low <= high; i++, binding++) {
            query.max_breaks = (uint64_t)random_between(&c.random, low, high);
            expect_search(&c, &query);
        }
    }
    ck_assert_int_gt(binding, 8);
    case_close(&c);
}

TEST_EACH(an_abandoned_search_leaves_no_trace, 4)
{
    Case c;
    case_open(&c, round);
    int abandoned = 0;
    for (int grids = 0; grids < 40; grids++) {
        case_use(&c, random_grid(&c.random, 2000));
        for (int queries = 0; queries < 4; queries++) {
            Query query = random_query(&c.random, c.grid, &c.cells);
            Result result;
            c.meter = (Meter){.work_limit = (uint64_t)random_between(&c.random, 1, 2500)};
            abandoned += search(&c.searcher, &query, &result) == STATUS_OUT_OF_WORK;
            c.meter = (Meter){0};
            query = random_query(&c.random, c.grid, &c.cells);
            expect_search(&c, &query);
        }
    }
    ck_assert_int_gt(abandoned, 20);
    case_close(&c);
}

static bool same_moves(const Route *a, const Route *b)
{
    return a->steps == b->steps && !a->moves == !b->moves &&
           (!a->moves || memcmp(a->moves, b->moves, a->steps) == 0);
}

TEST_EACH(a_small_workspace_gives_the_same_path_or_none, 4)
{
    Case c;
    case_open(&c, round);
    int failures = 0;
    for (int grids = 0; grids < 40; grids++) {
        case_use(&c, random_grid(&c.random, 1500));
        Query query = random_query(&c.random, c.grid, &c.cells);
        Result roomy, tight;
        REQUIRE(search(&c.searcher, &query, &roomy) == STATUS_OK, "the search failed");

        Status status = STATUS_OUT_OF_MEMORY;
        for (size_t size = 64; status == STATUS_OUT_OF_MEMORY; size += size / 4) {
            Arena arena;
            REQUIRE(arena_open(&arena, size), "no arena");
            Searcher searcher = searcher_make(c.grid, (Movement){0}, &arena, &c.meter);
            status = search(&searcher, &query, &tight);
            if (status != STATUS_OK) // a failure must leave the searcher fit for another try
                status = search(&searcher, &query, &tight);
            failures += status != STATUS_OK;
            if (status == STATUS_OK) {
                expect_right_answer(c.grid, (Movement){0}, &query, &tight);
                REQUIRE(same_moves(&roomy.route, &tight.route), "the routes differ");
                REQUIRE(same_moves(&roomy.closest, &tight.closest), "the closest routes differ");
            }
            arena_close(&arena);
        }
        REQUIRE(status == STATUS_OK, "the search failed with status %d", status);
    }
    ck_assert_int_gt(failures, 40);
    case_close(&c);
}
