#include "codec/request/value.h"

#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "codec/choices.h"
#include "codec/escape.h"
#include "codec/phrase.h"
#include "codec/read/cell.h"
#include "codec/request/tree.h"

static Value item_at(const cJSON *json, const Place *parent, size_t index, Problem *problem)
{
    return (Value){json, {parent, json ? json->string : NULL, index}, problem};
}

Value value_first(const Value *container)
{
    return item_at(container->json->child, &container->place, 0, container->problem);
}

Value value_next(Value item)
{
    return item_at(item.json->next, item.place.parent, item.place.index + 1, item.problem);
}

size_t value_count(const Value *container)
{
    return (size_t)cJSON_GetArraySize(container->json);
}

bool value_members(const Value *object, const char *keys, Value *members)
{
    for (Value member = value_first(object); member.json; member = value_next(member)) {
        int index = choices_find(keys, member.place.key);
        if (index < 0)
            return fail_in(object->problem, PROBLEM_UNKNOWN_FIELD, &member.place,
                           "is not a key here. Use %s.", choices_phrase(keys).text);
        if (members[index].problem)
            return fail_in(object->problem, PROBLEM_INVALID_FIELD, &member.place,
                           "is given twice. Keep one.");
        members[index] = member;
        if (cJSON_IsNull(member.json))
            members[index].json = NULL;
    }
    return true;
}

static Phrase describe(const cJSON *json)
{
    Phrase phrase = {0};
    if (cJSON_IsString(json))
        phrase_add(&phrase, "\"%s\"", excerpt(tree_text(json->valuestring)).text);
    else if (cJSON_IsNumber(json))
        phrase_add(&phrase, "%.15g", json->valuedouble);
    else if (cJSON_IsArray(json) && json->child)
        phrase_add(&phrase, "a list of %d", cJSON_GetArraySize(json));
    else if (cJSON_IsArray(json))
        phrase_add(&phrase, "an empty list");
    else if (cJSON_IsObject(json))
        phrase_add(&phrase, "an object");
    else
        phrase_add(&phrase, cJSON_IsNull(json) ? "null" : cJSON_IsTrue(json) ? "true" : "false");
    return phrase;
}

bool value_refuse(const Value *value, const char *expected)
{
    return fail_in(value->problem, PROBLEM_INVALID_FIELD, &value->place, "must be %s, not %s.",
                   expected, describe(value->json).text);
}

// NAN for anything but a number, or a string that spells one in decimal.
static double number_in(const cJSON *json)
{
    if (cJSON_IsNumber(json))
        return json->valuedouble;
    const char *text = cJSON_GetStringValue(json);
    if (!text || text[strspn(text, "0123456789+-.eE ")] != '\0')
        return NAN;
    char *end;
    double number = strtod(text, &end);
    return end != text && end[strspn(end, " ")] == '\0' ? number : NAN;
}

bool value_number(const Value *value, const NumberRange *range, double *number)
{
    if (!value->json)
        return true;
    double given = number_in(value->json);
    bool in_range = given >= range->least && given <= range->most;
    if (!in_range || (range->whole && given != floor(given)))
        return value_refuse(value, range->expected);
    *number = given;
    return true;
}

bool value_cost(const Value *value, uint64_t *cost)
{
    static const NumberRange range = {(double)COST_MIN / COST_ONE, (double)COST_MAX / COST_ONE,
                                      false, "a cost from 0.001 to 1000000"};
    double number = 0;
    if (!value_number(value, &range, &number))
        return false;
    if (value->json)
        *cost = (uint64_t)llround(number * (double)COST_ONE);
    return true;
}

bool value_switch(const Value *value, bool *on)
{
    if (!value->json)
        return true;
    const char *text = cJSON_GetStringValue(value->json);
    bool is_true = text ? strcasecmp(text, "true") == 0 : cJSON_IsTrue(value->json);
    bool is_false = text ? strcasecmp(text, "false") == 0 : cJSON_IsFalse(value->json);
    *on = is_true;
    return is_true || is_false || value_refuse(value, "true or false");
}

bool value_choice(const Value *value, const char *words, int *choice)
{
    if (!value->json)
        return true;
    const char *text = cJSON_GetStringValue(value->json);
    *choice = text ? choices_find(words, text) : -1;
    return *choice >= 0 || value_refuse(value, choices_phrase(words).text);
}

bool value_key_as_cell(const Value *member, CellValue *cell)
{
    return cell_value_parse(tree_text(member->place.key), cell) ||
           fail_in(member->problem, PROBLEM_INVALID_FIELD, &member->place,
                   "names no cell value. A key is one character or a 32-bit whole number.");
}

bool value_cell(const Value *value, CellValue *cell)
{
    static const NumberRange range = {INT32_MIN, UINT32_MAX, true,
                                      "a cell value: one character or a 32-bit whole number"};
    if (cJSON_IsString(value->json))
        return cell_value_parse(tree_text(value->json->valuestring), cell) ||
               value_refuse(value, "one character or a 32-bit whole number (for several, give a "
                                   "list, or repeat the parameter or flag)");

    double number = cJSON_IsTrue(value->json);
    if (!cJSON_IsBool(value->json) && !value_number(value, &range, &number))
        return false;
    *cell = (CellValue)number;
    return true;
}
