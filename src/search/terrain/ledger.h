// What one search knows of each cell, in pages that are made when it first comes near them, so
// that its time and memory follow the cells it touches.
#pragma once

#include "search/terrain/frontier.h"

enum {
    PAGE_CELLS = 128
};

#define SETTLED UINT32_MAX
#define NOT_A_GOAL UINT32_MAX

typedef struct {
    uint32_t *goal_numbers;      // each cell's first place among the goals; NULL if none is one
    LabelId waiting[PAGE_CELLS]; // the newest label in the frontier, 0, or SETTLED for good
    uint64_t fewest_breaks[];    // among the labels expanded, if the ledger counts breaks
} Page;

// The two tables are kept from one search to the next; the pages are scratch.
typedef struct {
    Arena *arena;
    Page **pages;
    uint32_t *used; // the numbers of the pages made
    size_t used_count;
    bool counts_breaks;
} Ledger;

Status ledger_create(Ledger *ledger, const Searcher *searcher);

// Forgets the last search.
void ledger_start(Ledger *ledger, bool counts_breaks);

Status ledger_mark_goals(Ledger *ledger, const Grid *grid, CellList goals);

Page *ledger_add_page(Ledger *ledger, size_t number);

// NULL if the arena is full.
static inline Page *ledger_page(Ledger *ledger, size_t cell)
{
    Page *page = ledger->pages[cell / PAGE_CELLS];
    return LIKELY(page) ? page : ledger_add_page(ledger, cell / PAGE_CELLS);
}

static inline bool ledger_reached(const Ledger *ledger, size_t cell)
{
    const Page *page = ledger->pages[cell / PAGE_CELLS];
    if (!page)
        return false;
    return ledger->counts_breaks ? page->fewest_breaks[cell % PAGE_CELLS] != UINT64_MAX
                                 : page->waiting[cell % PAGE_CELLS] == SETTLED;
}
