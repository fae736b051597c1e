// Costly ground against Dijkstra's search.

#include "../baselines/dijkstra.h"
#include "../grids/families.h"
#include "../harness/engine.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "sections.h"

static void cost_row(Family family, int32_t max_breaks)
{
    if (!setup_selects(family_name(family)))
        return;
    Map map = family_generate(family, setup.variant);
    Dijkstra dijkstra = dijkstra_open(&map, 0);
    Engine *engine = engine_open(&map, max_breaks, DIAGONAL_NEVER);
    Contender contenders[] = {{.run = dijkstra_run, .context = &dijkstra},
                              warmed(engine_run_first, engine)};
    RACE(contenders);
    require_close(map.name, "the cost", route_cost(engine->result.route), (double)dijkstra.answer);

    cell_text("`%s`", map.name);
    cell_text("%d", max_breaks);
    for (size_t i = 0; i < COUNT_OF(contenders); i++)
        cell_ms(contenders[i].ms);
    cell_judged(contenders[0].ms / contenders[1].ms, SPEED_UP(2, 0));
    engine_close(engine);
    dijkstra_close(&dijkstra);
    map_free(&map);
}

void bench_costs(void)
{
    table_begin(
        "Costs",
        "Each cell costs from 1 to 9, at random; `costs-20` also has 20% walls. Four moves.",
        "Family|Breaks|Dijkstra|Search|Speed-up" TARGET_HEADINGS);
    cost_row(FAMILY_COSTS, 0);
    cost_row(FAMILY_COSTS, 1); // the default, with no wall to spend it on
    cost_row(FAMILY_COSTS_20, 0);
    table_end();
}
