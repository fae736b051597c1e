// Shortcuts and chokepoints against trying each cell in turn.
#include "questions/walls.h"

#include "grid/edits.h"
#include "support/oracle.h"
#include "support/random_case.h"
#include "support/test.h"

enum { MOST_CELLS = 64 };

typedef struct {
    Grid *grid;
    Movement movement;
    Cell start, goal;
    Arena arena; // for the changed grids
} Case;

// The best route if `cell` is the only wall that can be broken, or, if it is open, were solid.
static OracleRoute route_trying(Case *test, Cell cell)
{
    Edit solids[MOST_CELLS];
    Edits edits = {solids, 0, NULL};
    Grid grid = *test->grid;
    for (uint32_t i = 0; i < grid_cells(&grid); i++)
        if ((grid_kind(&grid, grid_cell(&grid, i)) == CELL_WALL) != (i == grid_index(&grid, cell)))
            solids[edits.count++] = (Edit){i, CELL_SOLID};
    grid.edits = &edits;
    arena_reset(&test->arena);
    REQUIRE(grid_flatten(&grid, &test->arena, &(Meter){0}, &grid) == STATUS_OK, "no memory");
    Query query = {.sources = {&test->start, 1},
                   .goals = {&test->goal, 1},
                   .max_breaks = grid_ground(&grid, cell).strength};
    OracleAnswer answer = oracle_answer(&grid, test->movement, &query);
    OracleRoute route = answer.route;
    oracle_answer_free(&answer);
    return route;
}

static bool is_near(double got, ExactCost right)
{
    return fabs(got - exact_cost_value(right)) <= 1e-11 * got;
}

// Beyond what a double can tell apart, as 0.000000001 is among millions.
static bool nearly_ties(ExactCost a, ExactCost b)
{
    return a != b && is_near(exact_cost_value(a), b);
}

// Sorted by insertion, in reading order.
static const char *shortcuts_fault(Case *test, OracleRoute best, size_t limit, Shortcuts got)
{
    OracleRoute right[MOST_CELLS];
    size_t count = 0;
    for (size_t i = 0; i < grid_cells(test->grid); i++) {
        Cell wall = grid_cell(test->grid, i);
        if (grid_kind(test->grid, wall) != CELL_WALL)
            continue;
        OracleRoute route = route_trying(test, wall);
        if (route.found && best.found && nearly_ties(route.cost, best.cost))
            return NULL;
        if (!route.found || (best.found && route.cost >= best.cost))
            continue;
        size_t at = count++;
        for (; at && right[at - 1].cost > route.cost; at--)
            right[at] = right[at - 1];
        right[at] = (OracleRoute){.end = wall, .cost = route.cost};
    }
    for (size_t i = 1; i < count; i++)
        if (nearly_ties(right[i - 1].cost, right[i].cost))
            return NULL;
    if (got.count != count || got.listed != MIN(count, limit))
        return "the number of shortcuts";
    for (size_t i = 0; i < got.listed; i++)
        if (!cell_equal(got.best[i].cell, right[i].end) ||
            !is_near(got.best[i].cost, right[i].cost))
            return "a shortcut";
    return NULL;
}

static const char *chokepoints_fault(Case *test, OracleRoute best, CellList got)
{
    size_t count = 0;
    for (size_t i = 0; best.found && i < grid_cells(test->grid); i++) {
        Cell cell = grid_cell(test->grid, i);
        if (grid_kind(test->grid, cell) != CELL_OPEN || cell_equal(cell, test->start) ||
            cell_equal(cell, test->goal) || route_trying(test, cell).found)
            continue;
        size_t at = 0;
        while (at < got.count && !cell_equal(got.cells[at], cell))
            at++;
        if (at == got.count)
            return "a chokepoint is missing";
        count++;
    }
    return count == got.count ? NULL : "too many chokepoints";
}

// Without diagonals they are all on the route, so each is further from the start than the last.
static const char *order_fault(const Case *test, CellList chokepoints)
{
    Query query = {.sources = {&test->start, 1}, .field = true, .max_cost = INFINITY};
    OracleAnswer from_start = oracle_answer(test->grid, test->movement, &query);
    bool is_sorted = true;
    for (size_t i = 1; !test->movement.diagonal && i < chokepoints.count; i++)
        is_sorted &= from_start.field[grid_index(test->grid, chokepoints.cells[i - 1])] <
                     from_start.field[grid_index(test->grid, chokepoints.cells[i])];
    oracle_answer_free(&from_start);
    return is_sorted ? NULL : "the order of the chokepoints";
}

