// Costly ground against Dijkstra's search: like for like, and as the budget grows.

#include <stdlib.h>

#include "../baselines/dijkstra.h"
#include "../baselines/eightway.h"
#include "../grids/families.h"
#include "../harness/engine.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "sections.h"

enum { LARGEST_BUDGET = 100, MOST_CHECKED_STATES = 16 * 1000 * 1000 };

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

static void eightway_run(void *context)
{
    Eightway *search = context;
    eightway_search(search, search->map->start);
}

static void budget_rows(const Map *map, Diagonal rule, Contender dijkstra)
{
    static const int32_t budgets[] = {1, 10, 15, 16, 30, 50, LARGEST_BUDGET};
    size_t affordable = setup.only ? LARGEST_BUDGET : MOST_CHECKED_STATES / map_cells(map);
    int32_t checked = (int32_t)MIN(affordable, (size_t)LARGEST_BUDGET);
    double *least = eightway_budgets(map, rule, checked);
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        Engine *engine = engine_open(map, budgets[i], rule);
        engine->query.path = true;
        Contender contenders[] = {dijkstra, warmed(engine_run_first, engine)};
        RACE(contenders);
        require_path(engine);
        if (budgets[i] <= checked)
            require_close(map->name, "the cost", route_cost(engine->result.route),
                          least[budgets[i]]);

        cell_text("%d", rule == DIAGONAL_NEVER ? STRAIGHT_MOVES : ALL_MOVES);
        cell_text("%d", budgets[i]);
        cell_text("%s", budgets[i] <= checked ? "path, optimum" : "path");
        for (size_t j = 0; j < COUNT_OF(contenders); j++)
            cell_ms(contenders[j].ms);
        cell_judged(contenders[1].ms / contenders[0].ms, WITHIN(12, 3));
        engine_close(engine);
    }
    free(least);
}

static void budget_table(void)
{
    table_begin(
        "Costs with a budget",
        "`costs-20` with the path, against Dijkstra's search with no breaks. Diagonal moves "
        "need both sides open. `--family costs-20` checks every optimum, which is slow.",
        "Moves|Breaks|Checked|Dijkstra|Search|Ratio" TARGET_HEADINGS);
    Map map = family_generate(FAMILY_COSTS_20, setup.variant);
    Dijkstra four = dijkstra_open(&map, 0);
    Eightway eight = eightway_open(&map, (CellList){&map.goal, 1});
    budget_rows(&map, DIAGONAL_NEVER, warmed(dijkstra_run, &four));
    budget_rows(&map, DIAGONAL_BOTH_SIDES_OPEN, warmed(eightway_run, &eight));
    eightway_close(&eight);
    dijkstra_close(&four);
    map_free(&map);
    table_end();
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
    if (setup_selects(family_name(FAMILY_COSTS_20)))
        budget_table();
}
