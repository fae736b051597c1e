// Reads single JSON values as the types that fields have, or says what was expected instead.
//
// Each reader leaves its result alone when the value is absent, so the caller's default stands.
#pragma once

#include <cJSON.h>

#include "codec/request/place.h"
#include "grid/legend.h"

typedef struct {
    const cJSON *json; // NULL when absent, or past the end of a list
    Place place;
    Problem *problem;
} Value;

// The items of a list or the members of an object:
//     for (Value item = value_first(&list); item.json; item = value_next(item))
Value value_first(const Value *container);
Value value_next(Value item);
size_t value_count(const Value *container);

// Sorts an object's members into `members`, which start zeroed, in the order of `keys`: "a|b|c".
// Null is absent. A key that is unknown or repeated is refused.
bool value_members(const Value *object, const char *keys, Value *members);

// Fails with "NAME must be EXPECTED, not VALUE."
bool value_refuse(const Value *value, const char *expected);

typedef struct {
    double least;
    double most;
    bool whole;
    const char *expected;
} NumberRange;

bool value_number(const Value *value, const NumberRange *range, double *number);

// Reads a cost, into fixed point.
bool value_cost(const Value *value, uint64_t *cost);

bool value_switch(const Value *value, bool *on);

// Reads one of `words`, which are like "one|two|three", as its index among them.
bool value_choice(const Value *value, const char *words, int *choice);

// Reads a cell value. The value must be present.
bool value_cell(const Value *value, CellValue *cell);

// The cell value that an object's member is named for.
bool value_key_as_cell(const Value *member, CellValue *cell);
