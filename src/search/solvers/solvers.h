// The solvers, for the plan's table. Each opens its own file with its idea and its trade-off.
//
// A solver fills in the attempt's solution, or returns STATUS_GAVE_UP. It takes for granted that
// the task needs nothing that its row of the table lacks.
#pragma once

#include "search/core/task.h"

// Hadlock's search on tiles. Effort counts floods of one tile, and its rate is the cells that each
// must find. The probe tries both ends, and tells the solvers after it which is the better.
Status tile_probe(Attempt *attempt);
Status tile_search(Attempt *attempt);

// Hadlock's search by scans. Effort's patience counts passes, and its rate is the cells that
// flooding one patch must find. Its limit is the head start of the first scan over the second.
Status scan_search(Attempt *attempt);
Status scan_from_both_ends(Attempt *attempt);

// About the scratch that one scan may take.
size_t scan_memory(const Grid *grid, const Task *task);

// Finds the cells in reach, a layer for each break.
Status flood_fill(Attempt *attempt);

// Finds the cells that a route with the fewest breaks can use, and has a later solver search those.
Status layer_filter(Attempt *attempt);

// Breadth-first searches, for mazes and for any plain ground.
Status corridor_search(Attempt *attempt);
Status breadth_first_search(Attempt *attempt);

// A* between the points where a route with diagonals may turn.
Status jump_point_search(Attempt *attempt);

// Makes the layouts that jump point searches on one grid can share, as plan_prepare says.
Status jump_points_prepare(Searcher *searcher, size_t spare);

// The general search. Effort counts labels, and its rate is the labels that it may take for each
// step that it gets nearer to a goal.
Status astar_search(Attempt *attempt);

// Dijkstra's algorithm with queues in place of a heap. Effort's limit counts labels under a bound.
Status two_queue_search(Attempt *attempt);
Status queue_search(Attempt *attempt);

// Dijkstra's algorithm with buckets. Effort's rate is the buckets that they may pass for each chunk
// of labels.
Status dial_search(Attempt *attempt);
Status dinitz_search(Attempt *attempt);

// Has a later solver search ever wider bands around the straight way. Effort counts labels.
Status band_search(Attempt *attempt);

// Puts a toll on breaks in place of the budget. Effort's patience is the tolls that it may try.
Status lagrangian_search(Attempt *attempt);

// Tries the task with no limit on breaks, and then learns how few it can do with.
Status bracket_budget(Attempt *attempt);
