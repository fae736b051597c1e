// The engine at the edges of its arithmetic, and the work that it may take.
#include <math.h>
#include <stdlib.h>

#include "support/expect.h"
#include "support/random_case.h"
#include "support/rig.h"
#include "support/test.h"

static const Movement FOUR_MOVES = {0};

static Route route_across(Rig *rig, uint64_t max_breaks)
{
    Cell ends[] = {{0, 0}, {rig->grid->rows - 1, rig->grid->cols - 1}};
    Query query = route_query(ends, max_breaks);
    return rig_solve(rig, &query).route;
}

TEST(each_corner_rule_needs_its_sides)
{
    static const struct {
        const char *drawing;
        Diagonal strictest_that_cuts;
    } corners[] = {{"..\n..", DIAGONAL_BOTH_SIDES_OPEN},
                   {".#\n..", DIAGONAL_ONE_SIDE_OPEN},
                   {"..\n@.", DIAGONAL_ONE_SIDE_OPEN},
                   {".#\n@.", DIAGONAL_ALWAYS}};
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        for (Diagonal rule = DIAGONAL_NEVER; rule <= DIAGONAL_ALWAYS; rule++) {
            Rig *rig = rig_open(test_grid_draw(corners[i].drawing),
                                (Movement){.diagonal = rule, .diagonal_cost = 1.5});
            double cost = rule >= corners[i].strictest_that_cuts ? 1.5 : 2;
            ck_assert_double_eq(route_across(rig, 1).cost, cost);
            rig_close(rig);
        }
}

TEST(no_wall_is_broken_for_a_rounding_error)
{
    // As doubles, 0.1 + 0.2 + 0.3 is more than 0.3 + 0.2 + 0.1.
    Grid *grid = test_grid_draw("....\n.@@.\n....");
    const Cell open_way[] = {{0, 1}, {0, 2}, {0, 3}, {1, 3}};
    const Cell walled_way[] = {{2, 2}, {2, 1}, {2, 0}, {1, 0}};
    for (uint32_t i = 0; i < 4; i++) {
        test_grid_set_ground(grid, open_way[i], (Ground){(i + 1) * COST_ONE / 10, 0});
        test_grid_set_ground(grid, walled_way[i], (Ground){(i + 1) * COST_ONE / 10, i == 0});
    }
    Rig *rig = rig_open(grid, FOUR_MOVES);
    Route route = route_across(rig, 1);
    ck_assert_uint_eq(route.breaks, 0);
    ck_assert_double_eq(route.cost, 2);
    rig_close(rig);
}

TEST(the_finest_cost_still_counts_after_many_of_the_dearest)
{
    Grid *grid = test_grid_new(2, 40000);
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            test_grid_set_ground(grid, cell, (Ground){COST_MAX, 0});
    test_grid_set_ground(grid, (Cell){0, 20000}, (Ground){COST_MIN + 1, 0});
    test_grid_set_ground(grid, (Cell){1, 20000}, (Ground){COST_MIN, 1});
    Rig *rig = rig_open(grid, (Movement){.diagonal = DIAGONAL_ALWAYS, .diagonal_cost = M_SQRT2});
    Route route = route_across(rig, BREAKS_UNLIMITED);
    ck_assert_uint_eq(route.breaks, 1);
    ck_assert_double_eq_tol(route.cost, 39998e6 + 0.001 * M_SQRT2, 1e-4);
    rig_close(rig);
}

TEST(breaks_are_summed_past_32_bits)
{
    Grid *grid = test_grid_draw(".....");
    for (int32_t col = 1; col <= 3; col++)
        test_grid_set_ground(grid, (Cell){0, col}, (Ground){COST_MAX, UINT32_MAX});
    Rig *rig = rig_open(grid, FOUR_MOVES);
    uint64_t needed = UINT64_C(3) * UINT32_MAX;
    ck_assert_uint_eq(route_across(rig, BREAKS_UNLIMITED).breaks, needed);
    ck_assert_uint_eq(route_across(rig, needed).breaks, needed);
    ck_assert(!route_across(rig, needed - 1).found);
    rig_close(rig);
}

