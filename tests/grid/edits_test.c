// A grid with edits laid over it.
#include "grid/edits.h"

#include <stdlib.h>

#include "support/random_case.h"
#include "support/test.h"

// The same seed gives the same grid.
static Grid *grid_of_seed(uint64_t seed)
{
    Random random = {seed};
    Grid *grid = random_grid(&random, 400);
    if (seed % 2)
        add_random_terrain(&random, grid);
    random_movement_with(&random, grid, seed % 3 ? 0 : WITH_ONE_WAY, &(MovementLinks){0});
    return grid;
}

// Also makes them in `edited`, cell by cell.
static Edits random_edits(Random *random, Grid *edited, Edit *cells, const Edits *under)
{
    Edits edits = {cells, 0, under};
    int32_t share = random_between(random, 0, 20), last_kind = random_between(random, 1, 2);
    for (uint32_t i = 0; i < grid_cells(edited); i++) {
        if (!random_percent(random, share))
            continue;
        CellKind kind = (CellKind)random_between(random, 0, last_kind);
        cells[edits.count++] = (Edit){i, kind};
        test_grid_set(edited, grid_cell(edited, i), kind);
        if (edited->exits)
            test_grid_set_exits(edited, grid_cell(edited, i), EVERY_MOVE);
    }
    return edits;
}

static void expect_same_cells(const Grid *grid, const Grid *right, uint64_t seed)
{
    for (size_t i = 0; i < grid_cells(grid); i++) {
        Cell cell = grid_cell(grid, i);
        REQUIRE(grid_kind(grid, cell) == grid_kind(right, cell) &&
                    grid_ground(grid, cell).cost == grid_ground(right, cell).cost &&
                    grid_ground(grid, cell).strength == grid_ground(right, cell).strength &&
                    grid_exits(grid, cell) == grid_exits(right, cell),
                "seed %d, cell %zu", (int)seed, i);
    }
}

TEST(two_layers_of_edits_read_as_an_edited_grid_and_leave_no_trace)
{
    Arena arena;
    ck_assert(arena_open(&arena, MIB));
    for (uint64_t seed = 0; seed < 300; seed++) {
        Random random = {~seed};
        Grid *grid = grid_of_seed(seed), *edited = grid_of_seed(seed), *fresh = grid_of_seed(seed);
        Edit cells[2][400];
        Edits lower = random_edits(&random, edited, cells[0], NULL);
        Edits upper = random_edits(&random, edited, cells[1], &lower);
        Grid overlaid = *grid, flat;
        overlaid.edits = &upper;
        arena_reset(&arena);
        REQUIRE(grid_flatten(&overlaid, &arena, &(Meter){0}, &flat) == STATUS_OK && !flat.edits,
                "not flattened");
        expect_same_cells(&overlaid, edited, seed);
        expect_same_cells(&flat, edited, seed);
        expect_same_cells(grid, fresh, seed);
        test_grid_free(grid);
        test_grid_free(edited);
        test_grid_free(fresh);
    }
    arena_close(&arena);
}
