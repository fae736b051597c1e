// A request's fields, decoded: everything but the grid.
#pragma once

#include "codec/read/read.h"
#include "codec/request/fields.h"
#include "codec/request/position.h"
#include "search/query.h"

typedef enum {
    PATH_CELLS,
    PATH_CORNERS,
} PathFormat;

typedef enum {
    FORMAT_JSON,
    FORMAT_PLAIN,
    FORMAT_ASCII,
    FORMAT_SVG,
} Format;

// Positions as given, not yet checked against the grid. None means that the field was absent.
typedef struct {
    Position *items;
    size_t count;
    FieldId field;
    bool is_list;
    bool in_query; // as opposed to the top level
} Positions;

// One query as it was asked, before the grid supplies the defaults.
typedef struct {
    Positions sources; // `start`, or a field's `sources`
    Positions goals;
    uint64_t max_breaks;
    bool has_max_breaks;
    Objective objective;
    PathFormat path_format;
    bool path;
    bool tradeoff;
    bool closest;
} Question;

typedef struct {
    JobKind kind;
    Format format;
    Coords coords;
    ReadOptions read;
    Movement movement;
    bool terrain; // some terrain field was given, so answers carry a cost
    double max_cost;
    bool has_border; // among its positions

    bool batch;        // `queries` was given; otherwise there is one question
    Question defaults; // as the top level gives them
    const Question *questions;
    size_t question_count;
} Request;

// Reads the body's fields and the job's options. The request is kept in the arena.
bool request_read(const Job *job, const Body *body, Arena *arena, Meter *meter, Request *request,
                  Problem *problem);

static inline bool format_is_picture(Format format)
{
    return format == FORMAT_ASCII || format == FORMAT_SVG;
}
