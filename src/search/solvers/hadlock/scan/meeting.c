#include "search/solvers/hadlock/scan/meeting.h"

#include "search/solvers/hadlock/scan/window.h"

enum { WORK_PER_WINDOW = 32 };

static void consider(Meeting *best, const Scan scans[2], Meeting at)
{
    bool on_wall = grid_kind(scans[0].patches.grid, at.cell) == CELL_WALL; // both paid for it
    at.breaks = at.labels[0].breaks + at.labels[1].breaks - on_wall;
    at.steps = steps_to(scans[0].ends, at.cell, at.labels[0].detours) +
               steps_to(scans[1].ends, at.cell, at.labels[1].detours);
    bool improves = !best->found || at.steps < best->steps ||
                    (at.steps == best->steps && at.breaks < best->breaks);
    if (at.breaks < scans[0].layers && improves)
        *best = at;
}

// A row's cells differ only in their distance from the ends' box, which is greatest at one end.
static void consider_row(Meeting *best, const Scan scans[2], Meeting at, uint64_t cells)
{
    if (!cells)
        return;
    int32_t first = at.cell.col;
    at.cell.col = first + __builtin_ctzll(cells);
    consider(best, scans, at);
    at.cell.col = first + LAST_COL - __builtin_clzll(cells);
    consider(best, scans, at);
}

static void meet_layers(Meeting *best, const Scan scans[2], Meeting at, const Window *a,
                        const Window *b)
{
    const Grid *grid = scans[0].patches.grid;
    for (size_t row = 0; row < PATCH_ROWS; row++, at.cell.row++) {
        uint64_t both = a->rows[row] & b->rows[row];
        if (!both)
            continue;
        uint64_t walls = plane_window(grid->walls, grid_index(grid, at.cell));
        consider_row(best, scans, at, both & walls);
        consider_row(best, scans, at, both & ~walls);
    }
}

// Compares the near side's stale layers in one slot with all that the far side has there. Returns
// the work done.
static uint64_t meet_in_slot(Meeting *best, const Scan scans[2], size_t side, const Slot *slot)
{
    const Scan *near = &scans[side], *far = &scans[!side];
    Box box = patches_box(&near->patches, slot);
    if (box_is_empty(box) || !boxes_overlap(box, far->patches.laid))
        return 1;
    uint64_t work = 0;
    Window ours, theirs;
    Meeting at = {.found = true, .cell = box.first};
    for (uint32_t b = 0; b < far->layers; b++, work += WORK_PER_WINDOW) {
        if (!window_read(&theirs, &far->patches, b, box))
            continue;
        // On a wall, both have paid for the same break.
        for (uint32_t a = 0; a < near->layers && a + b <= near->layers; a++) {
            if (!(slot->stale >> a & 1) || !window_read(&ours, &near->patches, a, box))
                continue;
            at.labels[side] = (DetourLabel){near->passes - 1, a};
            at.labels[!side] = (DetourLabel){far->passes - 1, b};
            meet_layers(best, scans, at, &ours, &theirs);
            work += WORK_PER_WINDOW;
        }
    }
    return work;
}

Status lookout_look(Lookout *lookout, const Scan scans[2], size_t side)
{
    const Scan *near = &scans[side];
    if (!boxes_overlap(near->patches.laid, scans[!side].patches.laid))
        return STATUS_OK;
    uint64_t work = 0;
    for (size_t slot = 0; (slot = scan_next_stale(near, slot)) < near->patches.count; slot++)
        work += meet_in_slot(&lookout->best, scans, side, &near->patches.slots[slot]);
    lookout->work += work;
    return meter_spend(near->meter, work);
}

bool lookout_pays(const Lookout *lookout, const Scan scans[2])
{
    return lookout->best.found ||
           lookout->work <= (scans[0].floods + scans[1].floods) * WORK_PER_FLOOD / 2;
}

bool meeting_is_final(const Meeting *best, const Scan scans[2])
{
    Ends ends = scans[0].ends;
    return best->found &&
           (scans[0].passes - 1) + (scans[1].passes - 1) >=
               detours_in(ends, best->steps) + margin_around(scans[0].patches.grid, ends);
}
