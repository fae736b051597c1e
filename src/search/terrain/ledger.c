#include "search/terrain/ledger.h"

#include <string.h>

Status ledger_create(Ledger *ledger, const Searcher *searcher)
{
    size_t words = plane_words(grid_cells(searcher->grid));
    size_t count = divide_up(grid_cells(searcher->grid), PAGE_CELLS);
    *ledger = (Ledger){.arena = searcher->arena};
    uint64_t *plane = ARENA_KEEP(ledger->arena, uint64_t, words);
    ledger->shelves = ARENA_KEEP(ledger->arena, Shelf, count);
    ledger->used = ARENA_KEEP(ledger->arena, uint32_t, count);
    if (!plane || !ledger->shelves || !ledger->used)
        return STATUS_OUT_OF_MEMORY;
    ledger->reached = reached_none(memset(plane, 0, words * sizeof *plane));
    memset(ledger->shelves, 0, count * sizeof *ledger->shelves);
    return STATUS_OK;
}

void ledger_start(Ledger *ledger, bool counts_breaks)
{
    while (ledger->used_count > 0)
        ledger->shelves[ledger->used[--ledger->used_count]] = (Shelf){0};
    uint64_t *plane = ledger->reached.plane;
    size_t first = ledger->reached.first / 64;
    size_t last = ledger->reached.last / 64;
    if (first <= last)
        memset(plane + first, 0, (last - first + 1) * sizeof *plane);
    ledger->reached = reached_none(plane);
    ledger->counts_breaks = counts_breaks;
}

// The caller must put something on it.
static Shelf *use_shelf(Ledger *ledger, size_t cell)
{
    Shelf *shelf = &ledger->shelves[cell / PAGE_CELLS];
    if (!shelf->page && !shelf->goal_numbers)
        ledger->used[ledger->used_count++] = (uint32_t)(cell / PAGE_CELLS);
    return shelf;
}

Page *ledger_add_page(Ledger *ledger, uint32_t cell)
{
    size_t breaks_size = ledger->counts_breaks ? PAGE_CELLS * sizeof(uint64_t) : 0;
    Page *page = arena_scratch(ledger->arena, 1, sizeof(Page) + breaks_size);
    if (!page)
        return NULL;
    memset(page, 0, sizeof *page);
    memset(page->fewest_breaks, 0xff, breaks_size);
    return use_shelf(ledger, cell)->page = page;
}

static uint32_t *goal_numbers_near(Ledger *ledger, size_t cell)
{
    uint32_t *numbers = ledger->shelves[cell / PAGE_CELLS].goal_numbers;
    if (numbers)
        return numbers;
    numbers = ARENA_SCRATCH(ledger->arena, uint32_t, PAGE_CELLS);
    if (!numbers)
        return NULL;
    memset(numbers, 0xff, PAGE_CELLS * sizeof *numbers);
    return use_shelf(ledger, cell)->goal_numbers = numbers;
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
