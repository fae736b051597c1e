#include "rules.h"

#include <stdlib.h>

#include "../harness/require.h"
#include "../harness/setup.h"
#include "forms.h"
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

Buffer rules_begin_request(Rule rule, Map *map, Rules *rules)
{
    Buffer field = buffer_make(NULL, MIB);
    *rules = add_rule(rule, map, &field);
    char *symbols = ALLOCATE(char, map_cells(map));
    for (size_t i = 0; rules->only_exit && i < map_cells(map); i++)
        symbols[i] = "><v^"[rules->only_exit[i]];
    Buffer body = form_begin_terrain(map, symbols);
    buffer_put(&body, ",");
    buffer_append(&body, buffer_bytes(&field));
    buffer_release(&field);
    free(symbols);
    return body;
}

void rules_free(Rules *rules)
{
    free(rules->only_exit);
    free(rules->link_to);
}
