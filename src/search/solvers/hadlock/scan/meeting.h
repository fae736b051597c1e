// Joins a scan from the start with one from the goal.
//
// Among dense walls a scan covers an area that grows with the square of its passes, so two that
// meet halfway cover half as much. At any cell of a path, the detours from both ends add up to the
// path's own, plus the cell's distance from the box that the ends span. The scans advance one pass
// at a time, so there is a moment when some cell of the path has just the detours that each has
// got to. Once those add up to a route's own plus the most that distance can be, they have met in
// this way on every path as short.
#pragma once

#include "search/solvers/hadlock/scan/scan.h"

typedef struct {
    bool found;
    uint32_t steps, breaks; // of the whole route
    Cell cell;
    DetourLabel labels[2]; // that the two scans gave the cell
} Meeting;

typedef struct {
    Meeting best;
    uint64_t work; // spent on looking
} Lookout;

// Improves the best meeting from the pass that `scans[side]` has just made.
Status lookout_look(Lookout *lookout, const Scan scans[2], size_t side);

// False once looking has cost more than meeting could save, as where the scans run side by side.
bool lookout_pays(const Lookout *lookout, const Scan scans[2]);

// Whether the scans have gone so far that no better meeting is left to find.
bool meeting_is_final(const Meeting *best, const Scan scans[2]);
