// The solvers, for the plan's table. Each opens its own file with its idea and its trade-off.
//
// A solver fills in the attempt's solution, or returns STATUS_GAVE_UP. It takes for granted that
// the task needs nothing that its row of the table lacks.
#pragma once

#include "search/core/task.h"

// Effort counts floods of one tile, and its rate is the cells that each must find. The probe tries
// both ends, and tells the solvers after it which is the better to start from.
Status tile_probe(Attempt *attempt);
Status tile_search(Attempt *attempt);

// Effort's patience counts passes, and its rate is the cells that flooding one patch must find. Its
// limit is the head start of the first scan over the second.
Status scan_search(Attempt *attempt);
Status scan_from_both_ends(Attempt *attempt);

// About the scratch that one scan may take.
size_t scan_memory(const Grid *grid, const Task *task);

Status flood_fill(Attempt *attempt);
Status layer_filter(Attempt *attempt);
Status corridor_search(Attempt *attempt);
Status breadth_first_search(Attempt *attempt);

Status jump_point_search(Attempt *attempt);

// Makes the layouts that jump point searches on one grid can share, as plan_prepare says.
Status jump_points_prepare(Searcher *searcher, size_t spare);

// Effort counts labels. A*'s rate is the labels that it may take for each step that it gets nearer
// to a goal. Dial's and Dinitz's are the buckets that they may pass for each chunk of labels.
Status astar_search(Attempt *attempt);
Status two_queue_search(Attempt *attempt);
Status dial_search(Attempt *attempt);
Status dinitz_search(Attempt *attempt);
Status queue_search(Attempt *attempt);
Status band_search(Attempt *attempt);

// Its patience is the tolls that it may try.
Status lagrangian_search(Attempt *attempt);

// Tries the task with no limit on breaks, and then learns how few it can do with.
Status bracket_budget(Attempt *attempt);
