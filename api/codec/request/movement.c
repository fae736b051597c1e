#include "codec/request/movement.h"

#include <math.h>
#include <stdlib.h>

#include "codec/read/cell.h"

const char *const link_end_names[2] = {"from", "to"};

static bool read_unit(const Given *given, Unit *unit)
{
    static const NumberRange sizes = {1, 1000, true, "a whole number of cells from 1 to 1000"};
    static const NumberRange radii = {0, 1000, false, "a number of cells from 0 to 1000"};
    double size = 1;
    bool valid = given_number(given, FIELD_SIZE, &sizes, &size) &&
                 given_number(given, FIELD_RADIUS, &radii, &unit->radius);
    unit->size = (int32_t)size;
    return valid;
}

static bool read_turn_cost(const Given *given, uint64_t *turn_cost)
{
    static const NumberRange range = {0, (double)COST_MAX / COST_ONE, false,
                                      "0, or a cost from 0.001 to 1000000"};
    Value value = given_value(given, FIELD_TURN_COST);
    double number = 0;
    if (!value_number(&value, &range, &number))
        return false;
    return number == 0 || value_cost(&value, turn_cost) || value_refuse(&value, range.expected);
}

static bool read_moves(const Given *given, Movement *movement)
{
    static const NumberRange diagonal_costs = {1, 2, false, "a number from 1 to 2"};
    int diagonal = DIAGONAL_NEVER, hex = -1; // HEX_NONE has no word
    movement->diagonal_cost = M_SQRT2;
    bool valid =
        given_choice(given, FIELD_DIAGONAL, &diagonal) &&
        given_number(given, FIELD_DIAGONAL_COST, &diagonal_costs, &movement->diagonal_cost) &&
        given_choice(given, FIELD_HEX, &hex) && read_turn_cost(given, &movement->turn_cost);
    movement->diagonal = (Diagonal)diagonal;
    movement->hex = (Hex)(hex + 1);
    return valid;
}

static bool add_exit(const Value *direction, MoveSet *exits)
{
    int move = 0;
    if (!value_choice(direction, DIRECTION_NAMES, &move))
        return false;
    *exits |= (MoveSet)(1 << move);
    return true;
}

static bool read_exits(const Value *directions, MoveSet *exits)
{
    *exits = 0;
    if (!cJSON_IsArray(directions->json))
        return add_exit(directions, exits);
    for (Value item = value_first(directions); item.json; item = value_next(item))
        if (!add_exit(&item, exits))
            return false;
    return true;
}

static int compare_values(const void *one, const void *other)
{
    CellValue a = ((const OneWay *)one)->value, b = ((const OneWay *)other)->value;
    return (a > b) - (a < b);
}

static bool check_distinct(const Value *field, OneWay *one_ways, size_t count)
{
    qsort(one_ways, count, sizeof *one_ways, compare_values);
    for (size_t i = 1; i < count; i++)
        if (one_ways[i].value == one_ways[i - 1].value)
            return fail_in(field->problem, PROBLEM_INVALID_FIELD, &field->place,
                           "has the value %s twice. Give it once, with a list of directions.",
                           cell_value_text(one_ways[i].value).text);
    return true;
}

static bool read_one_ways(const Given *given, Arena *arena, GivenMovement *movement)
{
    Value value = given_value(given, FIELD_ONE_WAY);
    if (!cJSON_IsObject(value.json))
        return !value.json ||
               value_refuse(&value,
                            "an object such as {\">\":\"right\",\"v\":[\"down\",\"left\"]}");
    movement->one_ways = ARENA_KEEP(arena, OneWay, value_count(&value));
    if (!movement->one_ways)
        return fail_with_status(given->problem, STATUS_OUT_OF_MEMORY);
    for (Value member = value_first(&value); member.json; member = value_next(member)) {
        OneWay *next = &movement->one_ways[movement->one_way_count];
        bool is_absent = cJSON_IsNull(member.json);
        if (!value_key_as_cell(&member, &next->value) ||
            !(is_absent || read_exits(&member, &next->exits)))
            return false;
        movement->one_way_count += !is_absent;
    }
    return check_distinct(&value, movement->one_ways, movement->one_way_count);
}

enum { LINK_FROM, LINK_TO, LINK_COST, LINK_BOTH_WAYS, LINK_KEY_COUNT };

static bool read_link(const Value *object, PositionReader *reader, GivenLink *link)
{
    if (!cJSON_IsObject(object->json))
        return value_refuse(object, "an object such as {\"from\":[0,0],\"to\":[5,5]}");
    Value members[LINK_KEY_COUNT] = {0};
    if (!value_members(object, "from|to|cost|both_ways", members))
        return false;
    for (size_t end = LINK_FROM; end <= LINK_TO; end++) {
        if (!members[end].json)
            return fail_in(object->problem, PROBLEM_INVALID_FIELD, &object->place,
                           "has no \"%s\". Give a position for each end.", link_end_names[end]);
        if (!position_read(reader, &members[end], &link->ends[end]))
            return false;
    }
    link->cost = COST_ONE;
    link->both_ways = false;
    return value_cost(&members[LINK_COST], &link->cost) &&
           value_switch(&members[LINK_BOTH_WAYS], &link->both_ways);
}

static bool read_links(const Given *given, PositionReader *reader, GivenMovement *movement)
{
    Value value = given_value(given, FIELD_LINKS);
    if (!cJSON_IsArray(value.json))
        return !value.json ||
               value_refuse(&value, "a list such as [{\"from\":[0,0],\"to\":[5,5]}]");
    movement->links = ARENA_KEEP(reader->arena, GivenLink, value_count(&value));
    if (!movement->links)
        return fail_with_status(given->problem, STATUS_OUT_OF_MEMORY);
    for (Value item = value_first(&value); item.json; item = value_next(item))
        if (!read_link(&item, reader, &movement->links[movement->link_count++]))
            return false;
    return true;
}

static FieldSet neutral_fields(const GivenMovement *given)
{
    return (given->movement.diagonal == DIAGONAL_NEVER ? FIELD_BIT(FIELD_DIAGONAL) : 0) |
           (given->movement.turn_cost == 0 ? FIELD_BIT(FIELD_TURN_COST) : 0) |
           (given->unit.size == 1 ? FIELD_BIT(FIELD_SIZE) : 0) |
           (given->unit.radius == 0 ? FIELD_BIT(FIELD_RADIUS) : 0) |
           (given->one_way_count == 0 ? FIELD_BIT(FIELD_ONE_WAY) : 0) |
           (given->link_count == 0 ? FIELD_BIT(FIELD_LINKS) : 0);
}

bool movement_read(const Given *given, PositionReader *reader, GivenMovement *movement)
{
    *movement = (GivenMovement){0};
    bool valid = read_moves(given, &movement->movement) && read_unit(given, &movement->unit) &&
                 read_one_ways(given, reader->arena, movement) &&
                 read_links(given, reader, movement);
    movement->neutral = neutral_fields(movement);
    return valid;
}
