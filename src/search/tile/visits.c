#include "search/tile/visits.h"

#include <assert.h>
#include <string.h>

#include "search/nearest.h"
#include "search/tile/ways.h"

typedef struct {
    const Record *record;
    Cell target;
    Cell cell;
    const Visit *visit; // the one that holds `cell`
    uint8_t *moves;     // where the next move goes
} Tracer;

static const Visit *find_visit(const Record *record, Cell cell, Label label)
{
    // Unsigned, so that a cell just above or left of the grid falls in the border too.
    TilePlace place = place_of((Cell){cell.row + TILE_SIDE, cell.col + TILE_SIDE}) - PLACE_ROW - 1;
    const Visit *visit =
        &record->visits[notes_at(record, place_index(place, record->stride))->latest];
    for (; visit != record->visits; visit = &record->visits[visit->earlier]) {
        if (visit->label.detours < label.detours)
            break;
        if (visit->label.detours == label.detours && visit->label.breaks == label.breaks &&
            visit->cells & bit_of(cell))
            return visit;
    }
    return NULL;
}

// Retraces the flood within a visit, up to a cell that was entered from outside it.
static void retrace_flood(Tracer *tracer, uint64_t open)
{
    static const int8_t bit_change[STRAIGHT_MOVES] = {1, -1, 8, -8};
    const Visit *visit = tracer->visit;
    Ways ways = ways_toward(visit->place, place_of(tracer->target), ways_around(tracer->target));
    uint64_t by_right = step_inside(visit->cells, (Ways){.right = ways.right});
    uint64_t by_left = step_inside(visit->cells, (Ways){.left = ways.left});
    uint64_t by_down = step_inside(visit->cells, (Ways){.down = ways.down});
    uint64_t by_up = step_inside(visit->cells, (Ways){.up = ways.up});

    // Bit 1 of a Move says "vertical", and bit 0 "backward".
    uint64_t flooded = (by_right | by_left | by_down | by_up) & open;
    uint64_t vertical = ~(by_right | by_left);
    uint64_t backward = (~vertical & ~by_right) | (vertical & ~by_down);

    int bit = __builtin_ctzll(bit_of(tracer->cell));
    uint8_t *moves = tracer->moves;
    while (flooded >> bit & 1) {
        uint8_t move = (uint8_t)((vertical >> bit & 1) << 1 | (backward >> bit & 1));
        *moves++ = move;
        bit -= bit_change[move];
    }
    tracer->moves = moves;
    tracer->cell.row += bit / TILE_SIDE - tracer->cell.row % TILE_SIDE;
    tracer->cell.col += bit % TILE_SIDE - tracer->cell.col % TILE_SIDE;
}

// Steps back to a neighbour whose label, plus the move, gives this cell's.
static void step_back(Tracer *tracer, bool on_wall)
{
    uint32_t remaining = manhattan(tracer->cell, tracer->target);
    Label label = tracer->visit->label;
    for (uint32_t away = 0; away <= MIN(label.detours, 1); away++) {
        Label before = {label.detours - away, label.breaks - on_wall};
        for (unsigned move = 0; move < STRAIGHT_MOVES; move++) {
            Cell from = cell_after(tracer->cell, move ^ 1);
            if ((manhattan(from, tracer->target) < remaining) != away)
                continue;
            const Visit *visit = find_visit(tracer->record, from, before);
            if (!visit)
                continue;
            *tracer->moves++ = (uint8_t)move;
            tracer->cell = from;
            tracer->visit = visit;
            return;
        }
    }
    assert(!"every reached cell but the source has a predecessor");
}

void record_trace(const Record *record, Cell target, Label label, uint8_t *moves, uint32_t steps)
{
    Tracer tracer = {record, target, target, find_visit(record, target, label), moves};
    for (;;) {
        const Tile *tile = &record->tiles[place_index(tracer.visit->place, record->stride)];
        retrace_flood(&tracer, tile->cells[CELL_OPEN]);
        if (tracer.moves == moves + steps)
            return;
        step_back(&tracer, tile->cells[CELL_WALL] & bit_of(tracer.cell));
    }
}

void record_erase(const Record *record)
{
    for (uint32_t i = 1; i < record->count; i++) {
        if (record->visits[i].earlier)
            continue;
        Notes *notes = notes_at(record, place_index(record->visits[i].place, record->stride));
        memset(notes, 0, note_words(record->depth) * sizeof(uint64_t));
    }
}
