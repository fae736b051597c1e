// A request's fields, decoded: everything but the grid.
#pragma once

#include "codec/read/read.h"
#include "codec/request/movement.h"

typedef enum {
    PATH_CELLS,
    PATH_CORNERS,
    PATH_MOVES,
    PATH_WAYPOINTS,
} PathFormat;

typedef enum {
    FORMAT_JSON,
    FORMAT_PLAIN,
    FORMAT_ASCII,
    FORMAT_SVG,
    FORMAT_PNG,
} Format;

typedef enum {
    OUTPUT_COST,
    OUTPUT_NEXT,
    OUTPUT_COUNT,
} Output;

// Positions as given, not yet checked against the grid. None means that the field was absent.
typedef struct {
    Position *items;
    size_t count;
    FieldId field;
    bool is_list;
} Positions;

// The positions of an `edits` object, by the CellKind that they become.
typedef struct {
    Positions by_kind[CELL_SOLID + 1];
} GivenEdits;

extern const char *const edit_keys[CELL_SOLID + 1];

// One query as it was asked, before the grid supplies the defaults.
typedef struct {
    Positions sources; // `start`, or `sources`
    Positions goals;
    GivenEdits *edits; // NULL for none. Its query's own are laid over the top level's
    uint64_t max_breaks;
    bool has_max_breaks;
    bool has_facing;
    Move facing;
    Objective objective;
    PathFormat path_format;
    bool path;
    bool tradeoff;
    bool closest;
    FieldSet own; // what its query gave, as opposed to the top level
} Question;

typedef struct {
    JobKind kind;
    Format format;
    Coords coords;
    ReadOptions read;
    const struct NamedMap *map; // NULL if the grid was sent
    FieldSet given;             // at the top level, or by the map's options
    FieldSet from_map;
    GivenMovement movement;
    double max_cost;
    bool output[OUTPUT_COUNT];
    bool crop;
    size_t limit;
    bool has_border; // among its positions

    bool batch;        // `queries` was given; otherwise there is one question
    Question defaults; // as the top level gives them
    const Question *questions;
    size_t question_count;
} Request;

// Reads the body's fields and the job's options. The request is kept in the arena.
bool request_read(const Job *job, const Body *body, Arena *arena, Meter *meter, Request *request,
                  Problem *problem);

// Makes a request from a named map's options alone.
bool request_of_defaults(const Job *job, const Given *defaults, Arena *arena, Request *request);

static inline bool request_has(const Request *request, FieldId field)
{
    return request->given & FIELD_BIT(field);
}

static inline bool request_takes_sources(const Request *request)
{
    return field_is_in(FIELD_SOURCES, IN_JOB(request->kind));
}

static inline bool request_rules_out_breaks(const Request *request)
{
    return unit_is_wide(request->movement.unit) || request->output[OUTPUT_NEXT];
}

// Whether the question's query gave these positions itself.
static inline bool question_owns(const Question *question, const Positions *positions)
{
    return positions->count && (question->own & FIELD_BIT(positions->field));
}

// Whether the question's query changes any cell itself.
static inline bool question_has_own_edits(const Question *question)
{
    return question->edits && (question->own & FIELD_BIT(FIELD_EDITS));
}

// The place of a question's field: in its query if that gave it, and else at the top level.
typedef struct {
    Place queries, query, field;
} QuestionPlace;

const Place *question_place(QuestionPlace *place, const Request *request, size_t index,
                            FieldId field);

static inline bool format_is_picture(Format format)
{
    return format == FORMAT_ASCII || format == FORMAT_SVG || format == FORMAT_PNG;
}
