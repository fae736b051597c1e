// The fields given in one place (the body, the options or a query), sorted by the table and
// checked by name. Options become JSON here, so that one set of readers serves all three.
#pragma once

#include "codec/read/multipart.h"
#include "codec/request/fields.h"
#include "codec/request/value.h"

typedef struct {
    const cJSON *values[FIELD_COUNT]; // NULL where absent or null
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

static inline FieldSet given_fields(const Given *given)
{
    FieldSet fields = 0;
    for (FieldId field = 0; field < FIELD_COUNT; field++)
        fields |= (FieldSet)given_has(given, field) << field;
    return fields;
}

static inline Value given_value(const Given *given, FieldId field)
{
    return (Value){
        given->values[field], {given->place, field_specs[field].name, 0}, given->problem};
}

// Fails with `invalid_field` and "NAME FAULT".
bool given_refuse(const Given *given, FieldId field, const char *fault);

// The readers of value.h, by field.
bool given_switch(const Given *given, FieldId field, bool *on);
bool given_choice(const Given *given, FieldId field, int *choice);
bool given_number(const Given *given, FieldId field, const NumberRange *range, double *number);

// Parses JSON that has passed the strict check.
bool given_parse(Bytes json, Meter *meter, cJSON **tree, Problem *problem);