static const char *walls_fault(Case *test, Arena *arena, size_t limit)
{
    Query query = {.sources = {&test->start, 1}, .goals = {&test->goal, 1}};
    OracleAnswer right = oracle_answer(test->grid, test->movement, &query);
    OracleRoute best = right.route;
    oracle_answer_free(&right);
    arena_reset(arena);
    Searcher searcher = searcher_make(test->grid, test->movement, arena, &(Meter){0});
    Walls got;
    if (walls_find(&searcher, test->start, test->goal, limit, &got) != STATUS_OK ||
        got.route.found != best.found || (best.found && !is_near(got.route.cost, best.cost)))
        return "the route";
    const char *fault = shortcuts_fault(test, best, limit, got.shortcuts);
    fault = fault ? fault : chokepoints_fault(test, best, got.chokepoints);
    return fault ? fault : order_fault(test, got.chokepoints);
}

// So many one-way cells that routes hang on diagonals which no straight moves replace.
static void tangle(Random *random, Case *test)
{
    test->movement.diagonal =
        random_percent(random, 50) ? DIAGONAL_BOTH_SIDES_OPEN : DIAGONAL_ONE_SIDE_OPEN;
    for (size_t i = 0; i < grid_cells(test->grid); i++)
        test_grid_set_exits(test->grid, grid_cell(test->grid, i),
                            (MoveSet)(random_next(random) | (random_next(random) & 0xf0)));
}

// The fields are then those of plain ground, but the shortcuts are not.
static void make_walls_dear(Random *random, Grid *grid)
{
    for (size_t i = 0; i < grid_cells(grid); i++)
        if (grid_kind(grid, grid_cell(grid, i)) == CELL_WALL)
            test_grid_set_ground(grid, grid_cell(grid, i),
                                 (Ground){COST_ONE * (uint64_t)random_between(random, 1, 4), 1});
}

TEST_EACH(every_shortcut_and_chokepoint_is_found_and_no_other, 4)
{
    Random random = {(uint64_t)round};
    Case test;
    Arena arena;
    ck_assert(arena_open(&arena, 16 * MIB) && arena_open(&test.arena, MIB));
    for (int trial = 0; trial < 600; trial++) {
        bool is_tangled = trial % 2;
        test.grid = is_tangled ? random_grid_of(&random, 4, 6, PATTERN_SCATTER)
                               : random_grid(&random, MOST_CELLS);
        if (trial % 3 == 0)
            add_random_terrain(&random, test.grid);
        else if (trial % 6 == 2)
            make_walls_dear(&random, test.grid);
        MovementLinks links;
        unsigned rules = random_rules(&random) & ~(unsigned)(WITH_TURN_COST | WITH_THIN_WALLS);
        rules = is_tangled ? (rules & WITH_LINKS) | WITH_DIAGONALS : rules;
        test.movement = random_movement_with(&random, test.grid, rules, &links);
        if (is_tangled)
            tangle(&random, &test);
        test.start = random_open_cell(&random, test.grid);
        test.goal = (trial % 5 ? random_open_cell : random_cell)(&random, test.grid);
        const char *fault = walls_fault(&test, &arena, trial % 7 ? 100 : (size_t)trial % 4);
        if (fault)
            test_grid_print(test.grid, stderr);
        REQUIRE(!fault, "trial %d: %s", trial, fault);
        test_grid_free(test.grid);
    }
    arena_close(&test.arena);
    arena_close(&arena);
}

// Every cell of a snake is a chokepoint, and every wall a shortcut.
TEST(it_takes_a_few_searches_however_many_cells_matter)
{
    Grid *grid = test_grid_new(201, 200);
    for (int32_t row = 1; row < grid->rows; row += 2)
        test_grid_fill(grid, (Cell){row, row % 4 == 3}, (Cell){row, 198 + (row % 4 == 3)},
                       CELL_WALL);
    Arena arena;
    ck_assert(arena_open(&arena, 16 * MIB));
    for (Diagonal rule = DIAGONAL_NEVER; rule <= DIAGONAL_ALWAYS; rule++) {
        Meter meter = {0};
        Searcher searcher = searcher_make(
            grid, (Movement){.diagonal = rule, .diagonal_cost = M_SQRT2}, &arena, &meter);
        Walls walls;
        ck_assert(walls_find(&searcher, (Cell){0, 0}, (Cell){200, 199}, 100, &walls) == STATUS_OK);
        ck_assert(walls.chokepoints.count > 19000 && walls.shortcuts.count > 19000);
        ck_assert_uint_lt(meter.work, 60 * grid_cells(grid));
    }
    arena_close(&arena);
    test_grid_free(grid);
}
