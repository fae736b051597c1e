// Which way to go from each cell: downhill, in a field of costs.
#pragma once

#include "search/core/moves.h"

// A field without breaks or headings, and the moves that lead down it: forward ones in a field to
// goals, and backward ones in a field from sources.
typedef struct {
    Moves moves;
    Field field;
} Flow;

Status flow_open(Flow *flow, Searcher *searcher, Field field, bool backward);

// The least that a step from this cell and the rest of the way cost together, or INFINITY. The cell
// itself may be a wall. Sets `*next` to where that step leads, if there is one.
double flow_descend(const Flow *flow, Node node, Node *next);

// For `count` cells of a row, the best move as on a numeric keypad: '8' is up, '5' is for a goal,
// and '0' for a cell with no way to one. The grid must have no links.
void flow_keys(const Flow *flow, Cell first, size_t count, char *keys);
