// The fields of a request. One table serves JSON, the query string, the flags and their help.
#pragma once

#include "base/bytes.h"
#include "codec/job.h"

typedef enum {
    FIELD_GRID,
    FIELD_MAP,
    FIELD_START,
    FIELD_GOAL,
    FIELD_GOALS,
    FIELD_SOURCES,
    FIELD_MAX_BREAKS,
    FIELD_MAX_COST,
    FIELD_OUTPUT,
    FIELD_CROP,
    FIELD_LIMIT,
    FIELD_PATH,
    FIELD_PATH_FORMAT,
    FIELD_MINIMIZE,
    FIELD_TRADEOFF,
    FIELD_CLOSEST,
    FIELD_QUERIES,
    FIELD_EDITS,
    FIELD_COORDS,
    FIELD_WALL,
    FIELD_OPEN,
    FIELD_SOLID,
    FIELD_DIAGONAL,
    FIELD_DIAGONAL_COST,
    FIELD_COSTS,
    FIELD_STRENGTHS,
    FIELD_SIZE,
    FIELD_RADIUS,
    FIELD_TURN_COST,
    FIELD_FACING,
    FIELD_ONE_WAY,
    FIELD_LINKS,
    FIELD_HEX,
    FIELD_INPUT,
    FIELD_HEADER,
    FIELD_THRESHOLD,
    FIELD_TRIM,
    FIELD_RAGGED,
    FIELD_LAYER,
    FIELD_FORMAT,
    FIELD_COUNT,
    FIELD_UNKNOWN = FIELD_COUNT,
} FieldId;

typedef uint64_t FieldSet;

#define FIELD_BIT(field) (UINT64_C(1) << (field))
_Static_assert(FIELD_COUNT <= 64, "a FieldSet has a bit for each field");

// In the order of the Moves.
#define DIRECTION_NAMES "right|left|down|up|down_right|up_left|down_left|up_right"

// Where a field may be written, as bits: two for each kind of job, and one for a batch's query.
// An option is a query parameter or a flag.
typedef unsigned Scope;

#define IN_BODY_OF(kind) (1U << 2 * (kind))
#define IN_OPTIONS_OF(kind) (2U << 2 * (kind))
#define IN_JOB(kind) (IN_BODY_OF(kind) | IN_OPTIONS_OF(kind))
#define IN_QUERY IN_BODY_OF(JOB_KIND_COUNT)
#define IN_ALL_BODIES ((IN_QUERY - 1) / 3) // every other bit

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
    Scope scopes;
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

// The field of this scope that was most likely meant, or FIELD_UNKNOWN if none is close.
FieldId field_nearest(Bytes name, Scope scope);
