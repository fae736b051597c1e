#include "codec/scenario.h"

#include <inttypes.h>
#include <math.h>

#include "support/shape.h"
#include "support/unit_model.h"

static const char *const directions[] = {[MOVE_UP] = "up",
                                         [MOVE_DOWN] = "down",
                                         [MOVE_LEFT] = "left",
                                         [MOVE_RIGHT] = "right",
                                         [MOVE_UP_LEFT] = "up_left",
                                         [MOVE_UP_RIGHT] = "up_right",
                                         [MOVE_DOWN_LEFT] = "down_left",
                                         [MOVE_DOWN_RIGHT] = "down_right"};

// All that a cell value can say of a cell.
typedef struct {
    CellKind kind;
    Ground ground;
    MoveSet exits;
} Tile;

// A cell's value is its tile's place here, plus FIRST_VALUE.
typedef struct {
    Tile tiles[80];
    size_t count;
} Tileset;

enum { FIRST_VALUE = 10, MOST_CELLS = 800 };

static size_t value_at(Tileset *set, const Grid *grid, Cell cell)
{
    Tile tile = {grid_kind(grid, cell), grid_ground(grid, cell),
                 grid->exits ? grid->exits[grid_index(grid, cell)] : EVERY_MOVE};
    size_t i = 0;
    for (const Tile *known = set->tiles; i < set->count; i++, known++)
        if (known->kind == tile.kind && known->ground.cost == tile.ground.cost &&
            known->ground.strength == tile.ground.strength && known->exits == tile.exits)
            break;
    set->tiles[i] = tile;
    set->count = MAX(set->count, i + 1);
    return FIRST_VALUE + i;
}

// Every item is printed with a comma after it, so closing a list takes the last one back.
static void close_with(Buffer *out, const char *closer)
{
    out->length -= out->data[out->length - 1] == ',';
    buffer_put(out, closer);
}

static void print_cost(Buffer *out, uint64_t cost)
{
    buffer_print(out, "%" PRIu64 ".%09" PRIu64 ",", cost / COST_ONE, cost % COST_ONE);
}

static void print_kind(Buffer *out, const Tileset *set, const char *field, CellKind kind)
{
    buffer_print(out, "'%s':[", field);
    for (size_t i = 0; i < set->count; i++)
        if (set->tiles[i].kind == kind)
            buffer_print(out, "%zu,", FIRST_VALUE + i);
    close_with(out, "],");
}

static void print_grounds(Buffer *out, const Tileset *set)
{
    buffer_put(out, "'costs':{");
    for (size_t i = 0; i < set->count; i++) {
        buffer_print(out, "'%zu':", FIRST_VALUE + i);
        print_cost(out, set->tiles[i].ground.cost);
    }
    close_with(out, "},'strengths':{");
    for (size_t i = 0; i < set->count; i++)
        if (set->tiles[i].kind == CELL_WALL)
            buffer_print(out, "'%zu':%u,", FIRST_VALUE + i, set->tiles[i].ground.strength);
    close_with(out, "},");
}

static void print_one_ways(Buffer *out, const Tileset *set)
{
    buffer_put(out, "'one_way':{");
    for (size_t i = 0; i < set->count; i++) {
        if (set->tiles[i].exits == EVERY_MOVE)
            continue;
        buffer_print(out, "'%zu':[", FIRST_VALUE + i);
        for (size_t move = 0; move < COUNT_OF(directions); move++)
            if (set->tiles[i].exits >> move & 1)
                buffer_print(out, "'%s',", directions[move]);
        close_with(out, "],");
    }
    close_with(out, "},");
}

static void print_grid(Buffer *out, const Grid *grid)
{
    Tileset set = {0};
    buffer_put(out, "'grid':[");
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++) {
        buffer_put(out, "[");
        for (cell.col = 0; cell.col < grid->cols; cell.col++)
            buffer_print(out, "%zu,", value_at(&set, grid, cell));
        close_with(out, "],");
    }
    close_with(out, "],");
    print_kind(out, &set, "wall", CELL_WALL);
    print_kind(out, &set, "solid", CELL_SOLID);
    if (grid->ground_of)
        print_grounds(out, &set);
    if (grid->exits)
        print_one_ways(out, &set);
}

static void print_cell(Scenario *scenario, const char *before, Cell cell)
{
    buffer_print(&scenario->body, "%s[%d,%d],", before, scenario->xy ? cell.col : cell.row,
                 scenario->xy ? cell.row : cell.col);
}

static void print_cells(Scenario *scenario, const char *field, CellList list)
{
    buffer_print(&scenario->body, "'%s':[", field);
    for (size_t i = 0; i < list.count; i++)
        print_cell(scenario, "", list.cells[i]);
    close_with(&scenario->body, "],");
}

