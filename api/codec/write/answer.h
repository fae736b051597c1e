// The writers of one query's answer, one for each format.
#pragma once

#include "codec/request/request.h"
#include "codec/write/writer.h"

typedef struct {
    const Request *request;
    const Grid *grid;
    const Query *query;
    const Result *result;
    PathFormat path_format;
    bool colour;
    Arena *arena; // for scratch, beside the result's
} Answer;

typedef struct {
    const char *content_type;
    void (*write)(Writer *writer, const Answer *answer);
} OutputFormat;

// By Format.
extern const OutputFormat output_formats[];

// A JSON document is its opening, then for each query its answer or its problem, then its closing.
void write_json_opening(Writer *writer, const Request *request, const Grid *grid);
void write_json(Writer *writer, const Answer *answer);
void write_json_problem(Writer *writer, const Problem *problem);
void write_json_closing(Writer *writer, const Request *request);

void write_plain(Writer *writer, const Answer *answer);
void write_ascii(Writer *writer, const Answer *answer);
void write_svg(Writer *writer, const Answer *answer);

static inline const Cell *first_cell(CellList list)
{
    return list.count ? list.cells : NULL;
}

// The goal that was reached, or the first listed; NULL if there is none.
static inline const Cell *answer_goal(const Answer *answer)
{
    const Route *route = &answer->result->route;
    return route->found ? &route->end : first_cell(answer->query->goals);
}

// The route to the closest cell, where it was asked for and applies; else NULL.
static inline const Route *answer_closest(const Answer *answer)
{
    const Result *result = answer->result;
    bool applies = answer->query->closest && !result->route.found && result->closest.found;
    return applies ? &result->closest : NULL;
}

// In cells, both ends included.
static inline int64_t route_distance(const Route *route)
{
    return route->found ? (int64_t)route->steps + 1 : -1;
}

static inline double route_cost(const Route *route)
{
    return route->found ? route->cost : -1;
}
