// Every row of the plan's table, forced onto all that it claims, against the plain model.
#include <math.h>

#include "base/cpu.h"
#include "grid/edits.h"
#include "support/expect.h"
#include "support/oracle.h"
#include "support/random_case.h"
#include "support/rig.h"
#include "support/test.h"

static const struct {
    unsigned rule;
    Features feature;
} RULES[] = {{WITH_DIAGONALS, DIAGONALS}, {WITH_TURN_COST, TURN_COST},
             {WITH_ONE_WAY, ONE_WAY},     {WITH_LINKS, LINKS},
             {WITH_HEX, HEXAGONS},        {WITH_THIN_WALLS, THIN_WALLS}};

typedef struct {
    Random random;
    Features claims; // what the cases mostly keep to
    Rig *rig;
    Features rules; // that this case has
    MovementLinks links;
    QueryCells cells;
} Case;

static Case case_for(int seed, Features claims)
{
    cpu_choose(seed % 2 ? CPU_PORTABLE : CPU_AUTO);
    return (Case){.random = {(uint64_t)seed}, .claims = claims};
}

static bool may_have(Case *c, Features feature)
{
    return c->claims & feature || random_percent(&c->random, 5);
}

static void open_rig(Case *c, int32_t max_cells)
{
    unsigned rules = random_rules(&c->random);
    c->rules = 0;
    for (size_t i = 0; i < COUNT_OF(RULES); i++) {
        rules &= may_have(c, RULES[i].feature) ? ~0U : ~RULES[i].rule;
        c->rules |= rules & RULES[i].rule ? RULES[i].feature : 0;
    }
    Grid *grid = random_grid(&c->random, rules & WITH_TURN_COST ? MIN(max_cells, 200) : max_cells);
    if (may_have(c, COSTS) && random_percent(&c->random, 50))
        add_random_terrain(&c->random, grid);
    c->rig = rig_open(grid, random_movement_with(&c->random, grid, rules, &c->links));
}

static Query draw_query(Case *c)
{
    Query query = random_query_for(&c->random, c->rig->grid, c->rig->searcher.movement, &c->cells);
    if (!query.field && !may_have(c, NEAREST_GOAL))
        query.goals.count = 1;
    if (!may_have(c, BREAKS))
        query.max_breaks = 0;
    query.closest |= c->claims == (REACH | BREAKS) && !query.field;
    return query;
}

TEST_EACH(each_solver_is_right_on_all_that_it_claims, 2 * SOLVER_COUNT)
{
    Solver solver = (Solver)(round / 2);
    Case c = case_for(round, solver_supports(solver));
    int answers = 0;
    for (int grids = 0; grids < 60; grids++) {
        open_rig(&c, grids % 15 ? 250 : 2000);
        rig_force(c.rig, solver);
        for (int queries = 0; queries < 6; queries++) {
            Query query = draw_query(&c);
            rig_expect_right(c.rig, &query);
            answers += rig_used(c.rig, solver);
            // What is in reach does not depend on turns, nor always on diagonals.
            Features rules = query.closest ? c.rules & ~(Features)(TURN_COST | DIAGONALS) : c.rules;
            REQUIRE(!rig_used(c.rig, solver) || !(rules & ~c.claims),
                    "%s took a rule that it lacks", solver_name(solver));
        }
        rig_close(c.rig);
    }
    ck_assert_msg(answers >= 15, "%s gave %d answers", solver_name(solver), answers);
}

TEST_EACH(any_query_gets_the_plain_answer, 8)
{
    Case c = case_for(round, round < 4 ? EVERYTHING : BREAKS | NEAREST_GOAL);
    for (int grids = 0; grids < 60; grids++) {
        open_rig(&c, grids % 10 ? 300 : 5000);
        for (int queries = 0; queries < 6; queries++) {
            Query query = draw_query(&c);
            rig_expect_right(c.rig, &query);
        }
        rig_close(c.rig);
    }
}

// Large enough for solvers to turn round, to give up and to widen their bands.
TEST_EACH(long_searches_get_the_plain_answer, 2 * PATTERN_COUNT)
{
    Case c = case_for(round, 0);
    for (int grids = 0; grids < 3; grids++) {
        int32_t rows = random_between(&c.random, 120, 180),
                cols = random_between(&c.random, 120, 180);
        Grid *grid = random_grid_of(&c.random, grids ? rows : rows / 3, cols, (Pattern)(round / 2));
        unsigned rules = grids ? 0 : round % 2 ? WITH_HEX : WITH_DIAGONALS;
        Rig *rig = rig_open(grid, random_movement_with(&c.random, grid, rules, &c.links));
        for (uint64_t budget = 0; budget < 6; budget++) {
            Cell ends[] = {random_open_cell(&c.random, grid), random_cell(&c.random, grid)};
            Query query = route_query(ends, budget % 4);
            query.tradeoff = budget == 3;
            query.objective = budget == 5 ? MINIMIZE_BREAKS : MINIMIZE_DISTANCE;
            rig_expect_right(rig, &query);
        }
        rig_close(rig);
    }
}

