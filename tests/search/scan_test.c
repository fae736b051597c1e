// Hadlock's search by scans: at the edges of its patches, and where two scans meet.
#include "base/cpu.h"
#include "search/solvers/hadlock/scan/meeting.h"
#include "support/expect.h"
#include "support/random_case.h"
#include "support/rig.h"
#include "support/test.h"

static Random begin_round(int round)
{
    cpu_choose(round % 2 ? CPU_PORTABLE : CPU_AUTO);
    return (Random){(uint64_t)round};
}

// Sides and goals next to a patch's edge are common, and so are grids of several patches.
TEST_EACH(it_is_right_in_every_direction, 2 * PATTERN_COUNT)
{
    static const int32_t sides[] = {1, 2, 31, 32, 33, 63, 64, 65, 97, 128, 129, 140};
    static const uint64_t budgets[] = {0, 0, 1, 1, 1, 2, 3, 7, MAX_LAYERS - 1};
    Random random = begin_round(round);
    for (int grids = 0; grids < 20; grids++) {
        int32_t rows = PICK(&random, sides), cols = PICK(&random, sides);
        Rig *rig =
            rig_open(random_grid_of(&random, rows, cols, (Pattern)(round / 2)), (Movement){0});
        rig_force(rig, SOLVER_SCAN);
        for (int queries = 0; queries < 4; queries++) {
            Cell cells[2] = {random_open_cell(&random, rig->grid)};
            cells[1] = random_cell(&random, rig->grid);
            if (queries % 2) {
                cells[1].row = (PICK(&random, sides) - 1) % rows;
                cells[1].col = (PICK(&random, sides) - 1) % cols;
            }
            Query query = route_query(cells, PICK(&random, budgets));
            query.path = random_percent(&random, 70);
            rig_expect_right(rig, &query);
            // On a tiny grid, the budget counts as unlimited.
            REQUIRE(rig_used(rig, SOLVER_SCAN) || rows * cols < MAX_LAYERS, "another answered");
        }
        rig_close(rig);
    }
}

// Dense enough for many detours, but not around two opposite corners, near which the ends lie.
static Rig *open_thicket(Random *random, Cell ends[2])
{
    Cell last = {random_between(random, 150, 220), random_between(random, 150, 220)};
    Grid *grid = test_grid_new(last.row + 1, last.col + 1);
    int32_t down = random_between(random, 0, 3), in = random_between(random, 0, 6);
    ends[0] = (Cell){down, random_percent(random, 50) ? in : last.col - in};
    ends[1] = (Cell){last.row - down, last.col - ends[0].col};
    for (Cell cell = {0, 0}; cell.row <= last.row; cell.row++) {
        for (cell.col = 0; cell.col <= last.col; cell.col++) {
            bool by_an_end = MIN(manhattan(cell, ends[0]), manhattan(cell, ends[1])) < 12;
            if (!cell_equal(cell, ends[0]) && random_percent(random, by_an_end ? 15 : 39))
                test_grid_set(grid, cell, CELL_WALL);
        }
    }
    return rig_open(grid, (Movement){0});
}

TEST_EACH(a_path_from_two_scans_is_right, 8)
{
    Random random = begin_round(round);
    int long_enough_to_meet = 0;
    for (uint64_t grids = 0; grids < 8; grids++) {
        Cell cells[2];
        Rig *rig = open_thicket(&random, cells);
        Query query = route_query(cells, grids % 4);
        Result result = rig_solve(rig, &query);
        expect_right_answer(rig->grid, (Movement){0}, &query, &result);
        if (rig_used(rig, SOLVER_SCAN_BOTH_ENDS) && result.route.found)
            long_enough_to_meet += detours_in((Ends){cells[0], cells[1]}, result.route.steps) > 16;
        rig_close(rig);
    }
    ck_assert_int_gt(long_enough_to_meet, 1);
}

TEST_EACH(its_answer_depends_on_nothing_but_the_query, 4)
{
    Random random = begin_round(round);
    Cell cells[2];
    Rig *rig = open_thicket(&random, cells);
    Query query = route_query(cells, round < 2 ? 2 : 6);
    query.tradeoff = round == 3;
    rig_expect_right(rig, &query);
    rig_abandon(rig, &query, rig->meter.work * 3 / 4);
    rig_expect_as_if_new(rig, &query);
    rig_expect_same_in_any_arena(rig, &query);
    rig_close(rig);
}

// Advances the two scans in a random order. Returns false if one of them ends first.
static bool meet(Random *random, Rig *rig, const Query *query, Ends ends, Meeting *best)
{
    Scan scans[2];
    Task task = {.max_breaks = query->max_breaks};
    arena_drop_scratch(&rig->arena, 0);
    REQUIRE(scan_open(&scans[0], &rig->searcher, &task, ends) == STATUS_OK &&
                scan_open(&scans[1], &rig->searcher, &task, turned_round(ends)) == STATUS_OK &&
                scan_pass(&scans[0]) == STATUS_OK,
            "no room");
    Lookout lookout = {0};
    for (size_t side = 1; !meeting_is_final(best, scans); side = random_percent(random, 50)) {
        REQUIRE(scan_pass(&scans[side]) == STATUS_OK, "the pass failed");
        if (scan_is_over(&scans[side]) && !best->found)
            return false;
        REQUIRE(lookout_look(&lookout, scans, side) == STATUS_OK, "the look failed");
        *best = lookout.best;
    }
    return true;
}

// On small grids, where a single cell or wall often decides, and with the ends anywhere.
TEST_EACH(scans_meet_on_the_best_route_in_any_order, 4)
{
    Random random = begin_round(round);
    int met = 0;
    for (int grids = 0; grids < 150; grids++) {
        Rig *rig = rig_open(random_grid(&random, 500), (Movement){0});
        for (uint64_t queries = 0; queries < 8; queries++) {
            Cell cells[2] = {random_open_cell(&random, rig->grid)};
            cells[1] = random_open_cell(&random, rig->grid);
            Query query = route_query(cells, queries % 4);
            query.path = false;
            Meeting best = {.found = false};
            if (!meet(&random, rig, &query, (Ends){cells[0], cells[1]}, &best))
                continue;
            Result result = {.route = route_to(cells[1], best.steps, best.breaks)};
            expect_right_answer(rig->grid, (Movement){0}, &query, &result);
            met++;
        }
        rig_close(rig);
    }
    ck_assert_int_gt(met, 600);
}

// In the middle row each cell has its own count of detours, so some orders meet on the wall alone.
TEST(a_wall_where_they_meet_is_paid_for_once)
{
    Random random = {1};
    Rig *rig = rig_open(test_grid_draw("S......\n"
                                       "@@@@@@.\n"
                                       "...#...\n"
                                       ".@@@@@@\n"
                                       "......G\n"),
                        (Movement){0});
    Cell cells[2] = {{0, 0}, {4, 6}};
    Query query = route_query(cells, 1);
    int on_the_wall = 0;
    for (int orders = 0; orders < 40; orders++) {
        Meeting best = {.found = false};
        ck_assert(meet(&random, rig, &query, (Ends){cells[0], cells[1]}, &best));
        ck_assert_uint_eq(best.steps, 22);
        ck_assert_uint_eq(best.breaks, 1);
        on_the_wall += cell_equal(best.cell, (Cell){2, 3});
    }
    ck_assert_int_gt(on_the_wall, 0);
    rig_close(rig);
}
