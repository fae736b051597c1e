// Turns a question into the engine's query: positions become cells, the grid fills in what was left
// out, and the ends are checked against it.
#pragma once

#include "codec/request/course.h"

typedef struct {
    const Request *request;
    const Reading *reading;
    Course course;
    Cell ends[2];          // the start and the goal where no marker gives them
    Cell *sources, *goals; // room for the longest that a query must put together
} Resolver;

// Opens the course, with the top level's edits. It takes from the arena all that it will need, so a
// searcher may be made after it.
bool resolver_open(Resolver *resolver, const Request *request, const Reading *reading, Arena *arena,
                   Meter *meter, Problem *problem);

// Lays a question's own edits over a copy of the resolver, for that question alone.
bool resolver_edit(Resolver *resolver, size_t index, Arena *arena, Meter *meter, Problem *problem);

// Makes the query for question `index`. It points into the resolver, until the next call. Its
// goals, or its `sources`, are none if they were the border and that has no open cell.
bool resolve(Resolver *resolver, size_t index, Query *query, Problem *problem);

// The same for /grid, where the start need not be open, and is left out unless there is exactly
// one.
bool resolve_for_show(Resolver *resolver, Query *query, Problem *problem);

// Whether the budget is only the default, which neither the request nor the file gave.
bool breaks_are_unasked(const Question *question, const Reading *reading);
