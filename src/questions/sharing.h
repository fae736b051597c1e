// One search for many routes that have an end in common, where that is less work than one for each.
//
// A lone search heads for its goal, and may be a thousand times quicker than one that must reach
// every goal, or no quicker at all. So the choice goes by the work that the searches so far took.
#pragma once

#include <stdlib.h>

#include "search/core/task.h"

// Zeroed, nothing has been searched.
typedef struct {
    uint64_t lone_work, lone_count;
    uint64_t shared_work; // that the last shared search took, or would have
} Tally;

// A rough guess at the least work that a lone search between two cells takes.
static inline uint64_t least_lone_work(Cell a, Cell b)
{
    return (uint64_t)abs(a.row - b.row) + (uint64_t)abs(a.col - b.col);
}

// ask_query, with its work added to the tally.
Status ask_alone(Searcher *searcher, Tally *tally, const Query *query, Result *result);

// Of `count` lone searches, whose least_lone_work adds up to `least`.
static inline uint64_t lone_work_expected(const Tally *tally, size_t count, uint64_t least)
{
    return tally->lone_count ? tally->lone_work / tally->lone_count * count : least;
}

// The work to allow a shared search in place of those; 0 if they are likely to be quicker.
uint64_t sharing_allowance(const Searcher *searcher, const Tally *tally, size_t count,
                           uint64_t least);

// The routes from `hub` to each of `ends`, or backward from each of them to the hub.
typedef struct {
    const Query *like; // gives their budget, their facing and whether they have paths
    Cell hub;
    CellList ends;
    bool backward;
} Fan;

// Finds a route for each end, in scratch. Returns STATUS_GAVE_UP if that takes more work than
// allowed, or more memory than there is.
Status search_fan(Searcher *searcher, Tally *tally, Fan fan, uint64_t allowance,
                  const Route **routes);

// Passes on a status, but for a lack of memory that lone searches may get round, which becomes
// STATUS_GAVE_UP.
Status give_up_if_too_large(const Searcher *searcher, Tally *tally, Status status);
