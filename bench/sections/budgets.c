// Large budgets, on each family and on the worst grid known.

#include "../baselines/pruned.h"
#include "../grids/families.h"
#include "../harness/engine.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "sections.h"

// The textbook's marks; it takes seconds at this size.
#define AFFORDABLE_MARKS (128 * MIB)

enum {
    LARGEST_BUDGET_WITH_PATH = 100 // what the service promises
};

static void budget_row(const Map *map, int32_t max_breaks)
{
    bool affordable =
        !map_has(map, CELL_SOLID) && map_cells(map) * (size_t)(max_breaks + 1) <= AFFORDABLE_MARKS;
    Textbook textbook = affordable ? textbook_open(map, max_breaks) : (Textbook){0};
    Pruned pruned = pruned_open(map, max_breaks);
    Engine *engine = engine_open(map, max_breaks, DIAGONAL_NEVER);
    Engine *with_path = engine_open(map, max_breaks, DIAGONAL_NEVER);
    with_path->query.path = true;
    Contender contenders[] = {{.run = engine_run, .context = engine},
                              {.run = pruned_run, .context = &pruned},
                              {.run = engine_run, .context = with_path},
                              {.run = textbook_run, .context = &textbook}};
    size_t count = max_breaks > LARGEST_BUDGET_WITH_PATH ? 2 : affordable ? 4 : 3;
    if (affordable) { // its race has one round, which should not pay for layouts and fresh pages
        engine_run(engine);
        engine_run(with_path);
    }
    race(contenders, count);
    require_route(map->name, engine->result.route, pruned.answer);
    if (count > 2)
        require_route(map->name, with_path->result.route, pruned.answer);
    if (count > 3)
        require_route(map->name, engine->result.route, textbook.answer);

    cell_text("`%s`", map->name);
    cell_text("%d", max_breaks);
    cell_text("%d", pruned.answer.distance);
    for (size_t i = 0; i < count; i++)
        cell_ms(contenders[i].ms);
    cell_blanks(COUNT_OF(contenders) - count);
    cell_figure(contenders[1].ms / contenders[0].ms, "×");
    engine_close(with_path);
    engine_close(engine);
    pruned_close(&pruned);
    textbook_close(&textbook);
}

static void budget_rows(Family family, int32_t least)
{
    Map map = family_generate(family, setup.variant);
    if (setup.breaks >= 0)
        budget_row(&map, setup.breaks);
    else
        for (int32_t max_breaks = least; max_breaks <= 1000; max_breaks *= 10)
            budget_row(&map, max_breaks);
    map_free(&map);
}

void bench_budgets(void)
{
    table_begin("Large budgets",
                "The pruned queue is the textbook search with one \"fewest breaks so far\" for "
                "each cell. `snake-field`, the worst case, is a snake that opens on a field, with "
                "the goal sealed by solid cells.",
                "Family|Breaks|Distance|Search|Pruned queue|With path|Textbook|Over pruned");
    FOR_EACH_FAMILY (family)
        budget_rows(family, 100);
    if (setup_selects(family_name(FAMILY_SNAKE_FIELD)))
        budget_rows(FAMILY_SNAKE_FIELD, 10);
    table_end();
}