// Prints them, and makes them in the model's grid. Some cell is always open afterwards.
static void add_edits(Scenario *scenario, Random *random, Grid *grid)
{
    static const char *const keys[] = {
        [CELL_OPEN] = "open", [CELL_WALL] = "wall", [CELL_SOLID] = "solid"};
    bool is_edited[MOST_CELLS] = {0};
    buffer_put(&scenario->body, "'edits':{");
    for (CellKind kind = CELL_OPEN; kind <= CELL_SOLID; kind++) {
        Cell cells[4];
        size_t count = 0;
        for (int32_t i = random_between(random, kind == CELL_OPEN, COUNT_OF(cells)); i > 0; i--) {
            Cell cell = random_cell(random, grid);
            if (is_edited[grid_index(grid, cell)])
                continue;
            is_edited[grid_index(grid, cell)] = true;
            cells[count++] = cell;
            test_grid_set(grid, cell, kind);
            if (grid->exits)
                test_grid_set_exits(grid, cell, EVERY_MOVE);
        }
        print_cells(scenario, keys[kind], (CellList){cells, count});
    }
    close_with(&scenario->body, "},");
}

static void add_query_edits(Scenario *scenario, Random *random, Grid *grid)
{
    size_t length = scenario->body.length;
    add_edits(scenario, random, grid);
    buffer_append(&scenario->query_edits,
                  (Bytes){scenario->body.data + length, scenario->body.length - length});
    scenario->body.length = length;
}

static void add_links(Scenario *scenario, Random *random, LinkList drawn)
{
    size_t count = 0;
    buffer_put(&scenario->body, "'links':[");
    for (size_t i = 0; i < drawn.count && count + 2 <= COUNT_OF(scenario->links); i++) {
        Link link = drawn.links[i];
        if (cells_touch(link.from, link.to))
            continue;
        bool both_ways = random_percent(random, 40);
        scenario->links[count++] = link;
        if (both_ways)
            scenario->links[count++] = (Link){link.to, link.from, link.cost};
        print_cell(scenario, "{'from':", link.from);
        print_cell(scenario, "'to':", link.to);
        buffer_put(&scenario->body, both_ways ? "'both_ways':true,'cost':" : "'cost':");
        print_cost(&scenario->body, link.cost);
        close_with(&scenario->body, "},");
    }
    close_with(&scenario->body, "],");
    scenario->movement.links = (LinkList){scenario->links, count};
}

static void print_moves(Buffer *out, Movement movement, bool has_turn_cost)
{
    static const char *const diagonals[] = {"", "both_sides_open", "one_side_open", "always"};
    static const char *const layouts[] = {"", "odd_r", "even_r", "odd_q", "even_q"};
    if (movement.diagonal)
        buffer_print(out, "'diagonal':'%s','diagonal_cost':%.17g,", diagonals[movement.diagonal],
                     movement.diagonal_cost);
    if (movement.hex)
        buffer_print(out, "'hex':'%s',", layouts[movement.hex]);
    if (has_turn_cost) {
        buffer_put(out, "'turn_cost':");
        print_cost(out, movement.turn_cost);
    }
}

// A point, if the unit that was drawn can stand nowhere.
static bool add_unit(Scenario *scenario, Random *random, Grid *grid)
{
    static const Unit units[] = {{.size = 2},   {.size = 2},     {.size = 3},
                                 {.radius = 1}, {.radius = 0.5}, {.radius = 1.5}};
    Unit unit = PICK(random, units);
    Grid *fitted = model_grid_for_unit(grid, unit);
    for (size_t i = 0; i < grid_cells(grid); i++) {
        if (grid_kind(fitted, grid_cell(grid, i)) == CELL_OPEN) {
            buffer_print(&scenario->body, "'size':%d,'radius':%g,", MAX(unit.size, 1), unit.radius);
            test_grid_free(grid);
            scenario->fitted = fitted;
            return true;
        }
    }
    test_grid_free(fitted);
    return false;
}

static const char *random_path_format(Random *random, unsigned rules)
{
    static const struct {
        const char *name;
        unsigned excluded;
    } formats[] = {{NULL, 0},
                   {"cells", 0},
                   {"corners", 0},
                   {"moves", WITH_DIAGONALS | WITH_HEX | WITH_LINKS},
                   {"waypoints", WITH_HEX | WITH_ONE_WAY | WITH_LINKS}};
    for (;;) {
        size_t pick = (size_t)random_between(random, 0, COUNT_OF(formats) - 1);
        if (!(formats[pick].excluded & rules))
            return formats[pick].name;
    }
}

static void print_budget_and_facing(Buffer *out, const Query *query)
{
    buffer_print(out, "'max_breaks':%" PRIu64 ",", query->max_breaks);
    if (query->has_facing)
        buffer_print(out, "'facing':'%s',", directions[query->facing]);
}

static void print_question(Scenario *scenario, const Query *query, const char *path_format)
{
    Buffer *out = &scenario->body;
    print_cell(scenario, "'start':", query->sources.cells[0]);
    print_cells(scenario, "goals", query->goals);
    if (scenario->query_edits.length)
        buffer_append(out, buffer_bytes(&scenario->query_edits));
    print_budget_and_facing(out, query);
    buffer_print(
        out, "'minimize':'%s',%s%s", query->objective == MINIMIZE_BREAKS ? "breaks" : "distance",
        query->tradeoff ? "'tradeoff':true," : "", query->closest ? "'closest':true," : "");
    if (path_format)
        buffer_print(out, "'path_format':'%s'", path_format);
}

