#include "codec/request/legend.h"

typedef struct {
    LegendRule *rules;
    size_t count;
} RuleList;

// A field that maps cell values to numbers.
typedef struct {
    FieldId field;
    RuleKind kind;
    const char *expected;
    bool (*read)(const Value *value, uint64_t *amount);
} AmountField;

static bool value_strength(const Value *value, uint64_t *strength)
{
    static const NumberRange range = {1, UINT32_MAX, true,
                                      "a whole number of breaks from 1 to 4294967295"};
    double number = 0;
    bool valid = value_number(value, &range, &number);
    *strength = (uint64_t)number;
    return valid;
}

static const AmountField costs = {FIELD_COSTS, RULE_COST,
                                  "an object such as {\"~\":3}, or \"values\"", value_cost};
static const AmountField strengths = {FIELD_STRENGTHS, RULE_STRENGTH, "an object such as {\"2\":3}",
                                      value_strength};

static bool add_value(RuleList *list, const Value *value, RuleKind kind)
{
    LegendRule *rule = &list->rules[list->count++];
    *rule = (LegendRule){.kind = kind};
    return value_cell(value, &rule->value);
}

static bool add_values(RuleList *list, const Given *given, FieldId field, RuleKind kind)
{
    if (!given_has(given, field))
        return true;
    Value value = given_value(given, field);
    if (!cJSON_IsArray(value.json))
        return add_value(list, &value, kind);
    for (Value item = value_first(&value); item.json; item = value_next(item))
        if (!add_value(list, &item, kind))
            return false;
    return true;
}

static bool add_amount(RuleList *list, const Value *member, const AmountField *field)
{
    CellValue cell;
    uint64_t amount = 0;
    if (!value_key_as_cell(member, &cell))
        return false;
    if (cJSON_IsNull(member->json))
        return true;
    if (!field->read(member, &amount))
        return false;
    list->rules[list->count++] = (LegendRule){cell, field->kind, amount};
    return true;
}

static bool add_amounts(RuleList *list, const Given *given, const AmountField *field)
{
    if (!given_has(given, field->field))
        return true;
    Value value = given_value(given, field->field);
    if (!cJSON_IsObject(value.json))
        return value_refuse(&value, field->expected);
    for (Value member = value_first(&value); member.json; member = value_next(member))
        if (!add_amount(list, &member, field))
            return false;
    return true;
}

static size_t most_rules(const Given *given)
{
    static const FieldId fields[] = {FIELD_WALL, FIELD_OPEN, FIELD_SOLID, FIELD_COSTS,
                                     FIELD_STRENGTHS};
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        if (given_has(given, fields[i]))
            count += 1 + (size_t)cJSON_GetArraySize(given->values[fields[i]]);
    return count;
}

bool legend_read(const Given *given, Arena *arena, LegendFields *legend)
{
    RuleList list = {ARENA_KEEP(arena, LegendRule, most_rules(given)), 0};
    if (!list.rules)
        return fail_with_status(given->problem, STATUS_OUT_OF_MEMORY);

    const char *costs_word = cJSON_GetStringValue(given->values[FIELD_COSTS]);
    bool values_are_costs = costs_word && strcmp(costs_word, "values") == 0;
    bool valid = add_values(&list, given, FIELD_WALL, RULE_WALL) &&
                 add_values(&list, given, FIELD_OPEN, RULE_OPEN) &&
                 add_values(&list, given, FIELD_SOLID, RULE_SOLID) &&
                 (values_are_costs || add_amounts(&list, given, &costs)) &&
                 add_amounts(&list, given, &strengths);
    *legend = (LegendFields){
        .rules = list.rules,
        .rule_count = list.count,
        .wall_given = given_has(given, FIELD_WALL),
        .open_given = given_has(given, FIELD_OPEN),
        .values_are_costs = values_are_costs,
    };
    return valid;
}