// Budgets that bind, between the fewest breaks that will do and the most that help.
TEST_EACH(a_toll_rules_out_no_best_route, 8)
{
    Case c = case_for(round, EVERYTHING);
    int binding = 0;
    for (int grids = 0; grids < 10; grids++) {
        int32_t rows = random_between(&c.random, 3, 9), cols = random_between(&c.random, 50, 80);
        Grid *grid =
            random_grid_of(&c.random, rows, cols, round % 2 ? PATTERN_MAZE : PATTERN_SCATTER);
        for (int i = 0; i < rows * cols / 3; i++)
            test_grid_set(grid, random_cell(&c.random, grid), CELL_WALL);
        if (grids % 2)
            add_random_terrain(&c.random, grid);
        Cell start = {0, 0}, goals[] = {{rows - 1, cols - 1}, {0, cols - 1}};
        test_grid_set(grid, start, CELL_OPEN);
        unsigned rules = round < 4 ? 0 : random_rules(&c.random) & ~(unsigned)WITH_LINKS;
        Rig *rig = rig_open(grid, random_movement_with(&c.random, grid, rules, &c.links));
        Query query = {{&start, 1}, {goals, 2}, .max_breaks = BREAKS_UNLIMITED, .path = true};
        int32_t most = (int32_t)rig_solve(rig, &query).route.breaks;
        query.objective = MINIMIZE_BREAKS;
        int32_t fewest = (int32_t)rig_solve(rig, &query).route.breaks;
        query.objective = MINIMIZE_DISTANCE;
        rig_force(rig, SOLVER_LAGRANGIAN);
        for (int i = 0; i < 3 && fewest < most && most < 100; i++, binding++) {
            query.max_breaks = (uint64_t)random_between(&c.random, fewest, most - 1);
            rig_expect_right(rig, &query);
            ck_assert(rig_used(rig, SOLVER_LAGRANGIAN));
        }
        rig_close(rig);
    }
    ck_assert_int_gt(binding, 5);
}

static const Solver FOR_EACH_GOAL[] = {SOLVER_BRACKET, SOLVER_BFS,    SOLVER_TWO_QUEUES,
                                       SOLVER_DIAL,    SOLVER_DINITZ, SOLVER_QUEUES,
                                       SOLVER_ASTAR};

TEST_EACH(each_goal_gets_its_own_route_forward_and_backward, 2 * COUNT_OF(FOR_EACH_GOAL))
{
    Solver solver = FOR_EACH_GOAL[round / 2];
    Case c = case_for(round, solver_supports(solver));
    bool backward = round % 2;
    for (int grids = 0; grids < 80; grids++) {
        open_rig(&c, 150);
        rig_force(c.rig, solver);
        Query query = draw_query(&c);
        Cell starts[6], goals[COUNT_OF(starts)];
        for (size_t i = 0; i < COUNT_OF(starts); i++) {
            starts[i] = random_open_cell(&c.random, c.rig->grid);
            goals[i] = random_cell(&c.random, c.rig->grid);
        }
        Task task = {.kind = TASK_EACH_GOAL,
                     .sources = {backward ? goals : starts, 1},
                     .goals = {backward ? starts : goals, COUNT_OF(starts)},
                     .max_breaks = query.max_breaks,
                     .path = query.path,
                     .backward = backward,
                     .has_facing = query.has_facing,
                     .facing = query.facing};
        Solution solution;
        REQUIRE(plan_solve(&c.rig->searcher, &task, &solution) == STATUS_OK, "it failed");
        REQUIRE(solution.count == COUNT_OF(starts), "%zu routes", solution.count);
        for (size_t i = 0; i < solution.count; i++) {
            Query alone = {.sources = {&starts[backward ? i : 0], 1},
                           .goals = {&goals[backward ? 0 : i], 1},
                           .has_facing = query.has_facing,
                           .facing = query.facing,
                           .max_breaks = query.max_breaks,
                           .path = query.path};
            expect_right_answer(c.rig->grid, c.rig->searcher.movement, &alone,
                                &(Result){.route = solution.routes[i]});
        }
        rig_close(c.rig);
    }
}

TEST_EACH(a_search_sees_edits_whether_or_not_it_applies_them, 4)
{
    Case c = case_for(round, EVERYTHING & ~THIN_WALLS);
    for (int grids = 0; grids < 100; grids++) {
        open_rig(&c, 100);
        Grid edited = *c.rig->grid, flat;
        Edit cells[100];
        Edits edits = {.cells = cells};
        Query query = draw_query(&c);
        for (uint32_t index = 0; index < grid_cells(&edited); index++)
            if (random_percent(&c.random, 20))
                cells[edits.count++] = (Edit){index, (CellKind)random_between(&c.random, 0, 2)};
        for (size_t i = 0; i < edits.count; i++)
            for (size_t j = 0; j < query.sources.count; j++)
                if (cells[i].index == grid_index(&edited, query.sources.cells[j]))
                    cells[i].kind = CELL_OPEN;
        edited.edits = &edits;
        REQUIRE(grid_flatten(&edited, &c.rig->arena, &c.rig->meter, &flat) == STATUS_OK, "no room");
        Movement movement = c.rig->searcher.movement;
        c.rig->searcher = searcher_make(&edited, movement, &c.rig->arena, &c.rig->meter);
        rig_force(c.rig, round % 2 ? SOLVER_APPLY_EDITS : SOLVER_ASTAR_NEARBY);
        Result result = rig_solve(c.rig, &query);
        expect_right_answer(&flat, movement, &query, &result);
        rig_close(c.rig);
    }
}

TEST_EACH(an_answer_depends_on_neither_what_came_before_nor_the_arena, SOLVER_COUNT)
{
    Case c = case_for(100 + round, solver_supports((Solver)round));
    for (int grids = 0; grids < 8; grids++) {
        open_rig(&c, 500);
        rig_force(c.rig, (Solver)round);
        for (int queries = 0; queries < 6; queries++) {
            Query query = draw_query(&c);
            rig_abandon(c.rig, &query, (uint64_t)random_between(&c.random, 1, 2000));
            query = draw_query(&c);
            rig_expect_right(c.rig, &query);
            if (queries || grids % 2)
                rig_expect_as_if_new(c.rig, &query);
            else
                rig_expect_same_in_any_arena(c.rig, &query);
        }
        rig_close(c.rig);
    }
}
