// The fields of a request. One table serves JSON, the query string, the flags and their help.
#pragma once

#include "base/bytes.h"
#include "codec/job.h"

typedef enum {
    FIELD_GRID,
    FIELD_START,
    FIELD_GOAL,
    FIELD_GOALS,
    FIELD_SOURCES,
    FIELD_MAX_BREAKS,
    FIELD_MAX_COST,
    FIELD_PATH,
    FIELD_PATH_FORMAT,
    FIELD_MINIMIZE,
    FIELD_TRADEOFF,
    FIELD_CLOSEST,
    FIELD_QUERIES,
    FIELD_COORDS,
    FIELD_WALL,
    FIELD_OPEN,
    FIELD_SOLID,
    FIELD_DIAGONAL,
    FIELD_DIAGONAL_COST,
    FIELD_COSTS,
    FIELD_STRENGTHS,
    FIELD_INPUT,
    FIELD_HEADER,
    FIELD_FORMAT,
    FIELD_COUNT,
    FIELD_UNKNOWN = FIELD_COUNT,
} FieldId;

// Where a field may be written. An option is a query parameter or a flag.
typedef enum {
    IN_SOLVE_BODY = 1 << 0,
    IN_SOLVE_OPTIONS = 1 << 1,
    IN_FIELD_BODY = 1 << 2,
    IN_FIELD_OPTIONS = 1 << 3,
    IN_QUERY = 1 << 4,
} Scope;

static inline Scope scope_of_options(JobKind kind)
{
    return kind == JOB_FIELD ? IN_FIELD_OPTIONS : IN_SOLVE_OPTIONS;
}

// How an option's text becomes a value.
typedef enum {
    SHAPE_SINGLE,
    SHAPE_SWITCH,    // true when it comes alone
    SHAPE_POSITION,  // 3,4
    SHAPE_LIST,      // repeated
    SHAPE_POSITIONS, // both of those
} Shape;

typedef struct {
    const char *name;
    unsigned scopes;
    Shape shape;
    const char *argument; // for help. Of a choice, its words between bars, in their enum's order
    const char *help;
} FieldSpec;

extern const FieldSpec field_specs[FIELD_COUNT];

static inline bool field_is_in(FieldId field, Scope scope)
{
    return field != FIELD_UNKNOWN && (field_specs[field].scopes & scope);
}

FieldId field_named(Bytes name);

// The field of this scope that was most likely meant.
FieldId field_nearest(Bytes name, Scope scope);
