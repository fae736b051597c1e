// The crawl by itself, against the naive search.
#include "search/cell/cell_search.h"
#include "support/expect.h"
#include "support/random_case.h"
#include "support/rig.h"
#include "support/test.h"
#include "walked.h"

enum { MOST_BREAKS = 4 };

static void expect_crawl(Rig *rig, const Query *query)
{
    Route routes[MOST_BREAKS + 1], ascending[MOST_BREAKS + 1];
    Finds finds = {routes, .capacity = COUNT_OF(routes)};
    arena_drop_scratch(&rig->arena, 0);
    REQUIRE(crawl_search(&rig->searcher, query, &finds) == STATUS_OK, "the crawl failed");
    Result result = {.route = finds.count ? routes[0] : (Route){0}};
    if (query->tradeoff && finds.count) {
        routes[0].moves = NULL;
        for (size_t i = 0; i < finds.count; i++)
            ascending[i] = routes[finds.count - 1 - i];
        result.tradeoff = ascending;
        result.tradeoff_count = finds.count;
    }
    expect_walked(&rig->searcher, query, &result);
}

// It is right on any grid, though only chosen for some. Each query finds the map as the last left
// it.
TEST_EACH(it_gets_the_naive_answer, 6)
{
    Random random = {(uint64_t)round};
    for (int grids = 0; grids < 80; grids++) {
        Rig *rig = rig_open(random_grid(&random, grids % 8 ? 500 : 5000), (Movement){0});
        for (int queries = 0; queries < 8; queries++) {
            Cell ends[2] = {random_open_cell(&random, rig->grid)};
            do
                ends[1] = random_cell(&random, rig->grid);
            while (grid_kind(rig->grid, ends[1]) == CELL_SOLID);
            Query query = route_query(ends, (uint64_t)random_between(&random, 0, MOST_BREAKS));
            query.path = random_percent(&random, 70);
            query.tradeoff = random_percent(&random, 30);
            expect_crawl(rig, &query);
        }
        rig_close(rig);
    }
}

TEST_EACH(a_maze_is_left_to_it_and_it_keeps_the_promises, 3)
{
    Random random = {(uint64_t)round};
    Rig *rig = rig_open(random_grid_of(&random, 301, 301, PATTERN_MAZE), (Movement){0});
    Cell ends[2] = {{0, 0}, {300, 300}};
    Query query = route_query(ends, (uint64_t)round % 2);
    query.tradeoff = round == 1;
    rig_expect_right(rig, &query);
    ck_assert_ptr_nonnull(rig->searcher.exit_map);
    rig_abandon(rig, &query, rig->meter.work - 3000);
    rig_expect_as_if_new(rig, &query);
    rig_expect_same_in_any_arena(rig, &query);
    rig_close(rig);
}

TEST(a_short_crawl_leaves_the_map_ready_for_the_next)
{
    Random random = {1};
    Rig *rig = rig_open(random_grid_of(&random, 501, 501, PATTERN_MAZE), (Movement){0});
    Cell ends[2] = {{0, 0}, {0, 1}};
    test_grid_set(rig->grid, ends[1], CELL_OPEN);
    Query query = route_query(ends, 1);
    expect_crawl(rig, &query);
    uint64_t first = rig->meter.work;
    expect_crawl(rig, &query);
    ck_assert_uint_lt(rig->meter.work - first, first / 10);
    rig_close(rig);
}
