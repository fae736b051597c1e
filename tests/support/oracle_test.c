// The judges are judged: the oracle on answers known by other means, the checks on wrong results.
#include "support/oracle.h"

#include "support/expect.h"
#include "support/test.h"
#include "support/test_grid.h"

static const Movement FOUR_MOVES = {0};
static const Cell TOP_LEFT = {0, 0};

TEST(the_oracle_knows_what_each_break_buys)
{
    Grid *grid = test_grid_draw(".#..\n###.\n#...\n....\n.###\n....");
    Query query = {.sources = {&TOP_LEFT, 1},
                   .goals = {&(Cell){5, 3}, 1},
                   .max_breaks = BREAKS_UNLIMITED,
                   .objective = MINIMIZE_BREAKS,
                   .tradeoff = true};
    OracleAnswer answer = oracle_answer(grid, FOUR_MOVES, &query);
    ck_assert(answer.route.breaks == 1 && answer.route.fewest_steps == 14);
    ck_assert_uint_eq(answer.tradeoff_count, 2);
    ck_assert(answer.tradeoff[1].breaks == 2 && answer.tradeoff[1].most_steps == 8);
    oracle_answer_free(&answer);
    test_grid_free(grid);
}

TEST(the_oracle_adds_layers_until_breaks_buy_nothing)
{
    Grid *grid = test_grid_draw(".iii3");
    Query query = {.sources = {&TOP_LEFT, 1}, .goals = {&(Cell){0, 4}, 1}, .max_breaks = 1000};
    OracleAnswer answer = oracle_answer(grid, FOUR_MOVES, &query);
    ck_assert(answer.route.breaks == 27 && exact_cost_value(answer.route.cost) == 6);
    oracle_answer_free(&answer);
    test_grid_free(grid);
}

TEST(a_result_that_is_wrong_in_any_part_is_faulted)
{
    Grid *grid = test_grid_draw(".#.\n.@.");
    Query query = {
        .sources = {&TOP_LEFT, 1}, .goals = {&(Cell){1, 2}, 1}, .max_breaks = 1, .path = true};
    const Cell cells[] = {{0, 0}, {0, 1}, {0, 2}, {1, 2}};
    const Result right = {.route = {true, {1, 2}, 3, 1, 3, .cells = cells}};
    ck_assert_ptr_null(answer_fault(grid, FOUR_MOVES, &query, &right));

    Result wrong[] = {right, right, right, right, right, right, right, right};
    wrong[0].route.found = false;
    wrong[1].route.cost = 3.000001;
    wrong[2].route.breaks = 0;
    wrong[3].route.steps = 2;
    wrong[4].route.cells = (const Cell[]){{0, 0}, {1, 0}, {1, 1}, {1, 2}};
    wrong[5].route.cells = (const Cell[]){{0, 0}, {0, 1}, {0, 0}, {1, 0}};
    wrong[6].closest = right.route;
    wrong[7].tradeoff_count = 1;
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        ck_assert_ptr_nonnull(answer_fault(grid, FOUR_MOVES, &query, &wrong[i]));
    test_grid_free(grid);
}
