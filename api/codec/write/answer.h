// The writers of one query's answer, one for each format.
#pragma once

#include "codec/request/course.h"
#include "codec/write/writer.h"
#include "path/turns.h"

typedef struct {
    const Request *request;
    const Grid *grid; // as it was read and edited
    const Course *course;
    const Question *question;
    const Query *query;
    const Result *result;
    CellList waypoints; // of the route that has a path, if they were asked for
    bool colour;
    Arena *arena; // for scratch, beside the result's
} Answer;

typedef struct {
    const char *content_type;
    void (*write)(Writer *writer, const Answer *answer);
} OutputFormat;

// By Format.
extern const OutputFormat output_formats[];

// Finds the waypoints, if they were asked for.
Status answer_smooth(Answer *answer, Meter *meter);

// A JSON document is its opening, then for each query its answer or its problem, then its closing.
void write_json_opening(Writer *writer, const Request *request, const Grid *grid);
void write_json(Writer *writer, const Answer *answer);
void write_json_problem(Writer *writer, const Problem *problem);
void write_json_closing(Writer *writer, const Request *request);

void write_plain(Writer *writer, const Answer *answer);
void write_ascii(Writer *writer, const Answer *answer);
void write_svg(Writer *writer, const Answer *answer);
void write_png(Writer *writer, const Answer *answer);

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

// The route to the goal, else to the closest cell, else NULL.
static inline const Route *answer_route(const Answer *answer)
{
    return answer->result->route.found ? &answer->result->route : answer_closest(answer);
}

static inline bool answer_counts_turns(const Answer *answer)
{
    return request_has(answer->request, FIELD_TURN_COST);
}

static inline uint32_t answer_turns(const Answer *answer, const Route *route)
{
    const Query *query = answer->query;
    return route->found ? path_turns(route, answer->course->movement.hex,
                                     query->has_facing ? &query->facing : NULL)
                        : 0;
}

// Whether the route breaks a wall, whole or thin, to enter its cell number `step`.
static inline bool route_breaks_at(const Grid *grid, const Route *route, uint32_t step)
{
    const Cell *cell = &route->cells[step];
    return grid_kind(grid, *cell) == CELL_WALL ||
           (grid->walls_right && grid_thin_wall(grid, cell[-1], move_between(cell[-1], *cell)));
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
