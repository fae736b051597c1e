// Jump point search against the oracle, and its store of jump points when that runs out.
#include "search/solvers/jump_points/jump_map.h"

#include <math.h>

#include "questions/landmarks.h"
#include "search/plan.h"
#include "search/solvers/jump_points/landmarks.h"
#include "support/random_case.h"
#include "support/rig.h"
#include "support/test.h"

static const double DIAGONAL_COSTS[] = {M_SQRT2, 1, 2, 1.5, 1.01, 1.99};

static Rig *open_with_cost(Grid *grid, double diagonal_cost)
{
    return rig_open(
        grid, (Movement){.diagonal = DIAGONAL_BOTH_SIDES_OPEN, .diagonal_cost = diagonal_cost});
}

static Query random_trip(Random *random, const Grid *grid, Cell ends[2])
{
    ends[0] = random_open_cell(random, grid);
    ends[1] =
        random_percent(random, 90) ? random_open_cell(random, grid) : random_cell(random, grid);
    return route_query(ends, 0);
}

TEST_EACH(routes_agree_with_the_oracle, COUNT_OF(DIAGONAL_RULES) * COUNT_OF(DIAGONAL_COSTS))
{
    Random random = {(uint64_t)round};
    for (int grids = 0; grids < 40; grids++) {
        Grid *grid = random_grid(&random, grids % 20 ? 900 : 17000);
        Rig *rig = rig_open(grid, (Movement){.diagonal = DIAGONAL_RULES[round % 3],
                                             .diagonal_cost = DIAGONAL_COSTS[round / 3]});
        for (int queries = 0; queries < 10; queries++) {
            Cell ends[2];
            Query query = random_trip(&random, grid, ends);
            query.closest = random_percent(&random, 20);
            rig_expect_right(rig, &query);
        }
        ck_assert_ptr_nonnull(rig->searcher.layouts.jump_map);
        rig_close(rig);
    }
}

TEST_EACH(landmarks_save_work_and_change_no_answer, COUNT_OF(DIAGONAL_RULES))
{
    Random random = {(uint64_t)round};
    uint64_t guided = 0, unguided = 0;
    for (int grids = 0; grids < 40; grids++) {
        Rig *rig =
            rig_open(random_grid(&random, grids % 10 ? 900 : 9000),
                     (Movement){.diagonal = DIAGONAL_RULES[round], .diagonal_cost = M_SQRT2});
        ck_assert(landmarks_prepare(&rig->searcher, 1) == STATUS_OK);
        ck_assert_ptr_null(rig->searcher.layouts.landmarks);
        ck_assert(landmarks_prepare(&rig->searcher, MIB) == STATUS_OK);
        const Distances *landmarks = rig->searcher.layouts.landmarks;
        for (int queries = 0; queries < 10; queries++) {
            Cell ends[2];
            Query query = random_trip(&random, rig->grid, ends);
            query.path = queries < 2;
            rig_expect_right(rig, &query);
            rig_expect_as_if_new(rig, &query);
            rig->searcher.layouts.landmarks = NULL;
            rig_solve(rig, &query);
            rig_solve(rig, &query); // with its jump points known, as for the next
            unguided += rig->meter.work;
            rig->searcher.layouts.landmarks = landmarks;
            rig_solve(rig, &query);
            guided += rig->meter.work;
        }
        rig_close(rig);
    }
    ck_assert_uint_lt(guided, unguided);
}

