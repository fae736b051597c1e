#include "codec/request/question.h"

#include <math.h>

const char *const edit_keys[] = {
    [CELL_OPEN] = "open", [CELL_WALL] = "wall", [CELL_SOLID] = "solid"};

static bool read_position_list(const Value *list, PositionReader *reader, Position *positions)
{
    // The usual slip is one pair in place of a list of them.
    if (!cJSON_IsArray(list->json) || !list->json->child || cJSON_IsNumber(list->json->child))
        return value_refuse(list, "one or more positions in a list, such as [[0,1],[2,3]]");
    for (Value item = value_first(list); item.json; item = value_next(item))
        if (!position_read(reader, &item, positions++))
            return false;
    return true;
}

// "border" and {"value":"A"} are lists already.
static bool stands_for_a_list(const cJSON *json)
{
    return cJSON_IsString(json) ? position_is_spelt(bytes_of(json->valuestring))
                                : cJSON_IsObject(json);
}

static bool read_position_value(const Value *value, FieldId field, bool is_list,
                                PositionReader *reader, Positions *positions)
{
    is_list &= !stands_for_a_list(value->json);
    size_t count = is_list ? value_count(value) : 1;
    Position *items = ARENA_KEEP(reader->arena, Position, count);
    if (!items)
        return fail_with_status(value->problem, STATUS_OUT_OF_MEMORY);
    *positions = (Positions){items, count, field, is_list};
    return is_list ? read_position_list(value, reader, items) : position_read(reader, value, items);
}

static bool read_positions(const Given *given, FieldId field, PositionReader *reader,
                           Positions *positions)
{
    if (!given_has(given, field))
        return true;
    Value value = given_value(given, field);
    if (field == FIELD_GOAL && cJSON_IsArray(value.json) && cJSON_IsArray(value.json->child))
        return given_refuse(given, field, "is one position. Give a list of them as \"goals\".");
    return read_position_value(&value, field, field_specs[field].shape == SHAPE_POSITIONS, reader,
                               positions);
}

static bool read_edits(const Given *given, PositionReader *reader, Question *question)
{
    Value value = given_value(given, FIELD_EDITS);
    if (!cJSON_IsObject(value.json))
        return !value.json ||
               value_refuse(&value, "an object such as {\"open\":[[0,1]],\"solid\":[[2,3]]}");
    Value lists[COUNT_OF(edit_keys)] = {0};
    if (!value_members(&value, "open|wall|solid", lists))
        return false;
    GivenEdits *edits = ARENA_KEEP(reader->arena, GivenEdits, 1);
    if (!edits)
        return fail_with_status(given->problem, STATUS_OUT_OF_MEMORY);
    *edits = (GivenEdits){0};
    question->edits = NULL;
    for (size_t kind = 0; kind < COUNT_OF(lists); kind++) {
        const cJSON *list = lists[kind].json;
        if (!list || (cJSON_IsArray(list) && !list->child))
            continue;
        question->edits = edits;
        if (!read_position_value(&lists[kind], FIELD_EDITS, true, reader, &edits->by_kind[kind]))
            return false;
    }
    return true;
}

static bool read_ends(const Given *given, PositionReader *reader, Question *question)
{
    if (given_has(given, FIELD_GOAL) && given_has(given, FIELD_GOALS))
        return given_refuse(given, FIELD_GOALS, "cannot be given together with goal. Keep one.");
    return read_positions(given, FIELD_START, reader, &question->sources) &&
           read_positions(given, FIELD_SOURCES, reader, &question->sources) &&
           read_positions(given, FIELD_GOAL, reader, &question->goals) &&
           read_positions(given, FIELD_GOALS, reader, &question->goals);
}

static bool read_max_breaks(const Given *given, Question *question)
{
    static const NumberRange range = {0, INFINITY, true, "a whole number from 0 up"};
    if (!given_has(given, FIELD_MAX_BREAKS))
        return true;
    double number = 0;
    if (!given_number(given, FIELD_MAX_BREAKS, &range, &number))
        return false;
    question->has_max_breaks = true;
    question->max_breaks = number < 0x1p63 ? (uint64_t)number : BREAKS_UNLIMITED;
    return true;
}

static bool read_path(const Given *given, Question *question)
{
    bool has_format = given_has(given, FIELD_PATH_FORMAT);
    int format = (int)question->path_format;
    question->path |= has_format;
    if (!given_switch(given, FIELD_PATH, &question->path) ||
        !given_choice(given, FIELD_PATH_FORMAT, &format))
        return false;
    question->path_format = (PathFormat)format;
    if (has_format && !question->path)
        return given_refuse(given, FIELD_PATH_FORMAT,
                            "asks for the path, but path is false. Leave one of them out.");
    return true;
}

static bool read_facing(const Given *given, Question *question)
{
    int facing = (int)question->facing;
    bool valid = given_choice(given, FIELD_FACING, &facing);
    question->has_facing |= given_has(given, FIELD_FACING);
    question->facing = (Move)facing;
    return valid;
}

bool question_read(const Given *given, PositionReader *reader, Question *question)
{
    if (!given->fields)
        return true;
    int objective = (int)question->objective;
    bool valid = read_ends(given, reader, question) && read_edits(given, reader, question) &&
                 read_max_breaks(given, question) && read_facing(given, question) &&
                 read_path(given, question) && given_choice(given, FIELD_MINIMIZE, &objective) &&
                 given_switch(given, FIELD_TRADEOFF, &question->tradeoff) &&
                 given_switch(given, FIELD_CLOSEST, &question->closest);
    question->objective = (Objective)objective;
    return valid;
}
