// Turn costs, hexagons, one-way cells and links, against Dijkstra's search over the same states.

#include <stdlib.h>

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
#include "support/random.h"

enum {
    TURN_COST = 2,
    ONE_WAY_PERCENT = 5,
    LINK_COUNT = 100,
    CLEAR_OF_ENDS = 8, // no one-way cell is this near to an end, where it might seal it in
};

static bool is_near(Cell a, Cell b)
{
    return abs(a.row - b.row) + abs(a.col - b.col) <= CLEAR_OF_ENDS;
}

static void add_one_way_cells(Map *map, Rules *rules, Random *random, Buffer *body)
{
    rules->only_exit = ALLOCATE(uint8_t, map_cells(map));
    for (size_t i = 0; i < map_cells(map); i++) {
        Cell cell = map_cell(map, i);
        bool is_one_way = map->kinds[i] == CELL_OPEN && random_percent(random, ONE_WAY_PERCENT) &&
                          !is_near(cell, map->start) && !is_near(cell, map->goal);
        rules->only_exit[i] =
            (uint8_t)(is_one_way ? random_between(random, MOVE_RIGHT, MOVE_UP) : STRAIGHT_MOVES);
        if (is_one_way && map->costs)
            map->costs[i] = 1;
    }
    buffer_put(body, "\"one_way\":{\">\":\"right\",\"<\":\"left\",\"v\":\"down\",\"^\":\"up\"}");
}

static void add_links(const Map *map, Rules *rules, Random *random, Buffer *body)
{
    rules->link_to = ALLOCATE(Cell, map_cells(map));
    memset(rules->link_to, 0xff, map_cells(map) * sizeof(Cell));
    buffer_put(body, "\"links\":[");
    for (size_t count = 0; count < LINK_COUNT;) {
        size_t index = random_next(random) % map_cells(map);
        Cell from = map_cell(map, index), to = map_cell(map, random_next(random) % map_cells(map));
        if (rules->link_to[index].row >= 0)
            continue;
        rules->link_to[index] = to;
        buffer_print(body, "%s{\"from\":[%d,%d],\"to\":[%d,%d]}", count++ ? "," : "", from.row,
                     from.col, to.row, to.col);
    }
    buffer_put(body, "]");
}

// Makes the rule for the baseline, and writes it as a field.
static Rules add_rule(Rule rule, Map *map, Buffer *body)
{
    Rules rules = {.rule = rule, .turn_cost = TURN_COST};
    Random random = {setup.variant.seed};
    if (rule == RULED_TURNS)
        buffer_print(body, "\"turn_cost\":%d", TURN_COST);
    else if (rule == RULED_HEX)
        buffer_put(body, "\"hex\":\"odd_r\"");
    else if (rule == RULED_ONE_WAY)
        add_one_way_cells(map, &rules, &random, body);
    else
        add_links(map, &rules, &random, body);
    return rules;
}

static Buffer request_for(const Map *map, const Rules *rules, uint32_t max_breaks, Bytes rule)
{
    char *symbols = ALLOCATE(char, map_cells(map));
    for (size_t i = 0; i < map_cells(map); i++)
        symbols[i] = "><v^"[rules->only_exit ? rules->only_exit[i] : STRAIGHT_MOVES];
    Buffer body = form_begin_terrain(map, symbols);
    buffer_print(&body, ",\"start\":[%d,%d],\"goal\":[%d,%d],\"max_breaks\":%u,\"path\":true,",
                 map->start.row, map->start.col, map->goal.row, map->goal.col, max_breaks);
    buffer_append(&body, rule);
    buffer_put(&body, "}");
    free(symbols);
    return body;
}

static void rule_row(const char *field, Rule rule, Family family, uint32_t max_breaks)
{
    Map map = family_generate(family, setup.variant);
    Buffer fields = buffer_make(NULL, MIB);
    Rules rules = add_rule(rule, &map, &fields);
    Buffer body = request_for(&map, &rules, max_breaks, buffer_bytes(&fields));
    buffer_release(&fields);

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
    free(rules.only_exit);
    free(rules.link_to);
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
