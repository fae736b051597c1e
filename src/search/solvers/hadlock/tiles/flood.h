// The tile search's inner loops: giving one label to every cell that deserves it.
//
// Cells are first offered the label, from visits with the labels before it, and then flooded
// toward the target through open cells, which changes no label. A cell declines if it was reached
// before with no more breaks. To tell, each cell keeps a rank: 0 if it was never reached, and the
// higher the more breaks it had to spare.
#pragma once

#include "search/solvers/hadlock/tiles/visits.h"

enum { MAX_DEPTH = 12 };

typedef struct {
    Record record;
    uint32_t budget;

    DetourLabel label;
    uint32_t first_visit;     // with this label
    uint64_t rank[MAX_DEPTH]; // the label's, each bit filling a word

    Tile **stack; // the tiles with pending cells; has room for every tile and one more
    Tile **top;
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

// The words of Tile.rank that a budget needs.
static inline unsigned flood_depth(uint32_t budget)
{
    return budget <= 1 ? 2 : budget < 15 ? 4 : budget < 255 ? 8 : MAX_DEPTH;
}

static inline bool flood_is_pending(const Flood *flood)
{
    return flood->top != flood->stack;
}

// Makes this the label that cells are offered.
void flood_begin(Flood *flood, DetourLabel label);

// Offer the label to the source, or to the cells that are one move from earlier visits.
void flood_offer_source(Flood *flood, Cell source);
void flood_offer(Flood *flood, const Origins *origins);

// Floods pending tiles, the newest first, counting down `*allowance` for each. Returns true as
// soon as the target has the label, and false when none is pending or the allowance is used up.
bool flood_run(Flood *flood, uint32_t *allowance);

// Forgets the pending cells.
void flood_abandon(Flood *flood);
