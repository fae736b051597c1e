#include "search/terrain/ledger.h"

#include <string.h>

Status ledger_create(Ledger *ledger, const Searcher *searcher)
{
    size_t count = divide_up(grid_cells(searcher->grid), PAGE_CELLS);
    Page **pages = arena_keep(searcher->arena, count, sizeof(Page *) + sizeof(uint32_t));
    if (!pages)
        return STATUS_OUT_OF_MEMORY;
    memset(pages, 0, count * sizeof(Page *));
    *ledger =
        (Ledger){.arena = searcher->arena, .pages = pages, .used = (uint32_t *)(pages + count)};
    return STATUS_OK;
}

void ledger_start(Ledger *ledger, bool counts_breaks)
{
    while (ledger->used_count > 0)
        ledger->pages[ledger->used[--ledger->used_count]] = NULL;
    ledger->counts_breaks = counts_breaks;
}

Page *ledger_add_page(Ledger *ledger, size_t number)
{
    size_t breaks_size = ledger->counts_breaks ? PAGE_CELLS * sizeof(uint64_t) : 0;
    Page *page = arena_scratch(ledger->arena, 1, sizeof(Page) + breaks_size);
    if (!page)
        return NULL;
    memset(page, 0, sizeof *page);
    memset(page->fewest_breaks, 0xff, breaks_size);
    ledger->used[ledger->used_count++] = (uint32_t)number;
    return ledger->pages[number] = page;
}

static uint32_t *goal_numbers_near(Ledger *ledger, size_t cell)
{
    Page *page = ledger_page(ledger, cell);
    if (page && !page->goal_numbers) {
        page->goal_numbers = ARENA_SCRATCH(ledger->arena, uint32_t, PAGE_CELLS);
        if (page->goal_numbers)
            memset(page->goal_numbers, 0xff, PAGE_CELLS * sizeof(uint32_t));
    }
    return page ? page->goal_numbers : NULL;
}

Status ledger_mark_goals(Ledger *ledger, const Grid *grid, CellList goals)
{
    // Backwards, so that a repeated goal keeps its first place.
    for (size_t number = goals.count; number-- > 0;) {
        size_t cell = grid_index(grid, goals.cells[number]);
        uint32_t *numbers = goal_numbers_near(ledger, cell);
        if (!numbers)
            return STATUS_OUT_OF_MEMORY;
        numbers[cell % PAGE_CELLS] = (uint32_t)number;
    }
    return STATUS_OK;
}
