// A value means what a field says it does, or else what the defaults say. Nothing is tabulated
// here: the grid builder asks once for each value that it meets, and remembers.
#include "grid/legend.h"

#include "base/sort.h"

#define CHARACTER(code_point) (VALUE_CHARACTER + (code_point))

static int compare_values(const void *one, const void *other)
{
    CellValue a = ((const LegendRule *)one)->value, b = ((const LegendRule *)other)->value;
    return (a > b) - (a < b);
}

static CellKind kind_of_rule(const LegendRule *rule)
{
    return rule->kind == RULE_OPEN ? CELL_OPEN : rule->kind == RULE_SOLID ? CELL_SOLID : CELL_WALL;
}

// Adds a rule to its value's entry. Returns the earlier rule that it contradicts, if any.
static const LegendRule *merge(LegendEntry *entry, const LegendRule *rule)
{
    if (rule->kind == RULE_SOUGHT) {
        if (!entry->sought || rule->amount)
            entry->sought = rule;
        return NULL;
    }
    if (rule->kind != RULE_COST) {
        if (entry->kind && kind_of_rule(entry->kind) != kind_of_rule(rule))
            return entry->kind;
        entry->kind = rule;
    }
    if (rule->kind == RULE_COST || rule->kind == RULE_STRENGTH) {
        const LegendRule **said = rule->kind == RULE_COST ? &entry->cost : &entry->strength;
        if (*said)
            return *said;
        *said = rule;
    }
    return NULL;
}

Status legend_open(Legend *legend, const LegendFields *fields, Arena *arena)
{
    *legend = (Legend){.fields = *fields, .has_terrain = fields->values_are_costs};
    size_t count = fields->rule_count + fields->sought_count;
    if (count == 0)
        return STATUS_OK;
    LegendRule *rules = ARENA_SCRATCH(arena, LegendRule, count);
    LegendEntry *entries = ARENA_SCRATCH(arena, LegendEntry, count);
    if (!rules || !entries)
        return STATUS_OUT_OF_MEMORY;
    for (size_t i = 0; i < fields->rule_count; i++)
        rules[i] = fields->rules[i];
    for (size_t i = 0; i < fields->sought_count; i++)
        rules[fields->rule_count + i] =
            (LegendRule){fields->sought[i].value, RULE_SOUGHT, fields->sought[i].opens};
    sort(rules, count, sizeof *rules, compare_values);

    legend->entries = entries;
    for (size_t i = 0; i < count && !legend->conflict[0]; i++) {
        if (i == 0 || rules[i].value != rules[i - 1].value)
            entries[legend->entry_count++] = (LegendEntry){.value = rules[i].value};
        legend->conflict[0] = merge(&entries[legend->entry_count - 1], &rules[i]);
        legend->conflict[1] = legend->conflict[0] ? &rules[i] : NULL;
        legend->has_terrain |= rules[i].kind == RULE_COST || rules[i].kind == RULE_STRENGTH;
    }
    return STATUS_OK;
}

static const LegendEntry *find_entry(const Legend *legend, CellValue value)
{
    static const LegendEntry nothing_said;
    for (size_t low = 0, high = legend->entry_count; low < high;) {
        size_t middle = (low + high) / 2;
        if (legend->entries[middle].value == value)
            return &legend->entries[middle];
        if (legend->entries[middle].value < value)
            low = middle + 1;
        else
            high = middle;
    }
    return &nothing_said;
}

bool legend_names(const Legend *legend, CellValue value)
{
    const LegendEntry *entry = find_entry(legend, value);
    return entry->kind || entry->cost || entry->sought;
}

bool legend_names_kind(const Legend *legend, CellValue value)
{
    return find_entry(legend, value)->kind;
}

const char *legend_defaults(const Legend *legend)
{
    if (legend->moving_ai)
        return ".GS@OTW";
    if (legend->tile_ids && !legend->fields.values_are_costs)
        return "0";
    return legend->fields.values_are_costs ? ". " : "01. ";
}

static Marker marker_of(const Legend *legend, CellValue value)
{
    if (legend->moving_ai)
        return MARKER_NONE;
    if (value == CHARACTER('S'))
        return MARKER_START;
    return value_is_one_of(value, "GE") ? MARKER_GOAL : MARKER_NONE;
}

static bool settle(CellKind *kind, CellKind answer)
{
    *kind = answer;
    return true;
}

// The kind of a value that no field gives one to; false if it has none.
static bool default_kind(const Legend *legend, CellValue value, CellKind *kind)
{
    const LegendFields *fields = &legend->fields;
    bool is_default =
        !legend_is_customised(legend) && value_is_one_of(value, legend_defaults(legend));
    if (value >= VALUE_OF_KIND(CELL_OPEN) && value <= VALUE_OF_KIND(CELL_SOLID))
        return settle(kind, (CellKind)(value - VALUE_OF_KIND(CELL_OPEN)));
    if (fields->values_are_costs && value_is_number(value))
        return settle(kind, value > 0 && value != VALUE_AMOUNT ? CELL_OPEN : CELL_SOLID);
    if (is_default && legend->moving_ai)
        return settle(kind, value_is_one_of(value, ".GS") ? CELL_OPEN : CELL_WALL);
    if (value_is_one_of(value, "#@"))
        return settle(kind, value == CHARACTER('#') ? CELL_WALL : CELL_SOLID);
    if (marker_of(legend, value) != MARKER_NONE)
        return settle(kind, CELL_OPEN);
    if (value >= VALUE_AMOUNT || value_is_invisible(value))
        return false; // nobody means these by "everything else"
    if (fields->wall_given != fields->open_given)
        return settle(kind, fields->wall_given ? CELL_OPEN : CELL_WALL);
    if (is_default)
        return settle(kind, value == 1 ? CELL_WALL : CELL_OPEN);
    return fields->values_are_costs && settle(kind, CELL_OPEN);
}

static uint64_t default_cost(const Legend *legend, CellValue value)
{
    if (!legend->fields.values_are_costs || !value_is_number(value) || value <= 0)
        return COST_ONE;
    return value >= VALUE_AMOUNT ? (uint64_t)(value - VALUE_AMOUNT) : (uint64_t)value * COST_ONE;
}

Verdict legend_explain(const Legend *legend, CellValue value, Meaning *meaning)
{
    const LegendEntry *entry = find_entry(legend, value);
    *meaning = (Meaning){.kind = CELL_OPEN, .ground.cost = COST_ONE};
    if (entry->sought)
        meaning->sought = (uint32_t)(entry - legend->entries) + 1;
    bool is_opened = entry->sought && entry->sought->amount;
    if (entry->kind)
        meaning->kind = kind_of_rule(entry->kind);
    else if (is_opened || default_kind(legend, value, &meaning->kind) || entry->cost ||
             entry->sought)
        meaning->marker = marker_of(legend, value);
    else
        return VERDICT_UNKNOWN_VALUE;

    if (meaning->kind == CELL_SOLID)
        return VERDICT_OK;
    if (meaning->kind == CELL_WALL)
        meaning->ground.strength = entry->strength ? (uint32_t)entry->strength->amount : 1;
    uint64_t cost = entry->cost ? entry->cost->amount : default_cost(legend, value);
    meaning->ground.cost = cost;
    return cost >= COST_MIN && cost <= COST_MAX ? VERDICT_OK : VERDICT_COST_OUT_OF_RANGE;
}