// The shared map is read-only, so a point or a fan that it lacked would end the test.
TEST_EACH(a_whole_map_gives_the_same_routes_for_the_same_work_less_learning,
          COUNT_OF(DIAGONAL_RULES) * COUNT_OF(DIAGONAL_COSTS))
{
    Random random = {(uint64_t)round};
    Movement movement = {.diagonal = DIAGONAL_RULES[round % 3],
                         .diagonal_cost = DIAGONAL_COSTS[round / 3]};
    int whole_maps = 0;
    for (int grids = 0; grids < 20; grids++) {
        Rig *rig = rig_open(random_grid(&random, grids % 10 ? 900 : 9000), movement);
        Arena arena;
        ck_assert(arena_open(&arena, 8 * MIB));
        Searcher loader = searcher_make(rig->grid, movement, &arena, &(Meter){0});
        ck_assert(plan_prepare(&loader, 1) == STATUS_OK);
        ck_assert_ptr_null(loader.layouts.whole_jump_map);
        ck_assert(plan_prepare(&loader, MIB) == STATUS_OK);
        arena_seal(&arena);
        whole_maps += loader.layouts.whole_jump_map != NULL;
        for (int queries = 0; loader.layouts.whole_jump_map && queries < 10; queries++) {
            Cell ends[2];
            Query query = random_trip(&random, rig->grid, ends);
            searcher_forget(&rig->searcher);
            searcher_adopt(&rig->searcher, &loader);
            rig->searcher.layouts.whole_jump_map = NULL;
            rig_solve(rig, &query);
            uint64_t work = rig->meter.work - rig->meter.invested;
            searcher_forget(&rig->searcher);
            searcher_adopt(&rig->searcher, &loader);
            rig_solve(rig, &query);
            ck_assert_uint_eq(rig->meter.work, work);
            rig_expect_right(rig, &query);
            rig_expect_as_if_new(rig, &query);
        }
        rig_close(rig);
        arena_close(&arena);
    }
    ck_assert_int_gt(whole_maps, 10);
}

TEST_EACH(a_run_stops_at_a_door_at_any_distance_in_any_direction, COUNT_OF(DIAGONAL_RULES))
{
    for (int32_t door = 1; door < 120; door++)
        for (int upright = 0; upright < 2; upright++) {
            Grid *grid = upright ? test_grid_new(121, 3) : test_grid_new(3, 121);
            for (int32_t i = 0; i < 121; i++)
                if (i != door)
                    test_grid_set(grid, upright ? (Cell){i, 1} : (Cell){1, i}, CELL_WALL);
            Rig *rig = rig_open(
                grid, (Movement){.diagonal = DIAGONAL_RULES[round], .diagonal_cost = M_SQRT2});
            Cell far = {grid->rows - 1, grid->cols - 1};
            Query there = route_query((Cell[]){{0, 0}, far}, 0);
            Query back = route_query((Cell[]){far, {0, 0}}, 0);
            rig_expect_right(rig, &there);
            rig_expect_right(rig, &back);
            rig_close(rig);
        }
}

static Rig *rig_with_pillars(Random *random)
{
    Grid *grid = test_grid_new(30, 30);
    for (int i = 0; i < 120; i++)
        test_grid_set(grid, random_cell(random, grid), CELL_WALL);
    return open_with_cost(grid, M_SQRT2);
}

static void limit_store(Rig *rig, size_t size)
{
    ck_assert_int_eq(jump_map_open(&rig->searcher), STATUS_OK);
    JumpMap *map = rig->searcher.layouts.jump_map;
    map->end = (char *)map->points + size;
}

TEST(what_is_learned_or_forgotten_changes_no_answer)
{
    Random random = {1};
    Rig *rig = rig_with_pillars(&random);
    limit_store(rig, 26 * KIB); // enough for any one query, but not for all
    uint32_t points = 0;
    int times_forgotten = 0;
    for (int queries = 0; queries < 1000; queries++) {
        Cell ends[2];
        Query query = random_trip(&random, rig->grid, ends);
        rig_abandon(rig, &query, (uint64_t)random_between(&random, 1, 500));
        query = random_trip(&random, rig->grid, ends);
        rig_expect_as_if_new(rig, &query);
        times_forgotten += rig->searcher.layouts.jump_map->point_count < points;
        points = rig->searcher.layouts.jump_map->point_count;
    }
    ck_assert_int_gt(times_forgotten, 0);
    rig_close(rig);
}

TEST_EACH(a_small_arena_gives_the_same_route_or_none, 4)
{
    Random random = {(uint64_t)round};
    Rig *rig = rig_with_pillars(&random);
    Cell ends[2];
    Query query = random_trip(&random, rig->grid, ends);
    rig_expect_same_in_any_arena(rig, &query);
    rig_close(rig);
}

TEST(a_query_that_fills_the_store_goes_to_the_next_solver)
{
    Random random = {2};
    Rig *rig = rig_with_pillars(&random);
    limit_store(rig, 512);
    int left_to_others = 0;
    for (int queries = 0; queries < 20; queries++) {
        Cell ends[2];
        Query query = random_trip(&random, rig->grid, ends);
        rig_expect_right(rig, &query);
        left_to_others += !rig_used(rig, SOLVER_JUMP_POINTS);
    }
    ck_assert_int_gt(left_to_others, 0);
    rig_close(rig);
}
