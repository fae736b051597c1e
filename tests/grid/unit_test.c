// Where a wide unit can stand, against the plain model.
#include "grid/unit.h"

#include <math.h>

#include "support/random_case.h"
#include "support/test.h"
#include "support/unit_model.h"

// Few enough obstacles that a large unit fits somewhere.
static Grid *sparse_grid(Random *random)
{
    Grid *shape = random_grid(random, 3000);
    Grid *grid = test_grid_new(shape->rows, shape->cols);
    test_grid_free(shape);
    for (int32_t count = random_between(random, 0, 6); count > 0; count--)
        test_grid_set(grid, random_cell(random, grid), count % 3 ? CELL_WALL : CELL_SOLID);
    return grid;
}

static Unit random_unit(Random *random)
{
    static const double radii[] = {0.5, 1,   1.4, M_SQRT2, 1.5, 2, 2.5, 3.605551275463989,
                                   5,   9.9, 70};
    static const int32_t sizes[] = {2, 2, 3, 3, 4, 5, 7, 8, 9, 17, 33, 1000};
    return random_percent(random, 50) ? (Unit){.size = PICK(random, sizes)}
                                      : (Unit){.radius = PICK(random, radii)};
}

static Grid fitted_in(Arena *arena, const Grid *grid, Unit unit, Meter *meter)
{
    Grid fitted;
    arena_reset(arena);
    REQUIRE(grid_for_unit(grid, unit, arena, meter, &fitted) == STATUS_OK, "the transform failed");
    return fitted;
}

TEST_EACH(a_unit_stands_where_the_model_says, 4)
{
    Random random = {(uint64_t)round};
    Arena arena;
    ck_assert(arena_open(&arena, MIB));
    for (int trial = 0; trial < 80; trial++) {
        Grid *grid = trial % 4 ? sparse_grid(&random) : random_grid(&random, 1000);
        if (trial % 3 == 0)
            add_random_terrain(&random, grid);
        Unit unit = random_unit(&random);
        Grid *right = model_grid_for_unit(grid, unit);
        Grid fitted = fitted_in(&arena, grid, unit, &(Meter){0});
        for (size_t i = 0; i < grid_cells(grid); i++) {
            Cell cell = grid_cell(grid, i);
            Ground ground = grid_ground(&fitted, cell);
            REQUIRE(grid_kind(&fitted, cell) == grid_kind(right, cell) && ground.strength == 0 &&
                        ground.cost == grid_ground(grid, cell).cost,
                    "trial %d: size %d, radius %g, at %d,%d of %dx%d", trial, unit.size,
                    unit.radius, cell.row, cell.col, grid->rows, grid->cols);
        }
        test_grid_free(right);
        test_grid_free(grid);
    }
    arena_close(&arena);
}

TEST(work_grows_no_faster_than_the_unit_is_wide)
{
    static const Unit units[][2] = {{{.size = 10}, {.size = 100}},
                                    {{.radius = 10}, {.radius = 100}}};
    Grid *grid = test_grid_new(512, 512);
    Arena arena;
    ck_assert(arena_open(&arena, MIB));
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        Meter small = {0}, large = {0};
        fitted_in(&arena, grid, units[i][0], &small);
        fitted_in(&arena, grid, units[i][1], &large);
        ck_assert(small.work < large.work && large.work <= 10 * small.work);
    }
    arena_close(&arena);
    test_grid_free(grid);
}
