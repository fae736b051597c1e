// The search with a queue for each ground, at the limits of what it takes on.
#include "search/terrain/terrain_map.h"

#include <math.h>

#include "support/random_case.h"
#include "support/rig.h"
#include "support/test.h"

static const Movement FOUR_MOVES = {0};

static size_t layers_mapped(const Rig *rig)
{
    return rig->searcher.terrain_map->ground_map.layer_count;
}

TEST_EACH(rising_budgets_agree_with_the_oracle, 4)
{
    Random random = {(uint64_t)round};
    for (int grids = 0; grids < 10; grids++) {
        Grid *grid = random_grid(&random, 300);
        add_random_terrain(&random, grid);
        Rig *rig = rig_open(grid, FOUR_MOVES);
        for (uint64_t budget = 0; budget <= 17; budget++) {
            QueryCells cells;
            Query query = random_query(&random, grid, &cells);
            query.max_breaks = budget;
            query.objective = MINIMIZE_DISTANCE;
            query.tradeoff = false;
            rig_expect_right(rig, &query);
        }
        ck_assert_uint_gt(layers_mapped(rig), 0);
        rig_close(rig);
    }
}

TEST_EACH(more_grounds_than_a_byte_can_name_go_to_the_general_search, 2)
{
    size_t ground_count = MAX_MAPPED_GROUNDS + (size_t)round;
    Grid *grid = test_grid_new(1, (int32_t)ground_count);
    for (int32_t col = 0; col < grid->cols; col++)
        test_grid_set_ground(grid, (Cell){0, col}, (Ground){COST_ONE * (uint64_t)(col + 1), 0});
    ck_assert_uint_eq(grid->ground_count, ground_count);
    Rig *rig = rig_open(grid, FOUR_MOVES);
    Query query = route_query((Cell[]){{0, 0}, {0, grid->cols - 1}}, 0);
    rig_expect_right(rig, &query);
    ck_assert_uint_eq(layers_mapped(rig), round == 0);
    rig_close(rig);
}

TEST(thousands_of_cells_may_share_a_cost)
{
    static Cell sources[1500];
    Grid *grid = test_grid_new(4, COUNT_OF(sources));
    for (int32_t col = 0; col < grid->cols; col++) {
        sources[col] = (Cell){1, col};
        test_grid_set_ground(grid, (Cell){2, col}, (Ground){2 * COST_ONE, col % 3 == 0});
    }
    Rig *rig = rig_open(grid, FOUR_MOVES);
    Query query = {.sources = {sources, COUNT_OF(sources)},
                   .max_breaks = 1,
                   .field = true,
                   .max_cost = INFINITY};
    rig_abandon(rig, &query, 12000);
    rig_expect_right(rig, &query);
    ck_assert_uint_eq(layers_mapped(rig), 2);
    rig_close(rig);
}
