// Which way to go from each cell: downhill, in a field of costs.
#pragma once

#include "search/core/moves.h"

// A field without breaks or headings, and the moves that lead down it: forward ones in a field to
// goals, and backward ones in a field from sources.
typedef struct {
    Moves moves;
    Field field;
    bool is_plain; // four moves that cost 1, and no rule that bars or adds one
} Flow;

// Prepares to read directions from the field. It is `backward` for a field from sources.
Status flow_open(Flow *flow, Searcher *searcher, Field field, bool backward);

// The least that a step between this wall and the field costs, with the rest of the way; or
// INFINITY.
double flow_through_wall(const Flow *flow, Node wall);

// For `count` cells of a row, the best move as on a numeric keypad: '8' is up, '5' is for a goal,
// and '0' for a cell with no way to one. The grid must have no links.
void flow_keys(const Flow *flow, Cell first, size_t count, char *keys);
