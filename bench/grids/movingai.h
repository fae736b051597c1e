// The Moving AI maps in the data folder, each with an even sample of its scenarios.
#pragma once

#include "map.h"

enum { MAX_SCENARIOS = 32 };

typedef struct {
    Cell start, goal;
} Scenario;

typedef struct {
    Map map;
    Scenario scenarios[MAX_SCENARIOS];
    size_t count;
} Course;

// Calls `visit` for each map that the command line selects; for none without a data folder.
void movingai_each(void (*visit)(const Course *course, void *context), void *context);
