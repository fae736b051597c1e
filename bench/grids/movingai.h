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

// The one scenario from the map's start to its goal.
static inline Course course_across(Map map)
{
    return (Course){.map = map, .scenarios = {{map.start, map.goal}}, .count = 1};
}

// Calls `visit` for each map that the command line selects; for none without a data folder.
void movingai_each(void (*visit)(const Course *course, void *context), void *context);
