// Chooses the solver for a task, from one table.
#pragma once

#include "search/needs.h"

// The table's rows, in the order in which they are tried.
typedef enum {
    SOLVER_ASTAR_NEARBY,
    SOLVER_APPLY_EDITS,
    SOLVER_TILE_PROBE,
    SOLVER_TILE_DASH,
    SOLVER_SCAN_BOTH_ENDS,
    SOLVER_SCAN,
    SOLVER_TILES,
    SOLVER_FLOOD_FILL,
    SOLVER_CORRIDORS,
    SOLVER_JUMP_POINTS,
    SOLVER_ASTAR_DASH,
    SOLVER_LAGRANGIAN,
    SOLVER_BRACKET,
    SOLVER_BAND,
    SOLVER_BFS,
    SOLVER_LAYER_FILTER,
    SOLVER_TWO_QUEUES,
    SOLVER_DIAL,
    SOLVER_DINITZ,
    SOLVER_QUEUES,
    SOLVER_ASTAR,
    SOLVER_COUNT,
} Solver;

// A row's name and what it can do, for the tests and the benchmark.
const char *solver_name(Solver solver);
Features solver_supports(Solver solver);

// Solves the task with the first row that answers. Of the scratch that it takes, only the solution
// is left.
Status plan_solve(Searcher *searcher, const Task *task, Solution *solution);

// Makes every layout that searcher_adopt can take, kept in the searcher's arena. The graph of
// jump points is left out if it would take more than `spare` bytes. Drops the arena's scratch.
Status plan_prepare(Searcher *searcher, size_t spare);
