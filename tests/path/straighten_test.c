// That straightening keeps a path right is checked wherever a path is walked. This is what it
// gains.
#include <math.h>

#include "path/turns.h"
#include "support/random_case.h"
#include "support/rig.h"
#include "support/test.h"

TEST_EACH(on_an_empty_grid_no_solver_turns_more_than_once, SOLVER_COUNT)
{
    static const Movement movements[] = {
        {.diagonal = DIAGONAL_NEVER},
        {.diagonal = DIAGONAL_BOTH_SIDES_OPEN, .diagonal_cost = M_SQRT2},
        {.diagonal = DIAGONAL_ALWAYS, .diagonal_cost = 1},
        {.diagonal = DIAGONAL_ONE_SIDE_OPEN, .diagonal_cost = 1.99},
        {.hex = HEX_ODD_R},
        {.hex = HEX_EVEN_Q},
    };
    Random random = {(uint64_t)round};
    for (size_t i = 0; i < COUNT_OF(movements); i++) {
        Rig *rig = rig_open(test_grid_new(60, 60), movements[i]);
        rig_force(rig, (Solver)round);
        for (int queries = 0; queries < 20; queries++) {
            Cell ends[3];
            for (size_t end = 0; end < COUNT_OF(ends); end++)
                ends[end] = random_cell(&random, rig->grid);
            // Two hexagons on a ragged edge have no way between them with so few turns.
            for (size_t end = 0; movements[i].hex && end < COUNT_OF(ends); end++)
                ends[end] = (Cell){ends[end].row / 3 + 20, ends[end].col / 3 + 20};
            Query query = route_query(ends, 1);
            query.goals.count += (size_t)queries % 2;
            Route route = rig_solve(rig, &query).route;
            REQUIRE(path_turns(&route, movements[i].hex, NULL) <= 1, "movement %zu turns", i);
        }
        rig_close(rig);
    }
}

TEST(among_blocks_most_turns_go)
{
    Random random = {1};
    uint32_t turns[2] = {0, 0};
    for (int grids = 0; grids < 20; grids++) {
        Rig *rig = rig_open(random_grid_of(&random, 200, 200, PATTERN_BLOCKS), (Movement){0});
        Cell ends[] = {random_open_cell(&random, rig->grid), random_open_cell(&random, rig->grid)};
        Query query = route_query(ends, 0);
        for (int raw = 0; raw < 2; raw++) {
            query.unstraightened = raw;
            Route route = rig_solve(rig, &query).route;
            turns[raw] += route.found ? path_turns(&route, HEX_NONE, NULL) : 0;
        }
        rig_close(rig);
    }
    ck_assert_uint_lt(turns[false], turns[true] / 3);
}
