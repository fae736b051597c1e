// gridsolve's search as a contender: one map, one query and a worker's default memory.
#pragma once

#include "../baselines/textbook.h"
#include "questions/ask.h"

typedef struct {
    const Map *map;
    Grid grid;
    Ground grounds[MAP_MAX_COST + 1];
    Arena arena;
    Meter meter;
    Searcher searcher;
    Cell start, goal; // these and the query may be changed between runs
    Query query;
    Result result;
} Engine;

Engine *engine_open(const Map *map, int32_t max_breaks, Diagonal diagonal);
void engine_close(Engine *engine);

// Drops the layouts that earlier searches built.
void engine_forget(Engine *engine);

// The deadline is on clock_now(), or 0.
Status engine_ask(Engine *engine, uint64_t deadline);

// Searches with the layouts that earlier searches built.
void engine_run(void *context);

// Searches as the first query of a request does, building the layouts that it needs.
void engine_run_first(void *context);

// In cells, or -1.
static inline int64_t route_distance(Route route)
{
    return route.found ? (int64_t)route.steps + 1 : -1;
}

// Or -1.
static inline double route_cost(Route route)
{
    return route.found ? route.cost : -1;
}

// Stops unless a route of straight moves has the distance and the breaks of `expected`.
void require_route(const char *where, Route route, State expected);

// Stops unless the last route's path keeps to the rules and the budget, joins the two ends, and
// has the route's cost and breaks.
void require_path(const Engine *engine);