TEST(costs_and_breaks_too_large_for_a_word_are_summed_exactly)
{
    Grid *grid = test_grid_new(100, 100);
    for (Cell cell = {1, 0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            test_grid_set_ground(grid, cell, (Ground){COST_MAX - 1, UINT32_MAX});
    Rig *rig = rig_open(grid, (Movement){.diagonal = DIAGONAL_ALWAYS, .diagonal_cost = M_SQRT2});
    Route route = route_across(rig, BREAKS_UNLIMITED);
    ck_assert_uint_eq(route.breaks, UINT64_C(99) * UINT32_MAX);
    ck_assert_double_eq_tol(route.cost, 99 + 99e6, 1e-4);
    rig_close(rig);
}

// With diagonals, a third takes more than 64 bits. The general search is ten times as slow.
TEST_EACH(fine_costs_are_not_left_to_the_general_search, 3)
{
    static const uint64_t budgets[] = {0, 2, BREAKS_UNLIMITED};
    Random random = {1};
    Grid *grid = test_grid_new(40, 40);
    for (size_t i = 1; i < grid_cells(grid); i++)
        test_grid_set_ground(
            grid, grid_cell(grid, i),
            (Ground){COST_ONE / 3 * (uint64_t)random_between(&random, 1, 27), i % 7 == 0});
    Rig *rig = rig_open(grid, (Movement){.diagonal = DIAGONAL_ALWAYS, .diagonal_cost = M_SQRT2});
    Query query = route_query((Cell[]){{0, 0}, {39, 39}}, budgets[round]);
    rig_expect_right(rig, &query);
    ck_assert(rig_used(rig, SOLVER_QUEUES) && !rig_used(rig, SOLVER_ASTAR));
    rig_close(rig);
}

// The budgets are the last that a byte's rank can count and the first that it cannot.
TEST_EACH(a_large_budget_is_counted_exactly, 2)
{
    int32_t budget = 254 + round;
    Grid *grid = test_grid_new(1, budget + 3);
    test_grid_fill(grid, (Cell){0, 1}, (Cell){0, budget + 2}, CELL_WALL);
    Rig *rig = rig_open(grid, (Movement){.diagonal = DIAGONAL_ALWAYS, .diagonal_cost = M_SQRT2});
    rig_force(rig, SOLVER_QUEUES);
    Query query = {.sources = {&(Cell){0, 0}, 1},
                   .max_breaks = (uint64_t)budget,
                   .field = true,
                   .max_cost = INFINITY};
    const double *costs = rig_solve(rig, &query).field.costs;
    ck_assert_double_eq(costs[budget], budget);
    ck_assert_double_eq(costs[budget + 1], -1);
    ck_assert_int_eq(rig_used(rig, SOLVER_QUEUES), round == 0);
    rig_close(rig);
}

TEST(thousands_of_cells_may_share_a_cost)
{
    static Cell sources[3000];
    Grid *grid = test_grid_new(4, COUNT_OF(sources) / 2);
    for (int32_t col = 0; col < grid->cols; col++) {
        sources[col] = sources[grid->cols + col] = (Cell){1, col};
        test_grid_set_ground(grid, (Cell){2, col}, (Ground){2 * COST_ONE, col % 3 == 0});
    }
    Rig *rig = rig_open(grid, (Movement){.diagonal = DIAGONAL_ALWAYS, .diagonal_cost = M_SQRT2});
    Query query = {.sources = {sources, COUNT_OF(sources)},
                   .max_breaks = 1,
                   .field = true,
                   .max_cost = INFINITY};
    rig_expect_right(rig, &query);
    rig_close(rig);
}

TEST(a_field_includes_a_cost_equal_to_its_limit)
{
    Grid *grid = test_grid_new(1, 5);
    for (int32_t col = 0; col < grid->cols; col++)
        test_grid_set_ground(grid, (Cell){0, col}, (Ground){COST_ONE / 10, 0});
    Rig *rig = rig_open(grid, FOUR_MOVES);
    Query query = {.sources = {&(Cell){0, 0}, 1}, .field = true, .max_cost = 0.3};
    const double *costs = rig_solve(rig, &query).field.costs;
    ck_assert_double_eq(costs[3], 0.3);
    ck_assert_double_eq(costs[4], -1);
    rig_close(rig);
}

static Rig *large_rig(void)
{
    Random random = {7};
    Grid *grid = test_grid_new(200, 200);
    for (size_t i = 0; i < grid_cells(grid); i++)
        test_grid_set_ground(
            grid, random_cell(&random, grid),
            (Ground){(uint64_t)random_between(&random, 1, 9) * COST_ONE, i % 2 == 0});
    test_grid_set(grid, (Cell){0, 0}, CELL_OPEN);
    return rig_open(grid, (Movement){.diagonal = DIAGONAL_ONE_SIDE_OPEN, .diagonal_cost = M_SQRT2});
}

TEST(a_later_query_costs_what_it_touches)
{
    Rig *rig = large_rig();
    Query query = route_query((Cell[]){{0, 0}, {2, 2}}, 2);
    rig_solve(rig, &query);
    rig_solve(rig, &query);
    ck_assert_uint_lt(rig->meter.work, grid_cells(rig->grid) / 10);
    ck_assert_uint_lt(rig->arena.scratch, grid_cells(rig->grid));
    rig_close(rig);
}

TEST(a_budget_that_does_not_bind_costs_no_more_than_one_label_a_cell)
{
    Rig *rig = large_rig();
    route_across(rig, 0);
    route_across(rig, BREAKS_UNLIMITED);
    uint64_t work = rig->meter.work;
    ck_assert_uint_lt(work, 20 * grid_cells(rig->grid));
    route_across(rig, 1000);
    ck_assert_uint_lt(rig->meter.work, work + work / 10);
    rig_close(rig);
}

TEST(closest_to_many_goals_is_not_quadratic)
{
    // Half the grid is solid and all goals, and the other half is full of holes.
    Grid *grid = test_grid_new(200, 200);
    Cell *goals = test_calloc(grid_cells(grid), sizeof *goals);
    Query query = {.sources = {&(Cell){0, 0}, 1}, .goals = {goals, 0}, .closest = true};
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            if (cell.row >= 100 || cell.row & cell.col & 1)
                test_grid_set(grid, cell, CELL_SOLID);
            if (cell.row >= 100)
                goals[query.goals.count++] = cell;
        }
    Rig *rig = rig_open(grid, (Movement){.diagonal = DIAGONAL_ALWAYS, .diagonal_cost = M_SQRT2});
    ck_assert(cell_equal(rig_solve(rig, &query).closest.end, (Cell){99, 0}));
    ck_assert_uint_lt(rig->meter.work, 50 * grid_cells(grid));
    rig_close(rig);
    free(goals);
}

// A cost for each of eight headings would take 80 MiB, and for the field's four 32 MiB.
TEST_EACH(turning_takes_no_more_memory_than_the_plan_allows, 2)
{
    Grid *grid = test_grid_new(round ? 1000 : 1150, round ? 1000 : 1150);
    test_grid_fill(grid, (Cell){0, 60}, (Cell){60, 60}, CELL_SOLID);
    test_grid_fill(grid, (Cell){60, 0}, (Cell){60, 60}, CELL_SOLID);
    test_grid_set_ground(grid, (Cell){1, 1}, (Ground){.cost = 2 * COST_ONE});
    Arena arena;
    ck_assert(arena_open(&arena, 24 * MIB));
    Searcher searcher = searcher_make(grid, (Movement){.turn_cost = COST_ONE}, &arena, &(Meter){0});
    Task task = {.kind = round ? TASK_FIELD : TASK_CHEAPEST,
                 .sources = {&(Cell){0, 0}, 1},
                 .goals = {&(Cell){999, 999}, 1},
                 .max_cost = 9,
                 .has_facing = !round,
                 .facing = MOVE_DOWN_RIGHT};
    ck_assert_int_eq(plan_solve(&searcher, &task, &(Solution){0}), STATUS_OK);
    arena_close(&arena);
    test_grid_free(grid);
}
