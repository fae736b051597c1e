// The rules of movement, written for the tests alone and as plainly as possible. Directions are
// compass points and hexagons are centres on a plane, which is not how the engine has them.
#pragma once

#include <math.h>

#include "search/query.h"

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

// The ways to leave a cell are numbered: a move to each of the eight around it, then each link.
static inline size_t way_count(Movement movement)
{
    return 8 + movement.links.count;
}

// Whether that way can be taken from this pose, and if so what comes of it.
bool try_way(const Grid *grid, Movement movement, Pose from, size_t way, Step *step);

// A cell's centre, in units that keep it whole. Cells in line have centres in line.
Cell centre_of(Hex hex, Cell cell);

// What `closest` goes by: moves on an empty grid, or with diagonals the square of the straight
// line.
int64_t gap_between(Movement movement, Cell a, Cell b);
