// What a task can need of a solver, as bits. The plan skips any solver that lacks one of them, so
// a new rule is one more bit here, and no fast search can ignore it.
#pragma once

#include "search/core/task.h"

typedef uint32_t Features;

enum {
    CHEAPEST = 1 << TASK_CHEAPEST,
    FEWEST_BREAKS = 1 << TASK_FEWEST_BREAKS,
    TRADEOFF = 1 << TASK_TRADEOFF,
    EACH_GOAL = 1 << TASK_EACH_GOAL,
    FIELD = 1 << TASK_FIELD,
    REACH = 1 << TASK_REACH,

    BREAKS = 1 << 6,
    NEAREST_GOAL = 1 << 7,  // of several, for one route
    SEVERAL_GOALS = 1 << 8, // for anything else
    SEVERAL_PATHS = 1 << 9, // or a path found backward
    BACKWARD = 1 << 10,
    TOLL = 1 << 11,
    BOUND = 1 << 12,

    COSTS = 1 << 13,
    STRENGTHS = 1 << 14,
    DIAGONALS = 1 << 15,
    HEXAGONS = 1 << 16,
    TURN_COST = 1 << 17,
    ONE_WAY = 1 << 18,
    LINKS = 1 << 19,
    THIN_WALLS = 1 << 20,
    EDITS = 1 << 21,

    MOVEMENT = COSTS | STRENGTHS | DIAGONALS | HEXAGONS | TURN_COST | ONE_WAY | LINKS | THIN_WALLS,
    EVERYTHING = (1 << 22) - 1,
};

// Puts the task in its simplest form, such as with no budget where there is no wall, and says what
// it then needs.
Status task_simplify(Searcher *searcher, Task *task, Features *needs);
