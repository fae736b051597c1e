// Turn costs, hexagons, one-way cells and links, against Dijkstra's search over the same states.

#include "../baselines/ruled.h"
#include "../grids/families.h"
#include "../grids/forms.h"
#include "../harness/answer.h"
#include "../harness/call.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "../harness/workspace.h"
#include "sections.h"

static void rule_row(const char *field, Rule rule, Family family, uint32_t max_breaks)
{
    Map map = family_generate(family, setup.variant);
    Rules rules;
    Buffer body = rules_begin_request(rule, &map, &rules);
    buffer_print(&body, ",\"max_breaks\":%u", max_breaks);
    form_end_request(&body, &map, ",\"path\":true");

    Ruled dijkstra = ruled_open(&map, &rules, max_breaks);
    Call call = call_open(JOB_SOLVE, &body);
    Contender contenders[] = {{.run = ruled_run, .context = &dijkstra}, warmed(call_run, &call)};
    RACE(contenders);
    Bytes cost = answer_after(buffer_bytes(&call.reply.answer), "\"cost\":");
    require_equal(map.name, field, answer_take_number(&cost), dijkstra.answer);

    cell_text("`%s`", field);
    cell_text("`%s`", map.name);
    cell_text("%u", max_breaks);
    cell_figure((double)workspace_touched(&call.arena) / 1e6, " MB");
    for (size_t i = 0; i < COUNT_OF(contenders); i++)
        cell_ms(contenders[i].ms);
    cell_judged(contenders[0].ms / contenders[1].ms, SPEED_UP(1.5, 5));
    call_close(&call);
    ruled_close(&dijkstra);
    rules_free(&rules);
    buffer_release(&body);
    map_free(&map);
}

void bench_movement(void)
{
    static const char *const fields[] = {[RULED_TURNS] = "turn_cost",
                                         [RULED_HEX] = "hex",
                                         [RULED_ONE_WAY] = "one_way",
                                         [RULED_LINKS] = "links"};
    static const Family families[] = {FAMILY_RANDOM_20, FAMILY_COSTS_20};
    table_begin("Rules of movement",
                "A whole job, which decodes row strings and writes the path, against Dijkstra's "
                "search alone over the same states. A turn costs 2, 5% of the open cells are "
                "one-way, and 100 links join random cells at a cost of 1.",
                "Rule|Family|Breaks|Memory|Dijkstra|Job|Speed-up" TARGET_HEADINGS);
    for (Rule rule = 0; rule < COUNT_OF(fields); rule++)
        for (size_t i = 0; i < COUNT_OF(families); i++)
            for (uint32_t max_breaks = 0; max_breaks <= 1; max_breaks++)
                if (setup_selects(fields[rule]) || setup_selects(family_name(families[i])))
                    rule_row(fields[rule], rule, families[i], max_breaks);
    table_end();
}
