// What a request says its cell values mean.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/arena.h"
#include "base/status.h"
#include "grid/grid.h"
#include "grid/invisible.h"

// An integer of 32 bits, signed or not, as itself, or a character as VALUE_CHARACTER plus its code
// point.
typedef int64_t CellValue;

#define VALUE_CHARACTER (INT64_C(1) << 32)

// Cells whose kind the format decides, whatever the legend says: padding, or a map's void.
#define VALUE_OF_KIND(kind) (VALUE_CHARACTER + 0x110000 + (kind))

// Any other number in a grid can only be a cost. It is VALUE_AMOUNT plus that cost, or plus 0 if
// it is negative.
#define VALUE_AMOUNT (INT64_C(1) << 60)

#define MARKER_CHARACTERS "SGE"

// What a drawing under the default legend is made of, besides spaces and digits.
#define DRAWN_CHARACTERS MARKER_CHARACTERS ".#@"

// The characters 0 to 9 are the numbers 0 to 9.
static inline CellValue value_of_character(uint32_t code_point)
{
    bool digit = code_point >= '0' && code_point <= '9';
    return digit ? (CellValue)(code_point - '0') : VALUE_CHARACTER + code_point;
}

static inline bool value_is_number(CellValue value)
{
    return value < VALUE_CHARACTER || value >= VALUE_AMOUNT;
}

static inline bool value_is_one_of(CellValue value, const char *characters)
{
    while (*characters && value != value_of_character((uint8_t)*characters))
        characters++;
    return *characters;
}

static inline bool value_is_invisible(CellValue value)
{
    return !value_is_number(value) && is_invisible((uint32_t)(value - VALUE_CHARACTER));
}

typedef enum {
    RULE_OPEN,
    RULE_WALL,
    RULE_SOLID,
    RULE_COST,     // `amount` is the cost in fixed point, where 1 is COST_ONE
    RULE_STRENGTH, // `amount` is the wall's strength
    RULE_SOUGHT,   // the legend's own, for a SoughtValue: `amount` is its `opens`
} RuleKind;

typedef struct {
    CellValue value;
    RuleKind kind;
    uint64_t amount;
} LegendRule;

// A value whose cells are to be listed. It is open if nothing else gives it a kind.
typedef struct {
    CellValue value;
    bool opens; // only a field that names the value can keep it from being open
} SoughtValue;

// The legend's fields as given: unsorted, and not yet checked against each other.
typedef struct {
    const LegendRule *rules;
    size_t rule_count;
    const SoughtValue *sought; // may hold repeats
    size_t sought_count;
    bool wall_given; // even as an empty list
    bool open_given;
    bool values_are_costs;
} LegendFields;

// What the fields say about one value.
typedef struct {
    CellValue value;
    const LegendRule *kind; // each is NULL if nothing was said
    const LegendRule *cost;
    const LegendRule *strength;
    const LegendRule *sought;
} LegendEntry;

typedef struct {
    LegendFields fields;
    const LegendEntry *entries; // by value
    size_t entry_count;
    const LegendRule *conflict[2]; // two rules that cannot both hold, or NULLs
    bool has_terrain;              // some cell may have a cost or a strength
    bool moving_ai;                // the defaults are those of a .map file
    bool tile_ids;                 // only 0, which is no tile, has a default
} Legend;

typedef enum {
    MARKER_NONE,
    MARKER_START,
    MARKER_GOAL,
} Marker;

typedef struct {
    CellKind kind;
    Marker marker;
    Ground ground;
    uint32_t sought; // 0, or a number up to `entry_count` that only this sought value has
} Meaning;

// Whether a value can become a cell. The last two come only from the grid builder.
typedef enum {
    VERDICT_OK,
    VERDICT_UNKNOWN_VALUE,
    VERDICT_COST_OUT_OF_RANGE,
    VERDICT_TOO_MANY_CELLS,
    VERDICT_OUT_OF_MEMORY,
} Verdict;

// Sorts and merges the fields, in the arena's scratch. Look at `conflict` before using the legend.
Status legend_open(Legend *legend, const LegendFields *fields, Arena *arena);

// Works out what a value means, or returns why it cannot be a cell.
Verdict legend_explain(const Legend *legend, CellValue value, Meaning *meaning);

// Whether any field mentions the value.
bool legend_names(const Legend *legend, CellValue value);

// Whether a field says that the value is open, a wall or solid.
bool legend_names_kind(const Legend *legend, CellValue value);

// The characters whose default meaning is lost once `wall` or `open` is given.
const char *legend_defaults(const Legend *legend);

static inline bool legend_is_customised(const Legend *legend)
{
    return legend->fields.wall_given || legend->fields.open_given;
}

static inline bool legend_opens(const Legend *legend, CellValue value)
{
    Meaning meaning;
    return legend_explain(legend, value, &meaning) == VERDICT_OK && meaning.kind == CELL_OPEN;
}

static inline bool legend_accepts(const Legend *legend, CellValue value)
{
    Meaning meaning;
    return legend_explain(legend, value, &meaning) == VERDICT_OK;
}