static void print_query(Scenario *scenario, const Query *query, const char *path_format)
{
    buffer_put(&scenario->body, "{");
    print_question(scenario, query, path_format);
    close_with(&scenario->body, "},");
}

static void draw_question(const Scenario *scenario, Random *random, bool is_field, bool is_wide,
                          Asked *asked)
{
    Query *query = &asked->query;
    do
        *query = random_query(random, scenario->fitted, &asked->cells);
    while (query->field != is_field);
    query->has_facing = scenario->has_turn_cost && random_percent(random, 50);
    query->facing = (Move)random_between(random, 0, ALL_MOVES - 1);
    if (is_wide)
        query->max_breaks = 0;
}

static void aim_at_goals(Scenario *scenario, Random *random)
{
    Query *query = &scenario->asked->query;
    Cell *goals = scenario->asked->cells.goals;
    query->sources.count = 0;
    query->goals = (CellList){goals, (size_t)random_between(random, 1, 3)};
    for (size_t i = 0; i < query->goals.count; i++)
        goals[i] = random_cell(random, scenario->fitted);
    print_cells(scenario, "goals", query->goals);
    scenario->has_next = !scenario->movement.turn_cost && !scenario->movement.links.count &&
                         random_percent(random, 80);
    query->max_breaks = scenario->has_next ? 0 : MIN(query->max_breaks, 3);
    if (scenario->has_next)
        buffer_put(&scenario->body, "'output':['cost','next'],");
}

static void add_field(Scenario *scenario, Random *random, bool is_wide)
{
    Query *query = &scenario->asked->query;
    draw_question(scenario, random, true, is_wide, scenario->asked);
    if (random_percent(random, 50)) {
        print_cells(scenario, "sources", query->sources);
        query->goals.count = 0;
    } else {
        aim_at_goals(scenario, random);
    }
    print_budget_and_facing(&scenario->body, query);
    if (isfinite(query->max_cost)) {
        query->max_cost += 0.0123; // no cost is so near to this that rounding decides
        buffer_print(&scenario->body, "'max_cost':%.4f,", query->max_cost);
    }
}

static void add_question(Scenario *scenario, Random *random, bool is_wide)
{
    draw_question(scenario, random, false, is_wide, scenario->asked);
    scenario->asked->path_format = "cells";
    print_question(scenario, &scenario->asked->query, "cells");
}

static void add_batch(Scenario *scenario, Random *random, bool is_wide, unsigned rules)
{
    scenario->asked_count = COUNT_OF(scenario->asked);
    buffer_put(&scenario->body, "'queries':[");
    for (Asked *asked = scenario->asked; asked < scenario->asked + scenario->asked_count; asked++) {
        draw_question(scenario, random, false, is_wide, asked);
        asked->path_format = random_path_format(random, rules);
        print_query(scenario, &asked->query, "cells");
        print_query(scenario, &asked->query, asked->path_format);
    }
    close_with(&scenario->body, "],");
}

void scenario_open(Scenario *scenario, Random *random)
{
    Grid *grid = random_grid(random, random_percent(random, 15) ? MOST_CELLS : 120);
    if (random_percent(random, 40))
        add_random_terrain(random, grid);
    unsigned rules = random_rules(random) & ~(unsigned)WITH_THIN_WALLS;
    MovementLinks links;
    *scenario = (Scenario){
        .fitted = grid, .body = buffer_make(NULL, MIB), .query_edits = buffer_make(NULL, MIB)};
    scenario->movement = random_movement_with(random, grid, rules, &links);
    scenario->xy = random_percent(random, 30);
    scenario->has_turn_cost =
        rules & WITH_TURN_COST || (!(rules & WITH_HEX) && random_percent(random, 15));
    scenario->has_terrain = rules || grid->ground_of || scenario->has_turn_cost;

    buffer_put(&scenario->body, scenario->xy ? "{'coords':'xy'," : "{");
    print_grid(&scenario->body, grid);
    print_moves(&scenario->body, scenario->movement, scenario->has_turn_cost);
    if (rules & WITH_LINKS)
        add_links(scenario, random, scenario->movement.links);
    bool is_field = random_percent(random, 25);
    bool is_batch = !is_field && random_percent(random, 75);
    if (random_percent(random, 30))
        add_edits(scenario, random, grid);
    if (is_batch && random_percent(random, 30))
        add_query_edits(scenario, random, grid);
    bool is_wide =
        !(rules & WITH_HEX) && random_percent(random, 35) && add_unit(scenario, random, grid);
    if (is_field)
        add_field(scenario, random, is_wide);
    else if (is_batch)
        add_batch(scenario, random, is_wide, rules);
    else
        add_question(scenario, random, is_wide);
    close_with(&scenario->body, "}");
}

void scenario_close(Scenario *scenario)
{
    test_grid_free(scenario->fitted);
    buffer_release(&scenario->body);
    buffer_release(&scenario->query_edits);
}
