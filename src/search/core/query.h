// The one question that the engine takes, and the one answer that it gives.
#pragma once

#include "grid/grid.h"
#include "grid/hex.h"

// What a diagonal move needs of the two cells it passes between, as the grid gave them.
typedef enum {
    DIAGONAL_NEVER,
    DIAGONAL_BOTH_SIDES_OPEN,
    DIAGONAL_ONE_SIDE_OPEN,
    DIAGONAL_ALWAYS,
} Diagonal;

// One step from one cell to any other, in that direction only. Both cells are on the grid.
typedef struct {
    Cell from, to;
    uint64_t cost; // from COST_MIN to COST_MAX, in place of the cost of entering `to`
} Link;

typedef struct {
    const Link *links;
    size_t count;
} LinkList;

// Zeroed, this is the four straight moves.
typedef struct {
    Diagonal diagonal;
    Hex hex;              // excludes diagonals and a turn cost
    double diagonal_cost; // from 1 to 2
    uint64_t turn_cost;   // of a right angle: 0, or from COST_MIN to COST_MAX
    LinkList links;
} Movement;

typedef enum {
    MINIMIZE_DISTANCE, // least cost, then fewest breaks
    MINIMIZE_BREAKS,   // fewest breaks, then least cost
} Objective;

#define BREAKS_UNLIMITED UINT64_MAX

// The caller has checked that every cell is on the grid and that every source is open.
typedef struct {
    // A route has one source and one or more goals, repeats allowed. A field has sources, for the
    // cost from the nearest, or else goals, for the cost to the nearest.
    CellList sources;
    CellList goals;
    bool has_facing; // otherwise the first move is free of the turn cost
    Move facing;     // any of the eight, even where only four can be made
    uint64_t max_breaks;
    Objective objective;
    bool path;
    bool unstraightened; // leaves the path as a solver found it, for the benchmark to compare
    bool tradeoff;
    bool closest;
    bool field;      // the least cost of every cell, in place of a route
    double max_cost; // in a field, dearer cells are unreachable; INFINITY for no limit
} Query;

typedef struct {
    bool found;
    Cell end;
    uint32_t steps;
    uint64_t breaks;
    double cost; // equals `steps` on plain ground with straight moves

    // If the query asked for the path: its `steps` + 1 cells, and for each step whether it takes a
    // link, since a link may join two neighbours. `by_link` is NULL if the grid has no links.
    const Cell *cells;
    const bool *by_link;
} Route;

// One of the two is set, and is indexed by row * stride + col. Unreachable cells hold -1.
typedef struct {
    const int32_t *steps; // where every move costs 1
    const double *costs;
    size_t stride;
} Field;

// With neither array set, no cell is reachable.
static inline double field_cost(Field field, Cell cell)
{
    size_t at = (size_t)cell.row * field.stride + (size_t)cell.col;
    return field.steps ? field.steps[at] : field.costs ? field.costs[at] : -1;
}

typedef struct {
    // To the best goal by the objective; among equals, the first listed.
    Route route;

    // If asked for and no goal is in reach: to the reachable cell nearest to a goal, a wall that
    // can be broken included. Ties go by the objective, then to the lowest row and column.
    Route closest;

    // If asked for: each number of breaks that costs strictly less than any smaller number,
    // ascending. These routes have no path.
    const Route *tradeoff;
    size_t tradeoff_count;

    Field field;
} Result;
