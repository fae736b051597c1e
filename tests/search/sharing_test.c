// Batches and matrices against the model's answer to each query alone.
#include <stdlib.h>

#include "questions/ask.h"
#include "questions/batch.h"
#include "questions/matrix.h"
#include "support/expect.h"
#include "support/oracle.h"
#include "support/random_case.h"
#include "support/test.h"

enum { QUERIES = 48 };

typedef struct {
    Grid *grid;
    Movement movement;
    MovementLinks links;
    Arena arena;
    Meter meter;
    Query queries[QUERIES];
    QueryCells cells[QUERIES];
} Case;

static Case *case_open(Grid *grid)
{
    Case *test = test_calloc(1, sizeof *test);
    test->grid = grid;
    ck_assert(arena_open(&test->arena, 32 * MIB));
    return test;
}

static Case *random_case(Random *random)
{
    Case *test = case_open(random_grid(random, 100));
    if (random_percent(random, 40))
        add_random_terrain(random, test->grid);
    test->movement = random_movement_with(random, test->grid, random_rules(random), &test->links);
    for (size_t i = 0; i < QUERIES; i++) {
        do
            test->queries[i] =
                random_query_for(random, test->grid, test->movement, &test->cells[i]);
        while (test->queries[i].field);
        test->queries[i].max_breaks = MIN(test->queries[i].max_breaks, 6);
    }
    return test;
}

static void case_close(Case *test)
{
    arena_close(&test->arena);
    test_grid_free(test->grid);
    free(test);
}

// Returns the work that it took.
static uint64_t run_batch(Case *test, bool checks)
{
    arena_reset(&test->arena);
    Batch *batch = batch_open(&test->arena, QUERIES, 0);
    for (size_t i = 0; i < QUERIES; i++)
        REQUIRE(batch_add(batch, &test->arena, i, &test->queries[i]) == STATUS_OK, "no memory");
    Meter meter = {0};
    Searcher searcher = searcher_make(test->grid, test->movement, &test->arena, &meter);
    for (size_t i = 0; i < QUERIES; i++) {
        Result result;
        REQUIRE(batch_ask(batch, &searcher, i, &test->queries[i], &result) == STATUS_OK, "failed");
        if (checks)
            expect_right_answer(test->grid, test->movement, &test->queries[i], &result);
    }
    return meter.work;
}

// Most queries become one of the first two, but for one of its ends.
static void make_alike(Random *random, Case *test)
{
    for (size_t i = 0; i < QUERIES; i++) {
        Query *query = &test->queries[i], own = *query;
        if (i < 2) {
            query->tradeoff = false;
            query->objective = MINIMIZE_DISTANCE;
            query->goals.count = MIN(query->goals.count, 3);
        } else if (random_percent(random, 90)) {
            *query = test->queries[i % 2];
            query->closest = own.closest;
            if (i % 2)
                query->sources = own.sources;
            else
                query->goals = own.goals;
        }
    }
}

TEST_EACH(each_query_of_a_batch_gets_its_own_answer, 4)
{
    Random random = {(uint64_t)round};
    for (int trial = 0; trial < 40; trial++) {
        Case *test = random_case(&random);
        if (trial % 4)
            make_alike(&random, test);
        run_batch(test, true);
        case_close(test);
    }
}

// With one start, with one goal, and with neither, across a wall that cannot be broken.
TEST_EACH(a_batch_does_not_search_the_same_ground_for_each_query, 3)
{
    Random random = {1};
    Case *test = case_open(test_grid_new(100, 100));
    for (size_t i = 0; i < grid_cells(test->grid); i++)
        test_grid_set_ground(test->grid, grid_cell(test->grid, i),
                             (Ground){.cost = COST_ONE * (uint64_t)random_between(&random, 1, 9)});
    if (round == 2)
        test_grid_fill(test->grid, (Cell){50, 0}, (Cell){50, 99}, CELL_SOLID);
    for (int32_t i = 0; i < QUERIES; i++) {
        QueryCells *cells = &test->cells[i];
        cells->sources[0] = (Cell){0, round == 0 ? 0 : i};
        cells->goals[0] = (Cell){99, round == 1 ? 99 : 99 - i};
        test->queries[i] = (Query){.sources = {cells->sources, 1}, .goals = {cells->goals, 1}};
    }
    Searcher searcher = searcher_make(test->grid, test->movement, &test->arena, &test->meter);
    for (size_t i = 0; i < QUERIES; i++)
        ck_assert(ask_query(&searcher, &test->queries[i], &(Result){0}) == STATUS_OK);
    ck_assert_uint_lt(8 * run_batch(test, false), test->meter.work);
    case_close(test);
}

// The paths along a snake do not all fit in a small arena, though each does.
TEST(a_batch_whose_paths_cannot_be_kept_is_answered_query_by_query)
{
    Random random = {1};
    Case *test = case_open(random_grid_of(&random, 61, 61, PATTERN_SNAKE));
    Cell start = random_open_cell(&random, test->grid);
    for (size_t i = 0; i < QUERIES; i++) {
        test->cells[i].goals[0] = random_open_cell(&random, test->grid);
        test->queries[i] =
            (Query){.sources = {&start, 1}, .goals = {test->cells[i].goals, 1}, .path = true};
    }
    uint64_t shared_work = run_batch(test, false);
    arena_close(&test->arena);
    ck_assert(arena_open(&test->arena, 512 * KIB));
    ck_assert_uint_gt(run_batch(test, true), shared_work);
    case_close(test);
}

TEST_EACH(each_entry_of_a_matrix_is_its_routes_cost, 2)
{
    Random random = {(uint64_t)round};
    for (int trial = 0; trial < 60; trial++) {
        Case *test = random_case(&random);
        Cell sources[16], goals[16];
        double costs[COUNT_OF(sources) * COUNT_OF(goals)];
        for (size_t i = 0; i < COUNT_OF(sources); i++) {
            sources[i] = random_open_cell(&random, test->grid);
            goals[i] = random_cell(&random, test->grid);
        }
        Query all = test->queries[0];
        all.sources = (CellList){sources, (size_t)random_between(&random, 1, trial % 2 ? 16 : 4)};
        all.goals = (CellList){goals, (size_t)random_between(&random, 1, trial % 2 ? 4 : 16)};
        Searcher searcher = searcher_make(test->grid, test->movement, &test->arena, &test->meter);
        REQUIRE(matrix_fill(&searcher, &all, costs) == STATUS_OK, "failed");
        for (size_t i = 0; i < all.sources.count * all.goals.count; i++) {
            Query one = {.sources = {&sources[i / all.goals.count], 1},
                         .goals = {&goals[i % all.goals.count], 1},
                         .max_breaks = all.max_breaks,
                         .has_facing = all.has_facing,
                         .facing = all.facing};
            OracleAnswer right = oracle_answer(test->grid, test->movement, &one);
            double cost = right.route.found ? exact_cost_value(right.route.cost) : -1;
            REQUIRE(fabs(costs[i] - cost) <= 1e-12 * fabs(cost), "trial %d, entry %zu", trial, i);
            oracle_answer_free(&right);
        }
        case_close(test);
    }
}
