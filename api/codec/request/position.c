#include "codec/request/position.h"

#include <math.h>

#include "codec/phrase.h"

#define BY_VALUE "value:"
#define BY_NAME "name:"
#define BORDER "border"

const char *const pair_keys[2][2] = {[COORDS_ROW_COL] = {"row", "col"}, [COORDS_XY] = {"x", "y"}};

static bool read_coordinate(const Value *value, int32_t *coordinate)
{
    static const NumberRange whole = {-INFINITY, INFINITY, true, "a whole number"};
    double number = 0;
    if (!value_number(value, &whole, &number))
        return false;
    *coordinate = (int32_t)MAX(MIN(number, INT32_MAX), INT32_MIN);
    return true;
}

static bool read_pair(const Value *first, const Value *second, Coords coords, Cell *cell)
{
    return read_coordinate(first, coords == COORDS_XY ? &cell->col : &cell->row) &&
           read_coordinate(second, coords == COORDS_XY ? &cell->row : &cell->col);
}

// Sorts the members that are not null into `found`, in the order of `keys`. The second key may be
// NULL.
static bool has_only(const Value *object, const char *const keys[2], Value found[2])
{
    found[0].json = found[1].json = NULL;
    for (Value member = value_first(object); member.json; member = value_next(member)) {
        size_t which = keys[1] && strcmp(member.place.key, keys[0]) != 0;
        if (cJSON_IsNull(member.json))
            continue;
        if (strcmp(member.place.key, keys[which]) != 0 || found[which].json)
            return false;
        found[which] = member;
    }
    return found[0].json && (found[1].json || !keys[1]);
}

static bool read_by_value(PositionReader *reader, const Value *value, Position *position)
{
    if (reader->refuses_values)
        return fail_in(value->problem, PROBLEM_INVALID_FIELD, &value->place,
                       "finds cells by value, which cannot be done with map: it is read once, at "
                       "start. Give a pair, or put this position in the map's options file.");
    position->kind = POSITION_VALUE;
    reader->value_count++;
    return value_cell(value, &position->value);
}

static bool read_by_name(const PositionReader *reader, const Value *value, Position *position)
{
    const char *name = cJSON_GetStringValue(value->json);
    if (!name || !*name)
        return value_refuse(value, "an object's name");
    const char *copy = arena_keep_string(reader->arena, name);
    if (!copy)
        return fail_with_status(value->problem, STATUS_OUT_OF_MEMORY);
    *position = (Position){POSITION_NAME, .name = copy};
    return true;
}

static bool read_object(PositionReader *reader, const Value *object, Position *position)
{
    Value found[2];
    for (Coords coords = 0; coords < COUNT_OF(pair_keys); coords++)
        if (has_only(object, pair_keys[coords], found))
            return read_pair(&found[0], &found[1], coords, &position->cell);
    if (has_only(object, (const char *[2]){"value"}, found))
        return read_by_value(reader, &found[0], position);
    if (has_only(object, (const char *[2]){"name"}, found))
        return read_by_name(reader, &found[0], position);
    return fail_in(object->problem, PROBLEM_INVALID_FIELD, &object->place,
                   "must have the keys \"row\" and \"col\", or \"x\" and \"y\", or \"value\", or "
                   "\"name\", and no other.");
}

bool position_is_spelt(Bytes text)
{
    return bytes_equal(text, BORDER) || bytes_start_with(text, BY_VALUE) ||
           bytes_start_with(text, BY_NAME);
}

static bool read_spelt(PositionReader *reader, const Value *value, Position *position)
{
    Bytes text = bytes_of(value->json->valuestring);
    if (bytes_equal(text, BORDER)) {
        position->kind = POSITION_BORDER;
        reader->has_border = true;
        return true;
    }
    cJSON after_colon = {.type = cJSON_String, .valuestring = strchr(text.data, ':') + 1};
    Value rest = {&after_colon, value->place, value->problem};
    return bytes_start_with(text, BY_VALUE) ? read_by_value(reader, &rest, position)
                                            : read_by_name(reader, &rest, position);
}

bool position_read(PositionReader *reader, const Value *value, Position *position)
{
    *position = (Position){.kind = POSITION_CELL};
    if (cJSON_IsObject(value->json))
        return read_object(reader, value, position);
    if (cJSON_IsString(value->json) && position_is_spelt(bytes_of(value->json->valuestring)))
        return read_spelt(reader, value, position);
    if (value_count(value) != 2) {
        Phrase expected = {0};
        phrase_add(&expected,
                   "a position: %s, {\"value\":\"A\"}, {\"name\":\"Spawn\"} or \"border\" (3,4, "
                   "value:A, name:Spawn or border in a query string or flag)",
                   reader->coords == COORDS_XY ? "[x, y]" : "[row, col]");
        return value_refuse(value, expected.text);
    }
    Value first = value_first(value);
    Value second = value_next(first);
    return read_pair(&first, &second, reader->coords, &position->cell);
}
