// The sizes that the manual promises with the default settings, on the grids that cost the most.
#include "codec/limits.h"
#include "questions/ask.h"
#include "support/expect.h"
#include "support/random_case.h"
#include "support/rig.h"
#include "support/test.h"
#include "support/test_grid.h"

typedef struct {
    Route route; // without its path, which has been checked
    uint32_t closest_steps;
    uint64_t work;
} Outcome;

// Corner to corner, in a worker's workspace. Frees the grid.
static Outcome outcome_of(Grid *grid, Query query)
{
    Arena arena;
    ck_assert(arena_open(&arena, DEFAULT_WORKER_MEMORY));
    Meter meter = {0};
    Searcher searcher = searcher_make(grid, (Movement){0}, &arena, &meter);
    Cell start = {0, 0}, goal = {grid->rows - 1, grid->cols - 1};
    query.sources = (CellList){&start, 1};
    query.goals = (CellList){&goal, 1};
    Result result;
    ck_assert_int_eq(ask_query(&searcher, &query, &result), STATUS_OK);
    if (query.path && result.route.found)
        ck_assert_pstr_eq(path_fault(grid, (Movement){0}, start, &result.route), NULL);
    arena_close(&arena);
    test_grid_free(grid);
    result.route.cells = NULL;
    return (Outcome){result.route, result.closest.steps, meter.work};
}

static Outcome solve(Grid *grid, uint64_t max_breaks, bool path)
{
    return outcome_of(grid, (Query){.max_breaks = max_breaks, .path = path});
}

// Walls in the first `count` odd rows, with gaps at alternating ends.
static void draw_snake(Grid *grid, int32_t count, CellKind kind)
{
    for (int32_t i = 0; i < count; i++)
        test_grid_fill(grid, (Cell){2 * i + 1, i % 2}, (Cell){2 * i + 1, grid->cols - 2 + i % 2},
                       kind);
}

enum { LIMIT = 4096 * 4096 };

static const Cell shapes[] = {
    {1, LIMIT}, {LIMIT, 1}, {2, LIMIT / 2}, {LIMIT / 33, 33}, {4096, 4096}};

TEST_EACH(any_shape_is_answered_at_the_cell_limit, COUNT_OF(shapes))
{
    int32_t rows = shapes[round].row, cols = shapes[round].col;
    Grid *grid = test_grid_new(rows, cols);
    if (rows > cols)
        test_grid_fill(grid, (Cell){rows / 2, 0}, (Cell){rows / 2, cols - 1}, CELL_WALL);
    else
        test_grid_fill(grid, (Cell){0, cols / 2}, (Cell){rows - 1, cols / 2}, CELL_WALL);
    Route route = solve(grid, 1, false).route;
    ck_assert_int_eq(route.steps, rows + cols - 2);
    ck_assert_uint_eq(route.breaks, 1);
}

// BFS takes this one, after the other searches have had their turn at the memory.
TEST(a_snake_is_answered_at_the_cell_limit)
{
    Grid *grid = test_grid_new(4096, 4096);
    draw_snake(grid, 2047, CELL_WALL);
    Route route = solve(grid, 1, false).route;
    // Without a break it would cross the grid 2,047 times, and a break saves two crossings.
    ck_assert_uint_eq(route.steps, 2045 * 4095UL + 4095);
    ck_assert_uint_eq(route.breaks, 1);
}

// The way there is winding, and then every cell is reached.
TEST(the_closest_cell_is_found_at_the_cell_limit)
{
    int32_t cols = LIMIT / 2;
    Grid *grid = test_grid_new(2, cols);
    for (int32_t col = 2; col < cols; col += 4)
        test_grid_set(grid, (Cell){1, col}, CELL_WALL);
    test_grid_fill(grid, (Cell){0, cols - 2}, (Cell){1, cols - 2}, CELL_SOLID);
    Query query = {.max_breaks = 1, .closest = true};
    ck_assert_uint_eq(outcome_of(grid, query).closest_steps, (uint32_t)cols - 2);
}

// Open cells have that many costs, up to 9, and a fifth of the cells are walls.
static Grid *costly_grid(int32_t side, uint32_t kinds)
{
    Random random = {1};
    Grid *grid = test_grid_new(side, side);
    Ground *grounds = test_calloc(kinds + 1, sizeof *grounds);
    uint32_t *ground_of = test_calloc(grid_cells(grid), sizeof *ground_of);
    for (uint32_t cost = 0; cost <= kinds; cost++)
        grounds[cost] = (Ground){.cost = COST_ONE + cost * (8 * COST_ONE / kinds), !cost};
    for (size_t i = 0; i < grid_cells(grid); i++) {
        bool by_an_end = i < 20 || grid_cells(grid) - i < 20;
        bool is_wall = !by_an_end && random_percent(&random, 20);
        ground_of[i] = is_wall ? 0 : 1 + (uint32_t)(random_next(&random) % kinds);
    }
    test_grid_take_grounds(grid, ground_of, grounds, kinds + 1);
    return grid;
}

TEST(costs_are_answered_at_the_cell_limit_with_a_break)
{
    Route route = solve(costly_grid(4096, 8), 1, false).route;
    ck_assert_uint_ge(route.steps, 2 * 4095UL);
    ck_assert_uint_eq(route.breaks, 1);
}

TEST(a_million_different_costs_are_answered)
{
    ck_assert_uint_ge(solve(costly_grid(2048, 1000000), 0, true).route.steps, 2 * 2047UL);
}

