// How far a cell is from the nearest of many goals, walls or no walls. The goals are split into
// nested boxes, so that a look-up passes over every box that is too far to matter.
#pragma once

#include "search/core/searcher.h"

typedef struct {
    struct GoalBox *boxes;
    bool straight_line;
    Hex hex; // the boxes are in axial coordinates
    Meter *meter;
} GoalTree;

// Builds the tree in scratch.
Status goal_tree_build(GoalTree *tree, const Searcher *searcher, CellList goals);

// Lowers `*gap` to the cell's, if that is less. A gap is the Manhattan distance; with diagonal
// moves, the square of the straight line; and on hexagons, the number of steps.
Status goal_tree_lower_gap(const GoalTree *tree, Cell cell, uint64_t *gap);
