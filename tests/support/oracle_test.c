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

static const Link FAR_LINK = {{0, 1}, {1, 4}, COST_ONE / 2}, INTO_WALL = {{0, 0}, {0, 2}, COST_ONE};

// From the top left to the bottom right, worked out by hand.
static const struct {
    const char *drawing;
    Movement movement;
    int facing; // or -1
    double cost;
    uint64_t breaks;
} by_hand[] = {
    {"...\n...", {.turn_cost = 5 * COST_ONE}, -1, 8, 0},
    {"...", {.turn_cost = 5 * COST_ONE}, MOVE_LEFT, 12, 0},
    {"...", {.turn_cost = 4 * COST_ONE}, MOVE_UP_LEFT, 8, 0},
    {"...\n...",
     {.diagonal = DIAGONAL_ALWAYS, .diagonal_cost = 1.5, .turn_cost = 4 * COST_ONE},
     -1,
     4.5,
     0},
    {"v..\n>^.\n@@.", {0}, -1, 6, 0},
    {"..@..\n..@..", {.links = {&FAR_LINK, 1}}, -1, 1.5, 0},
    {".@c.", {.links = {&INTO_WALL, 1}, .turn_cost = COST_ONE}, MOVE_DOWN, 3, 3},
    {"..\n..", {.hex = HEX_ODD_R}, -1, 2, 0},
    {"..\n..", {.hex = HEX_EVEN_R}, -1, 1, 0},
    {"...\n...", {.hex = HEX_ODD_Q}, -1, 2, 0},
    {"..\n..\n..", {.hex = HEX_ODD_Q}, -1, 3, 0},
    {"..\n..\n..", {.hex = HEX_EVEN_Q}, -1, 2, 0},
};

TEST_EACH(the_oracle_follows_each_rule_of_movement, COUNT_OF(by_hand))
{
    Grid *grid = test_grid_draw(by_hand[round].drawing);
    Query query = {.sources = {&TOP_LEFT, 1},
                   .goals = {&(Cell){grid->rows - 1, grid->cols - 1}, 1},
                   .has_facing = by_hand[round].facing >= 0,
                   .facing = (Move)MAX(by_hand[round].facing, 0),
                   .max_breaks = 3};
    OracleAnswer answer = oracle_answer(grid, by_hand[round].movement, &query);
    ck_assert_double_eq(exact_cost_value(answer.route.cost), by_hand[round].cost);
    ck_assert_uint_eq(answer.route.breaks, by_hand[round].breaks);
    oracle_answer_free(&answer);
    test_grid_free(grid);
}

TEST(a_field_to_goals_counts_from_each_open_cell_and_across_thin_walls)
{
    Grid *grid = test_grid_draw("..3#");
    test_grid_add_thin_wall(grid, TOP_LEFT, MOVE_RIGHT);
    Query query = {
        .goals = {&(Cell){0, 3}, 1}, .max_breaks = 1, .field = true, .max_cost = INFINITY};
    OracleAnswer answer = oracle_answer(grid, FOUR_MOVES, &query);
    const double right[] = {-1, 4, 1, -1};
    for (size_t i = 0; i < COUNT_OF(right); i++)
        ck_assert_double_eq(answer.field[i], right[i]);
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
