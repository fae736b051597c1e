// What a path adds to a search.

#include "../grids/families.h"
#include "../harness/engine.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "sections.h"

static void path_row(const Map *map, int32_t max_breaks)
{
    Engine *without = engine_open(map, max_breaks, DIAGONAL_NEVER);
    Engine *with = engine_open(map, max_breaks, DIAGONAL_NEVER);
    with->query.path = true;
    Contender contenders[] = {{.run = engine_run_first, .context = without},
                              {.run = engine_run_first, .context = with}};
    RACE(contenders);

    State expected = textbook_answer(map, max_breaks);
    require_route(map->name, without->result.route, expected);
    require_route(map->name, with->result.route, expected);
    require_path(with);

    cell_text("`%s`", map->name);
    cell_text("%d", expected.distance);
    for (size_t i = 0; i < COUNT_OF(contenders); i++)
        cell_ms(contenders[i].ms);
    cell_judged(contenders[1].ms / contenders[0].ms, WITHIN(2, 1.2));
    engine_close(with);
    engine_close(without);
}

void bench_paths(void)
{
    table_begin("Paths", "A search with its path, and without.",
                "Family|Distance|Without|With|Ratio" TARGET_HEADINGS);
    FOR_EACH_FAMILY (family) {
        Map map = family_generate(family, setup.variant);
        path_row(&map, setup_breaks(1));
        map_free(&map);
    }
    table_end();
}
