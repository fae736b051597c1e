// The builder, under a legend of many values.
#include "grid/builder.h"

#include "support/random.h"
#include "support/test.h"

enum {
    VALUES = 20000, // far more than the builder can remember
    COLS = 100
};

static CellValue nth_value(size_t index)
{
    return (CellValue)(index * 7919 % VALUES) * 1024 - 5000000;
}

TEST(a_legend_of_thousands_of_values_gives_each_its_own_meaning)
{
    static LegendRule rules[VALUES];
    for (size_t i = 0; i < VALUES; i++)
        rules[i] = (LegendRule){nth_value(i), i % 2 ? RULE_STRENGTH : RULE_COST, COST_MIN + i};
    Arena arena;
    Legend legend;
    GridBuilder builder;
    ck_assert(arena_open(&arena, 8 * MIB));
    ck_assert_int_eq(
        legend_open(&legend, &(LegendFields){.rules = rules, .rule_count = VALUES}, &arena),
        STATUS_OK);
    ck_assert_ptr_null(legend.conflict[0]);
    ck_assert_int_eq(builder_open(&builder, &legend, VALUES, &arena), STATUS_OK);

    ck_assert_int_eq(builder_add(&builder, 7, (Bytes){0}), VERDICT_UNKNOWN_VALUE);
    Random written = {1}, read = {1};
    for (size_t i = 0; i < VALUES; i++) {
        CellValue value = nth_value(random_next(&written) % VALUES);
        REQUIRE(builder_add(&builder, value, (Bytes){0}) == VERDICT_OK, "cell %zu", i);
    }
    ck_assert_int_eq(builder_add(&builder, 0, (Bytes){0}), VERDICT_TOO_MANY_CELLS);

    Grid grid;
    CellList starts, goals;
    ck_assert_int_eq(builder_finish(&builder, COLS, &grid, &starts, &goals), STATUS_OK);
    arena_drop_scratch(&arena, 0);
    for (int32_t i = 0; i < VALUES; i++) {
        const LegendRule *rule = &rules[random_next(&read) % VALUES];
        Ground ground = grid_ground(&grid, (Cell){i / COLS, i % COLS});
        REQUIRE(rule->amount == (rule->kind == RULE_COST ? ground.cost : ground.strength),
                "cell %d", i);
        REQUIRE(plane_has(grid.walls, (size_t)i) == (rule->kind == RULE_STRENGTH), "cell %d", i);
    }
    arena_close(&arena);
}
