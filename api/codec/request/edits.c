#include "codec/request/edits.h"

#include <stdlib.h>

static bool count_cells(const Locator *locator, const GivenEdits *given, const Place *place,
                        size_t *count, Problem *problem)
{
    for (CellKind kind = CELL_OPEN; kind <= CELL_SOLID; kind++) {
        const Positions *positions = &given->by_kind[kind];
        Place list = {.parent = place, .key = edit_keys[kind]};
        for (size_t i = 0; i < positions->count; i++) {
            Place item = {.parent = &list, .index = i};
            CellList cells;
            if (!locate_on_grid(locator, &positions->items[i], positions->is_list ? &item : &list,
                                &cells, problem))
                return false;
            *count += cells.count;
            if (*count > MAX_EDITS)
                return fail_in(problem, PROBLEM_REQUEST_TOO_LARGE, place,
                               "comes to more than %d cells, which is the limit. Send a grid that "
                               "has the changes in it.",
                               MAX_EDITS);
        }
    }
    return true;
}

static void list_cells(const Locator *locator, const GivenEdits *given, Edit *next)
{
    for (CellKind kind = CELL_OPEN; kind <= CELL_SOLID; kind++) {
        for (size_t i = 0; i < given->by_kind[kind].count; i++) {
            CellList cells = locate(locator, &given->by_kind[kind].items[i]);
            for (size_t k = 0; k < cells.count; k++)
                *next++ =
                    (Edit){(uint32_t)grid_index(&locator->reading->grid, cells.cells[k]), kind};
        }
    }
}

static int compare_edits(const void *one, const void *other)
{
    const Edit *a = one, *b = other;
    return a->index != b->index ? (a->index > b->index) - (a->index < b->index)
                                : (int)a->kind - (int)b->kind;
}

bool edits_collect(const Locator *locator, const GivenEdits *given, const Place *place,
                   Arena *arena, Edits *edits, Problem *problem)
{
    size_t count = 0, distinct = 0;
    if (!count_cells(locator, given, place, &count, problem))
        return false;
    Edit *cells = ARENA_KEEP(arena, Edit, count);
    if (!cells)
        return fail_with_status(problem, STATUS_OUT_OF_MEMORY);
    list_cells(locator, given, cells);
    qsort(cells, count, sizeof *cells, compare_edits);
    for (size_t i = 0; i < count; i++) {
        Edit edit = cells[i];
        if (distinct == 0 || edit.index != cells[distinct - 1].index)
            cells[distinct++] = edit;
        else if (edit.kind != cells[distinct - 1].kind)
            return fail_in(
                problem, PROBLEM_INVALID_FIELD, place,
                "has %s in both \"%s\" and \"%s\". Keep it in one.",
                cell_in_words(grid_cell(&locator->reading->grid, edit.index), locator->coords).text,
                edit_keys[cells[distinct - 1].kind], edit_keys[edit.kind]);
    }
    *edits = (Edits){.cells = cells, .count = distinct};
    return true;
}
