#include "search/tile/meeting.h"

static uint32_t gap_beside(int32_t a, int32_t b, int32_t size)
{
    return (uint32_t)MAX(MIN(a, b), size - 1 - MAX(a, b));
}

uint32_t meeting_margin(const Grid *grid, Ends ends)
{
    return gap_beside(ends.source.row, ends.target.row, grid->rows) +
           gap_beside(ends.source.col, ends.target.col, grid->cols);
}

static void consider(Meeting *best, const Levels sides[2], Meeting at, bool on_wall)
{
    const Query *query = sides[0].query;
    uint32_t breaks = at.labels[0].breaks + at.labels[1].breaks - on_wall; // both paid for it
    uint32_t steps = levels_steps(&sides[0], at.cell, at.labels[0]) +
                     levels_steps(&sides[1], at.cell, at.labels[1]);
    const Route *known = &best->route;
    bool improves =
        !known->found || steps < known->steps || (steps == known->steps && breaks < known->breaks);
    if (breaks <= query->max_breaks && improves) {
        at.route = route_to(query->goals.cells[0], steps, breaks);
        *best = at;
    }
}

// `tile` is the far side's. Returns the work done.
static uint64_t meet_visit(Meeting *best, const Levels sides[2], size_t side, const Visit *ours,
                           const Tile *tile)
{
    const Record *far = &sides[!side].flood.record;
    uint64_t work = 0;
    for (uint32_t i = tile->latest; i; i = far->visits[i].earlier, work++) {
        Meeting at = {.route.found = false};
        at.labels[side] = ours->label;
        at.labels[!side] = far->visits[i].label;
        for (uint64_t both = ours->cells & far->visits[i].cells; both;
             both &= both - 1, work += 4) {
            at.cell = cell_in_tile(tile->place, (unsigned)__builtin_ctzll(both));
            consider(best, sides, at, tile->cells[CELL_WALL] & bit_of(at.cell));
        }
    }
    return work;
}

Status meeting_look(Meeting *best, const Levels sides[2], size_t side)
{
    const Record *near = &sides[side].flood.record;
    const Tiles *far = sides[!side].flood.record.tiles;
    Span level = sides[side].level;
    uint64_t work = level.end - level.begin;
    for (const Visit *visit = near->visits + level.begin; visit < near->visits + level.end;
         visit++) {
        TilePlace place = visit_tile(near, visit)->place;
        if (*tiles_laid_flag(far, place.row, place.col))
            work += meet_visit(best, sides, side, visit, tile_at(far, place));
    }
    return meter_spend(sides[side].searcher->meter, work);
}

bool meeting_is_final(const Meeting *best, const Levels sides[2])
{
    if (!best->route.found)
        return false;
    Ends ends = sides[0].ends;
    uint32_t detours = (best->route.steps - manhattan(ends.source, ends.target)) / 2;
    uint32_t searched = (sides[0].done - 1) + (sides[1].done - 1);
    return searched >= detours + meeting_margin(sides[0].searcher->grid, ends);
}
