// Turns a question into the engine's query: the grid fills in what was left out, and every
// position is checked against it.
#pragma once

#include "codec/request/request.h"

typedef struct {
    const Request *request;
    const Reading *reading;
    Cell top_left;
    Cell bottom_right;
} Resolver;

Resolver resolver_make(const Request *request, const Reading *reading);

// The query may point into the resolver.
bool resolve(const Resolver *resolver, size_t index, Query *query, Problem *problem);

// For /grid: the start need not be open, and is left out if the grid offers several.
bool resolve_for_show(const Resolver *resolver, Query *query, Problem *problem);
