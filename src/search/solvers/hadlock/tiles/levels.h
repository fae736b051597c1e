// The tile search from one end, a level of detours at a time.
#pragma once

#include "search/core/task.h"
#include "search/solvers/hadlock/tiles/flood.h"

typedef struct {
    // Set these, and zero the rest, before levels_open.
    const Attempt *attempt;
    Cell goal; // one of the ends
    Ends ends;

    uint32_t flood_limit;
    Flood flood;
    size_t capacity;  // of the record
    uint32_t ceiling; // a label must have fewer breaks than this
    uint32_t done;    // levels that are complete
    Span level;       // the last one's visits

    uint32_t floods;    // allowed so far
    uint32_t allowance; // what is left of those
    uint32_t next_sample;
    uint64_t cells_found; // estimated from the samples
    bool gave_up;
} Levels;

// Lays out what the search needs. levels_close then clears the tiles for the next search, and must
// be called even after a failure.
Status levels_open(Levels *levels);
void levels_close(Levels *levels);

// Labels the cells that take one more detour, and adds any route that it finds to the solution.
Status levels_advance(Levels *levels);

// It has found all that the task asks for, or all that there is, or has given up.
static inline bool levels_are_over(const Levels *levels)
{
    return levels->gave_up ||
           solution_is_complete(levels->attempt->solution, levels->attempt->task) ||
           (levels->done && levels->level.begin == levels->level.end);
}
