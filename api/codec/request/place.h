// A place in the request, as a chain on the stack that is spelt out only when something is wrong.
#pragma once

#include "codec/problem.h"

typedef struct Place {
    const struct Place *parent; // NULL at the top level
    const char *key;            // NULL for an item of a list
    size_t index;
} Place;

// Fails with the place's pointer and a detail that goes on from its name: "queries[2].start ...".
bool fail_in(Problem *problem, ProblemCode code, const Place *place, const char *format, ...)
    PRINTF_LIKE(4, 5);
