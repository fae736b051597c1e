// Large budgets, on each family and on the worst grids known.

#include "../baselines/pruned.h"
#include "../grids/families.h"
#include "../harness/engine.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "sections.h"

#define MOST_TEXTBOOK_MARKS (128 * MIB)

enum {
    LARGEST_BUDGET_WITH_PATH = 100 // what the service promises
};

// On the other families it takes several seconds a row, so it runs only when they are picked out.
static bool affords_textbook(Family family, const Map *map, int32_t max_breaks)
{
    bool quick = family == FAMILY_OPEN || family == FAMILY_RANDOM_20 || family == FAMILY_SEALED;
    return (quick || setup.only || setup.quick) && !map_has(map, CELL_SOLID) &&
           map_cells(map) * (size_t)(max_breaks + 1) <= MOST_TEXTBOOK_MARKS;
}

static void budget_row(const Map *map, int32_t max_breaks, bool with_textbook)
{
    Textbook textbook = with_textbook ? textbook_open(map, max_breaks) : (Textbook){0};
    Pruned pruned = pruned_open(map, max_breaks);
    Engine *engine = engine_open(map, max_breaks, DIAGONAL_NEVER);
    Engine *with_path = engine_open(map, max_breaks, DIAGONAL_NEVER);
    with_path->query.path = true;
    size_t count = with_textbook ? 4 : max_breaks <= LARGEST_BUDGET_WITH_PATH ? 3 : 2;
    Contender contenders[] = {warmed(engine_run_first, engine),
                              {.run = pruned_run, .context = &pruned},
                              count > 2 ? warmed(engine_run_first, with_path) : (Contender){0},
                              {.run = textbook_run, .context = &textbook}};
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

static void budget_rows(Family family, int32_t least, int32_t most)
{
    if (!setup_selects(family_name(family)))
        return;
    Map map = family_generate(family, setup.variant);
    int32_t max_breaks = setup_breaks(least);
    do {
        budget_row(&map, max_breaks, affords_textbook(family, &map, max_breaks));
        max_breaks *= 10;
    } while (setup.breaks < 0 && max_breaks <= most);
    map_free(&map);
}

void bench_budgets(void)
{
    table_begin("Large budgets",
                "A slow row is timed once. The pruned queue is "
                "the textbook search with one \"fewest breaks so far\" for each cell. In the worst "
                "cases a snake opens on a field: `snake-field` has its goal sealed by solid cells, "
                "and `snake-field-far` has it at the end of a second, solid snake.",
                "Family|Breaks|Distance|Search|Pruned queue|With path|Textbook|Over pruned");
    for (Family family = 0; family < COMMON_FAMILIES; family++)
        budget_rows(family, 100, 1000);
    budget_rows(FAMILY_SNAKE_FIELD, 10, 1000);
    budget_rows(FAMILY_SNAKE_FIELD_FAR, 10, 1000);
    table_end();
}
