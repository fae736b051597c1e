// The rules of movement, written for the tests alone and as plainly as possible. Directions are
// compass points and hexagons are centres on a plane, which is not how the engine has them.
#pragma once

#include <math.h>

#include "search/core/query.h"

// A cell's cost times a move's factor, each in COST_ONEs.
__extension__ typedef unsigned __int128 ExactCost;

static inline double exact_cost_value(ExactCost cost)
{
    return (double)cost / COST_ONE / COST_ONE;
}

// A heading is in eighths of a turn clockwise from up, or else this.
enum { NO_HEADING = 8 };

typedef struct {
    Cell cell;
    int heading; // NO_HEADING before the first move, and wherever turning is free
} Pose;

typedef struct {
    Pose to;
    ExactCost cost;
    uint64_t breaks;
    bool by_link;
} Step;

Pose start_pose(Movement movement, const Query *query, Cell start);

// Room for a move to each of the eight cells around, and for every link. The caller frees it.
Step *steps_new(Movement movement);

// Lists the steps that can be taken from this pose, and returns how many there are.
size_t steps_from(const Grid *grid, const Movement *movement, Pose from, Step *steps);

// A cell's centre, in units that keep it whole. Cells in line have centres in line.
Cell centre_of(Hex hex, Cell cell);

// What `closest` goes by: moves on an empty grid, or with diagonals the square of the straight
// line.
int64_t gap_between(Movement movement, Cell a, Cell b);
