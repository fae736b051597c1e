// What one search knows of each cell: a bit for whether it was reached, and the rest in pages that
// are made on first use. Time and memory follow the cells that the search touches.
#pragma once

#include "search/closest/reached.h"
#include "search/terrain/frontier.h"

enum { PAGE_CELLS = 128 };

#define NOT_A_GOAL UINT32_MAX

typedef struct {
    LabelId waiting[PAGE_CELLS]; // the newest label in the frontier, or 0
    uint64_t fewest_breaks[];    // if the ledger counts breaks; UINT64_MAX until reached
} Page;

typedef struct {
    Page *page;
    uint32_t *goal_numbers; // each cell's first place among the goals; NULL if none is one
} Shelf;

// The plane and the shelves are kept from one search to the next; what is on a shelf is scratch.
typedef struct {
    Arena *arena;
    Reached reached;
    Shelf *shelves; // one for every PAGE_CELLS cells
    uint32_t *used; // the numbers of those that hold something
    size_t used_count;
    bool counts_breaks;
} Ledger;

Status ledger_create(Ledger *ledger, const Searcher *searcher);

// Forgets the last search.
void ledger_start(Ledger *ledger, bool counts_breaks);

Status ledger_mark_goals(Ledger *ledger, const Grid *grid, CellList goals);

Page *ledger_add_page(Ledger *ledger, uint32_t cell);

// NULL if the arena is full.
static inline Page *ledger_page(Ledger *ledger, uint32_t cell)
{
    Page *page = ledger->shelves[cell / PAGE_CELLS].page;
    return LIKELY(page) ? page : ledger_add_page(ledger, cell);
}

static inline uint32_t ledger_goal_number(const Ledger *ledger, uint32_t cell)
{
    const uint32_t *numbers = ledger->shelves[cell / PAGE_CELLS].goal_numbers;
    return numbers ? numbers[cell % PAGE_CELLS] : NOT_A_GOAL;
}

// Returns whether this is the first time.
static inline bool ledger_reach(Ledger *ledger, uint32_t cell)
{
    if (plane_has(ledger->reached.plane, cell))
        return false;
    reached_add(&ledger->reached, cell);
    return true;
}

// Returns whether this is with fewer breaks than ever before.
static inline bool ledger_reach_with(Ledger *ledger, Page *page, uint32_t cell, uint64_t breaks)
{
    if (breaks >= page->fewest_breaks[cell % PAGE_CELLS])
        return false;
    page->fewest_breaks[cell % PAGE_CELLS] = breaks;
    ledger_reach(ledger, cell);
    return true;
}