TEST(a_large_budget_over_costs_takes_a_few_searches)
{
    uint64_t one_search = solve(costly_grid(500, 8), 0, true).work;
    Outcome outcome = solve(costly_grid(500, 8), 50, true);
    ck_assert_uint_eq(outcome.route.breaks, 50);
    ck_assert_uint_lt(outcome.work, 20 * one_search);
}

// Each break in the snake brings the field nearer, so the field is crossed with every number of
// breaks. Only the last to cross, with none used, can get through the block around the goal.
TEST(a_hundred_breaks_are_answered_with_their_path)
{
    Grid *grid = test_grid_new(1000, 1000);
    draw_snake(grid, 200, CELL_WALL);
    test_grid_fill(grid, (Cell){899, 899}, (Cell){999, 999}, CELL_WALL);
    test_grid_set(grid, (Cell){999, 999}, CELL_OPEN);
    Outcome outcome = solve(grid, 100, true);
    ck_assert_uint_eq(outcome.route.steps, (200 + 2) * 999UL);
    ck_assert_uint_eq(outcome.route.breaks, 100);
    ck_assert_uint_gt(outcome.work, 590000UL * 101);
}

// More breaks than the tile search can count, on a path that cannot avoid them.
TEST_EACH(a_budget_may_be_of_any_size, 3)
{
    static const uint64_t budgets[] = {20 * 999 + 1038, 20 * 999 + 1039, BREAKS_UNLIMITED};
    Grid *grid = test_grid_new(41, 1000);
    test_grid_fill(grid, (Cell){0, 0}, (Cell){40, 999}, CELL_WALL);
    test_grid_set(grid, (Cell){0, 0}, CELL_OPEN);
    draw_snake(grid, 20, CELL_SOLID);
    Route route = solve(grid, budgets[round], true).route;
    ck_assert_int_eq(route.found, round > 0);
    ck_assert_uint_eq(route.breaks, round > 0 ? budgets[1] : 0);
}

TEST(an_end_that_is_walled_in_is_seen_at_once)
{
    Grid *grid = test_grid_new(1000, 1000);
    test_grid_fill(grid, (Cell){990, 990}, (Cell){999, 999}, CELL_WALL);
    Outcome outcome = solve(grid, 3, true);
    ck_assert(!outcome.route.found);
    ck_assert_uint_lt(outcome.work, 30000);
}

// Every move out of the dead end is a detour, with a front too narrow for the scans.
TEST(a_long_dead_end_does_not_leave_the_rest_to_bfs)
{
    Random random = {1};
    Grid *grid = test_grid_new(1000, 1000);
    for (int i = 0; i < 350000; i++)
        test_grid_set(grid, random_cell(&random, grid), CELL_WALL);
    test_grid_fill(grid, (Cell){2, 0}, (Cell){201, 7}, CELL_SOLID);
    test_grid_fill(grid, (Cell){0, 1}, (Cell){200, 6}, CELL_OPEN);
    Rig *rig = rig_open(grid, (Movement){0});
    Cell ends[2] = {{200, 1}, {999, 999}};
    Query query = route_query(ends, 8);
    Route route = rig_solve(rig, &query).route;
    ck_assert_uint_ge(route.steps, 199 + 998 + 998);
    ck_assert_pstr_eq(path_fault(grid, (Movement){0}, ends[0], &route), NULL);
    ck_assert_uint_lt(rig->meter.work, 1000000);
    rig_close(rig);
}

TEST_EACH(a_short_query_costs_what_it_touches, 3)
{
    Grid *grid = test_grid_new(1000, 1000);
    Arena arena;
    ck_assert(arena_open(&arena, 32 * MIB));
    Meter meter = {0};
    Searcher searcher = searcher_make(grid, (Movement){0}, &arena, &meter);
    Cell start = {500, 500}, goals[] = {{510, 495}, {480, 500}};
    Query query = {.sources = {&start, 1},
                   .goals = {goals, round == 1 ? 2 : 1},
                   .max_breaks = 1,
                   .objective = round == 2 ? MINIMIZE_BREAKS : MINIMIZE_DISTANCE};
    Result result;
    for (int i = 0; i < 2; i++) { // the first lays the grid out
        meter = (Meter){0};
        ck_assert_int_eq(ask_query(&searcher, &query, &result), STATUS_OK);
    }
    ck_assert_uint_eq(result.route.steps, 15);
    ck_assert_uint_lt(meter.work, 2000);
    arena_close(&arena);
    test_grid_free(grid);
}

// Each larger budget needs deeper tiles, and this workspace cannot hold them all.
TEST(earlier_queries_do_not_crowd_out_a_later_one)
{
    static const uint64_t budgets[] = {1, 10, 100, 1000};
    Grid *grid = test_grid_new(1000, 1000);
    Arena arena;
    ck_assert(arena_open(&arena, 3 * MIB));
    Meter meter = {0};
    Searcher searcher = searcher_make(grid, (Movement){0}, &arena, &meter);
    Cell start = {0, 0}, goal = {20, 20};
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        Query query = {.sources = {&start, 1}, .goals = {&goal, 1}, .max_breaks = budgets[i]};
        Result result;
        ck_assert_int_eq(ask_query(&searcher, &query, &result), STATUS_OK);
        ck_assert_uint_eq(result.route.steps, 40);
    }
    arena_close(&arena);
    test_grid_free(grid);
}
