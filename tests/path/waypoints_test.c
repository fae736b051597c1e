// Smoothing a path into waypoints.
#include "path/waypoints.h"

#include <stdlib.h>

#include "support/random_case.h"
#include "support/shape.h"
#include "support/test.h"

// Any walk that enters no cell twice, with long straight runs and through walls too.
static Route random_walk(Random *random, const Grid *grid)
{
    Cell *cells = test_calloc(grid_cells(grid), sizeof *cells);
    bool *visited = test_calloc(grid_cells(grid), sizeof *visited);
    int32_t moves = random_percent(random, 50) ? STRAIGHT_MOVES : ALL_MOVES;
    int32_t turning = random_between(random, 5, 60);
    uint32_t steps = 0;
    Move move = MOVE_RIGHT;
    cells[0] = random_open_cell(random, grid);
    for (int tries = 0; tries < 300; tries++) {
        visited[grid_index(grid, cells[steps])] = true;
        if (random_percent(random, turning))
            move = (Move)random_between(random, 0, moves - 1);
        Cell next = cell_after(cells[steps], move);
        if (grid_contains(grid, next) && !visited[grid_index(grid, next)] &&
            grid_kind(grid, next) != CELL_SOLID)
            cells[++steps] = next;
    }
    free(visited);
    return (Route){.steps = steps, .cells = cells};
}

static CellList smoothed(const Grid *grid, const Route *route, Arena *arena)
{
    CellList waypoints;
    arena_reset(arena);
    REQUIRE(path_waypoints(grid, (CellList){route->cells, route->steps + 1}, arena, &(Meter){0},
                           &waypoints) == STATUS_OK,
            "no waypoints");
    return waypoints;
}

TEST_EACH(the_waypoints_of_any_walk_keep_every_rule, 4)
{
    Random random = {(uint64_t)round};
    Arena arena;
    ck_assert(arena_open(&arena, MIB));
    for (int trial = 0; trial < 300; trial++) {
        Grid *grid = random_grid_of(&random, random_between(&random, 1, 30), 30,
                                    trial % 2 ? PATTERN_SCATTER : PATTERN_BLOCKS);
        if (trial % 3 == 0)
            add_random_terrain(&random, grid);
        Route route = random_walk(&random, grid);
        const char *fault = waypoints_fault(grid, &route, smoothed(grid, &route, &arena));
        REQUIRE(!fault, "trial %d: %s", trial, fault);
        free((void *)route.cells);
        test_grid_free(grid);
    }
    arena_close(&arena);
}

// Along the top row, then down the last column.
static Route round_the_corner(int32_t side, Cell *cells)
{
    for (int32_t step = 0; step < 2 * side - 1; step++)
        cells[step] = (Cell){MAX(step - side + 1, 0), MIN(step, side - 1)};
    return (Route){.steps = (uint32_t)(2 * side - 2), .cells = cells};
}

TEST(a_waypoint_slides_from_its_corner_toward_the_obstacle)
{
    Grid *grid = test_grid_new(21, 21);
    test_grid_set(grid, (Cell){10, 10}, CELL_SOLID);
    Cell cells[41];
    Route route = round_the_corner(21, cells);
    Arena arena;
    ck_assert(arena_open(&arena, MIB));
    ck_assert_double_lt(waypoints_length(smoothed(grid, &route, &arena)), 29.5); // and not 40
    arena_close(&arena);
    test_grid_free(grid);
}

TEST(the_judge_faults_a_clipped_corner_a_dear_cell_and_a_needless_waypoint)
{
    static const struct {
        const char *drawing, *direct, *by_corner;
    } cases[] = {
        {"...\n...\n...", NULL, "a waypoint could be dropped"},
        {"...\n#..\n...", "a line touches what it may not", NULL},
        {"...\n...\n.2.", "a line touches what it may not", NULL},
        {"..#\n...\n...", "a broken wall is missing", NULL},
    };
    Cell cells[5];
    Route route = round_the_corner(3, cells);
    const Cell direct[] = {{0, 0}, {2, 2}}, by_corner[] = {{0, 0}, {0, 2}, {2, 2}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Grid *grid = test_grid_draw(cases[i].drawing);
        ck_assert_pstr_eq(waypoints_fault(grid, &route, (CellList){direct, 2}), cases[i].direct);
        ck_assert_pstr_eq(waypoints_fault(grid, &route, (CellList){by_corner, 3}),
                          cases[i].by_corner);
        test_grid_free(grid);
    }
}
