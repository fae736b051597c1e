// The search from one end: each level of detours is one pass over the patches.
//
// A pass takes rows and columns in order toward the target, and lets each cell be entered from all
// four sides. Neighbours that it has passed show this level's cells, and from them the move leads
// toward the target. The others still show the last level's, and from them it is a detour. So the
// layers are updated in place, and no cell is ever queued.
#pragma once

#include "search/solvers/hadlock/detours.h"
#include "search/solvers/hadlock/scan/patches.h"

enum { WORK_PER_FLOOD = 16 };

typedef struct {
    Patches patches;
    Meter *meter;
    Ends ends;
    uint32_t layers; // still wanted; may be lowered between passes
    uint32_t passes; // that are complete
    uint64_t floods; // of one layer in one patch, or work that took as long
    uint64_t *stale; // a bit for each slot that has stale layers
} Scan;

// Begins a scan at the source, in scratch. Gives up where patches_open does.
Status scan_open(Scan *scan, Searcher *searcher, const Task *task, Ends ends);

// Adds the cells that take one more detour. Afterwards every layer that has changed is stale.
Status scan_pass(Scan *scan);

// The first stale slot from this one on, or Patches.count.
static inline size_t scan_next_stale(const Scan *scan, size_t slot)
{
    const uint64_t *word = &scan->stale[slot / 64];
    uint64_t bits = *word & UINT64_MAX << slot % 64;
    while (!bits)
        bits = *++word;
    return (size_t)(word - scan->stale) * 64 + (size_t)__builtin_ctzll(bits);
}

// No layer that is still wanted can reach any more.
static inline bool scan_is_over(const Scan *scan)
{
    return !scan->layers || (scan->passes && scan_next_stale(scan, 0) == scan->patches.count);
}

// The fewest breaks with which it has reached the target, or `layers` if it has not.
uint32_t scan_breaks_at_target(const Scan *scan);
