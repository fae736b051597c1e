#include "codec/write/terrain.h"

#include <math.h>

#include "codec/write/json_values.h"

// A number as a request gave it. Unlike a route's cost, it must not be rounded.
static void write_given(Writer *writer, const char *before, double number)
{
    write_format(writer, "%s%.15g", before, number);
}

static double cost_of(Ground ground)
{
    return (double)ground.cost / (double)COST_ONE;
}

static double strength_of(Ground ground)
{
    return ground.strength;
}

static void write_table(Writer *writer, const char *before, const Grid *grid,
                        double (*measure)(Ground))
{
    write_text(writer, before);
    for (Cell cell = {0}; cell.row < grid->rows && writer_ok(writer); cell.row++) {
        write_text(writer, cell.row ? "," : "[");
        for (cell.col = 0; cell.col < grid->cols && writer_ok(writer); cell.col++) {
            write_text(writer, cell.col ? "," : "[");
            writer->at = put_cost(writer_room(writer), measure(grid_ground(grid, cell)));
        }
        write_text(writer, "]");
    }
    write_text(writer, "]");
}

static void write_grounds(Writer *writer, const Grid *grid)
{
    bool has_costs = false, has_strengths = false;
    for (size_t i = 0; grid->ground_of && i < grid_cells(grid); i++) {
        Ground ground = grid->grounds[grid->ground_of[i]];
        has_costs |= ground.cost != COST_ONE;
        has_strengths |= ground.strength > 1;
    }
    if (has_costs)
        write_table(writer, ",\"costs\":", grid, cost_of);
    if (has_strengths)
        write_table(writer, ",\"strengths\":", grid, strength_of);
}

static void write_directions(Writer *writer, MoveSet exits)
{
    const char *joint = "";
    for (int move = 0; move < ALL_MOVES; move++) {
        if (exits >> move & 1) {
            write_choice(writer, joint, DIRECTION_NAMES, move);
            joint = ",";
        }
    }
}

static void write_one_way(Writer *writer, const Grid *grid, Coords coords)
{
    const char *before = "{\"cell\":";
    write_text(writer, ",\"one_way\":[");
    for (size_t i = 0; i < grid_cells(grid) && writer_ok(writer); i++) {
        if (grid->exits[i] == EVERY_MOVE)
            continue;
        write_cell(writer, before, grid_cell(grid, i), coords);
        write_text(writer, ",\"directions\":[");
        write_directions(writer, grid->exits[i]);
        write_text(writer, "]}");
        before = ",{\"cell\":";
    }
    write_text(writer, "]");
}

static void write_thin_walls(Writer *writer, const Grid *grid)
{
    write_text(writer, ",\"thin_walls\":[");
    for (Cell cell = {0}; cell.row < grid->rows && writer_ok(writer); cell.row++) {
        write_text(writer, cell.row ? ",\"" : "\"");
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            bool right = cell.col + 1 < grid->cols && grid_thin_wall(grid, cell, MOVE_RIGHT);
            bool below = cell.row + 1 < grid->rows && grid_thin_wall(grid, cell, MOVE_DOWN);
            write_char(writer, (char)('0' + right + 2 * below));
        }
        write_text(writer, "\"");
    }
    write_text(writer, "]");
}

void write_terrain(Writer *writer, const Grid *grid, Coords coords)
{
    write_grounds(writer, grid);
    if (grid->exits)
        write_one_way(writer, grid, coords);
    if (grid->walls_right)
        write_thin_walls(writer, grid);
}

static void write_links(Writer *writer, LinkList list, Coords coords)
{
    write_text(writer, "[");
    for (size_t i = 0; i < list.count && writer_ok(writer); i++) {
        write_cell(writer, i ? ",{\"from\":" : "{\"from\":", list.links[i].from, coords);
        write_cell(writer, ",\"to\":", list.links[i].to, coords);
        write_given(writer, ",\"cost\":", (double)list.links[i].cost / (double)COST_ONE);
        write_text(writer, "}");
    }
    write_text(writer, "]");
}

// An object that is written only if it gets a member.
typedef struct {
    Writer *writer;
    bool is_open;
} Rules;

// Writes the field's name if it is in force, and says whether it is.
static bool begin_rule(Rules *rules, FieldId field, bool in_force)
{
    if (in_force)
        write_format(rules->writer, "%s\"%s\":", rules->is_open ? "," : ",\"movement\":{",
                     field_specs[field].name);
    rules->is_open |= in_force;
    return in_force;
}

void write_movement(Writer *writer, const Request *request, const Course *course)
{
    const Movement *movement = &course->movement;
    Unit unit = request->movement.unit;
    Rules rules = {writer, false};
    if (begin_rule(&rules, FIELD_DIAGONAL, movement->diagonal != DIAGONAL_NEVER))
        write_choice(writer, "", field_specs[FIELD_DIAGONAL].argument, (int)movement->diagonal);
    if (begin_rule(&rules, FIELD_DIAGONAL_COST, movement->diagonal_cost != M_SQRT2))
        write_given(writer, "", movement->diagonal_cost);
    if (begin_rule(&rules, FIELD_SIZE, unit.size > 1))
        write_whole(writer, "", unit.size);
    if (begin_rule(&rules, FIELD_RADIUS, unit.radius > 0))
        write_given(writer, "", unit.radius);
    if (begin_rule(&rules, FIELD_TURN_COST, movement->turn_cost > 0))
        write_given(writer, "", (double)movement->turn_cost / (double)COST_ONE);
    if (begin_rule(&rules, FIELD_FACING, movement->turn_cost > 0 && request->defaults.has_facing))
        write_choice(writer, "", DIRECTION_NAMES, (int)request->defaults.facing);
    if (begin_rule(&rules, FIELD_HEX, movement->hex != HEX_NONE))
        write_choice(writer, "", field_specs[FIELD_HEX].argument, (int)movement->hex - 1);
    if (begin_rule(&rules, FIELD_LINKS, movement->links.count > 0))
        write_links(writer, movement->links, request->coords);
    write_text(writer, rules.is_open ? "}" : "");
}
