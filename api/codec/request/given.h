// The fields given in one place (the body, the options or a query), sorted by the table and
// checked by name. Options become JSON here, so that one set of readers serves all three.
#pragma once

#include "codec/read/multipart.h"
#include "codec/request/fields.h"
#include "codec/request/value.h"

typedef struct {
    const cJSON *values[FIELD_COUNT]; // NULL where absent or null
    FieldSet fields;                  // those that have a value; see given_set()
    const Place *place;               // of a query; NULL at the top level
    Problem *problem;
} Given;

// These fill a Given whose `values` are empty. The job's options override the form's.
bool given_from_object(Given *given, const cJSON *object, Scope scope);
bool given_from_options(Given *given, const Job *job, const Multipart *form, Meter *meter);

static inline bool given_has(const Given *given, FieldId field)
{
    return given->values[field] != NULL;
}

// Sets a field's value. NULL makes the field absent.
static inline void given_set(Given *given, FieldId field, const cJSON *json)
{
    given->values[field] = json;
    given->fields = json ? given->fields | FIELD_BIT(field) : given->fields & ~FIELD_BIT(field);
}

// Takes every field that `above` has, in place of its own.
void given_overlay(Given *given, const Given *above);

static inline Value given_value(const Given *given, FieldId field)
{
    return (Value){
        given->values[field], {given->place, field_specs[field].name, 0}, given->problem};
}

// Fails with `invalid_field` and "NAME FAULT".
bool given_refuse(const Given *given, FieldId field, const char *fault);

// The readers of value.h, by field. Most fields are absent, and those cost no call.
static inline bool given_switch(const Given *given, FieldId field, bool *on)
{
    if (!given_has(given, field))
        return true;
    Value value = given_value(given, field);
    return value_switch(&value, on);
}

static inline bool given_choice(const Given *given, FieldId field, int *choice)
{
    if (!given_has(given, field))
        return true;
    Value value = given_value(given, field);
    return value_choice(&value, field_specs[field].argument, choice);
}

static inline bool given_number(const Given *given, FieldId field, const NumberRange *range,
                                double *number)
{
    if (!given_has(given, field))
        return true;
    Value value = given_value(given, field);
    return value_number(&value, range, number);
}

// Parses JSON that has passed the strict check.
bool given_parse(Bytes json, Meter *meter, cJSON **tree, Problem *problem);
