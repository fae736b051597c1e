// The one question that the engine takes, and the one answer that it gives.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "grid/grid.h"

// The first four are the straight moves, and `move ^ 1` is a move's opposite.
typedef enum {
    MOVE_RIGHT,
    MOVE_LEFT,
    MOVE_DOWN,
    MOVE_UP,
    MOVE_DOWN_RIGHT,
    MOVE_UP_LEFT,
    MOVE_DOWN_LEFT,
    MOVE_UP_RIGHT,
} Move;

enum { STRAIGHT_MOVES = 4, ALL_MOVES = 8 };

static inline Cell cell_after(Cell cell, Move move)
{
    static const Cell change[ALL_MOVES] = {{0, 1}, {0, -1},  {1, 0},  {-1, 0},
                                           {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};
    return (Cell){cell.row + change[move].row, cell.col + change[move].col};
}

// What a diagonal move needs of the two cells it passes between, as the grid gave them.
typedef enum {
    DIAGONAL_NEVER,
    DIAGONAL_BOTH_SIDES_OPEN,
    DIAGONAL_ONE_SIDE_OPEN,
    DIAGONAL_ALWAYS,
} Diagonal;

// Zeroed, this is the four straight moves.
typedef struct {
    Diagonal diagonal;
    double diagonal_cost; // from 1 to 2
} Movement;

typedef enum {
    MINIMIZE_DISTANCE, // least cost, then fewest breaks
    MINIMIZE_BREAKS,   // fewest breaks, then least cost
} Objective;

#define BREAKS_UNLIMITED UINT64_MAX

// The caller has checked that every cell is on the grid and that every source is open.
typedef struct {
    CellList sources; // the start alone, unless this asks for a field
    CellList goals;   // one or more, repeats allowed; none in a field
    uint64_t max_breaks;
    Objective objective;
    bool path;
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
    double cost;          // equals `steps` on plain ground with straight moves
    const uint8_t *moves; // `steps` Moves from the start, if the query asked for the path
} Route;

// One of the two is set, and is indexed by row * stride + col. Unreachable cells hold -1.
typedef struct {
    const int32_t *steps; // where every move costs 1
    const double *costs;
    size_t stride;
} Field;

typedef struct {
    // To the best goal by the objective; among equals, the first listed.
    Route route;

    // If asked for and no goal is in reach: to the reachable cell nearest to a goal, a wall that
    // can be broken included. Ties go by the objective, then to the lowest row and column.
    Route closest;

    // If asked for: each number of breaks that costs strictly less than any smaller number,
    // ascending. These routes have no moves.
    const Route *tradeoff;
    size_t tradeoff_count;

    Field field;
} Result;
