// The search for eight moves over plain ground, called directly: most random queries never get as
// far as it, since their budgets do not bind.
#include "search/terrain/ripple/ripple.h"

#include <math.h>

#include "search/cell/cell_map.h"
#include "support/expect.h"
#include "support/random_case.h"
#include "support/rig.h"
#include "support/test.h"
#include "walked.h"

static const double DIAGONAL_COSTS[] = {M_SQRT2, 1, 2, 1.5};
static const Movement EIGHT_MOVES = {.diagonal = DIAGONAL_ALWAYS, .diagonal_cost = M_SQRT2};

static void expect_right_ripple(Rig *rig, Query query)
{
    query.objective = MINIMIZE_DISTANCE;
    query.tradeoff = false;
    rig_expect_right(rig, &query);
    if (query.field)
        return;
    Result result = {0};
    query.closest = false;
    arena_drop_scratch(&rig->arena, 0);
    ck_assert_int_eq(ripple_route(&rig->searcher, &query, &result.route), STATUS_OK);
    expect_walked(&rig->searcher, &query, &result);
}

TEST_EACH(routes_and_fields_agree_with_the_oracle,
          COUNT_OF(DIAGONAL_RULES) * COUNT_OF(DIAGONAL_COSTS))
{
    Random random = {(uint64_t)round};
    for (int grids = 0; grids < 20; grids++) {
        Grid *grid = random_grid(&random, grids % 10 ? 200 : 3000);
        Rig *rig = rig_open(grid, (Movement){.diagonal = DIAGONAL_RULES[round % 3],
                                             .diagonal_cost = DIAGONAL_COSTS[round / 3]});
        for (int queries = 0; queries < 6; queries++) {
            QueryCells cells;
            Query query = random_query(&random, grid, &cells);
            query.max_breaks = (uint64_t)random_between(&random, 0, queries % 3 ? 3 : 16);
            expect_right_ripple(rig, query);
        }
        rig_close(rig);
    }
}

static Rig *rig_with_walls(int32_t side, int32_t percent)
{
    Random random = {1};
    Grid *grid = test_grid_new(side, side);
    for (Cell cell = {1, 0}; cell.row < side - 1; cell.row++)
        for (cell.col = 0; cell.col < side; cell.col++)
            if (random_percent(&random, percent))
                test_grid_set(grid, cell, CELL_WALL);
    return rig_open(grid, EIGHT_MOVES);
}

TEST(a_small_arena_gives_the_same_route_or_none)
{
    Rig *rig = rig_with_walls(40, 40);
    Query query = route_query((Cell[]){{0, 0}, {39, 39}}, 3);
    rig_expect_same_in_any_arena(rig, &query);
    ck_assert_ptr_nonnull(rig->searcher.cell_maps[WORDS_NARROW]);
    rig_close(rig);
}

TEST(a_short_route_costs_what_it_touches)
{
    Rig *rig = rig_with_walls(400, 40);
    Query query = route_query((Cell[]){{0, 200}, {20, 200}}, 1);
    rig_solve(rig, &query);
    ck_assert_uint_eq(rig_solve(rig, &query).route.breaks, 1);
    ck_assert_uint_lt(rig->meter.work, grid_cells(rig->grid) / 20);
    ck_assert(!rig->searcher.cell_maps[WORDS_NARROW]->needs_laying);
    rig_close(rig);
}

TEST(a_source_may_be_listed_any_number_of_times)
{
    static const Cell sources[1000];
    Rig *rig = rig_open(test_grid_draw(".#\n#."), EIGHT_MOVES);
    Query query = {.sources = {sources, COUNT_OF(sources)}, .field = true, .max_cost = INFINITY};
    rig_expect_right(rig, &query);
    rig_close(rig);
}

// The budgets are the last that a word can count and the first that it cannot.
TEST_EACH(a_budget_of_thousands_is_counted_exactly, 2)
{
    int32_t budget = 8190 + round;
    Grid *grid = test_grid_new(1, budget + 3);
    for (int32_t col = 1; col < grid->cols; col++)
        test_grid_set(grid, (Cell){0, col}, CELL_WALL);
    Rig *rig = rig_open(grid, EIGHT_MOVES);
    Query query = {.sources = {&(Cell){0, 0}, 1},
                   .max_breaks = (uint64_t)budget,
                   .field = true,
                   .max_cost = INFINITY};
    const double *costs = rig_solve(rig, &query).field.costs;
    ck_assert_double_eq(costs[budget], budget);
    ck_assert_double_eq(costs[budget + 1], -1);
    ck_assert_int_eq(rig->searcher.cell_maps[WORDS_NARROW] != NULL, round == 0);
    rig_close(rig);
}
