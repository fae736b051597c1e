// The right answer, found the slow way: a table of every (row, column, heading, breaks), filled by
// breadth-first search on plain grids and by Dijkstra's algorithm on terrain.
#pragma once

#include "support/moves.h"

typedef struct {
    ExactCost cost;
    uint64_t breaks;
    Cell end;
    // On terrain, equally good routes may differ in length.
    uint32_t fewest_steps;
    uint32_t most_steps;
    bool found;
} OracleRoute;

// As in a Result, only what the query asked for is set.
typedef struct {
    OracleRoute route;
    OracleRoute closest;
    OracleRoute *tradeoff;
    size_t tradeoff_count;
    double *field; // by grid_index; -1 where unreachable
} OracleAnswer;

OracleAnswer oracle_answer(const Grid *grid, Movement movement, const Query *query);
void oracle_answer_free(OracleAnswer *answer);
