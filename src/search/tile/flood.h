// The tile search's inner loops: giving one label to every cell that deserves it.
//
// Cells are first offered the label, from visits with the labels before it, and then flooded
// toward the target through open cells, which changes no label. A cell declines if it was reached
// before with at least as many breaks to spare.
#pragma once

#include "search/tile/visits.h"
#include "search/tile/ways.h"

enum {
    MAX_DEPTH = 12
};

typedef struct {
    Record record;
    TilePlace target;
    uint64_t target_bit;
    Ways around_target;

    Label label;
    uint32_t first_visit;      // with this label
    uint64_t spare[MAX_DEPTH]; // the label's number for Notes.spare, each bit filling a word

    TilePlace *stack; // the tiles with pending cells; has room for every tile and one more
    size_t height;
} Flood;

// A run of visits, by their numbers.
typedef struct {
    uint32_t begin;
    uint32_t end;
} Span;

// The visits that lead to the label (detours, breaks).
typedef struct {
    Span away_to_open;   // (detours - 1, breaks)
    Span away_to_wall;   // (detours - 1, breaks - 1)
    Span toward_to_wall; // (detours, breaks - 1)
} Origins;

// Starts on a label, whose cells have `spare` breaks left.
void flood_begin(Flood *flood, Label label, uint32_t spare);

void flood_offer_source(Flood *flood, Cell source);
void flood_offer(Flood *flood, const Origins *origins);

// Floods pending tiles, the newest first, counting down `*allowance` for each. Returns true as
// soon as the target has the label, and false when none is pending or the allowance is used up.
bool flood_run(Flood *flood, uint32_t *allowance);

// Forgets the pending cells.
void flood_abandon(Flood *flood);
