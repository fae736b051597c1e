// What a request says its cell values mean.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// A 32-bit integer as itself, or a character as VALUE_CHARACTER plus its code point.
typedef int64_t CellValue;

#define VALUE_CHARACTER (INT64_C(1) << 32)

// The characters 0 to 9 are the numbers 0 to 9.
static inline CellValue value_of_character(uint32_t code_point)
{
    bool digit = code_point >= '0' && code_point <= '9';
    return digit ? (CellValue)(code_point - '0') : VALUE_CHARACTER + code_point;
}

typedef enum {
    RULE_OPEN,
    RULE_WALL,
    RULE_SOLID,
    RULE_COST,     // `amount` is the cost, in COST_ONEs
    RULE_STRENGTH, // `amount` is the wall's strength
} RuleKind;

typedef struct {
    CellValue value;
    RuleKind kind;
    uint64_t amount;
} LegendRule;

// The legend's fields as given: unsorted, and not yet checked against each other.
typedef struct {
    const LegendRule *rules;
    size_t rule_count;
    bool wall_given; // even as an empty list
    bool open_given;
    bool values_are_costs;
} LegendFields;
