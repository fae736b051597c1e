#include "search/tile/flood.h"

#include <stdlib.h>

// The loops below work on a local copy of the Flood, with its depth made a constant. The compiler
// can then keep it in registers and unroll the loops over Notes.spare.
#define WITH_CONSTANT_DEPTH(original, copy, statement)  \
    do {                                                \
        Flood copy = *(original);                       \
        if ((copy).record.depth == 1) {                 \
            statement;                                  \
        } else if ((copy).record.depth == 2) {          \
            statement;                                  \
        } else if ((copy).record.depth == 4) {          \
            statement;                                  \
        } else {                                        \
            statement;                                  \
        }                                               \
        (original)->height = (copy).height;             \
        (original)->record.count = (copy).record.count; \
    } while (0)

// Likewise for the moves toward the target, in tiles off the target's row and column.
#define WITH_CONSTANT_WAYS(flood, place, ways, statement)                                  \
    do {                                                                                   \
        int across_ = (int)((flood)->target % PLACE_ROW) - (int)((place) % PLACE_ROW);     \
        int down_ = (int)((flood)->target / PLACE_ROW) - (int)((place) / PLACE_ROW);       \
        if (across_ > 0 && down_ > 0) {                                                    \
            const Ways ways = {.right = TILE_ALL, .down = TILE_ALL};                       \
            statement;                                                                     \
        } else if (across_ < 0 && down_ > 0) {                                             \
            const Ways ways = {.left = TILE_ALL, .down = TILE_ALL};                        \
            statement;                                                                     \
        } else if (across_ > 0 && down_ < 0) {                                             \
            const Ways ways = {.right = TILE_ALL, .up = TILE_ALL};                         \
            statement;                                                                     \
        } else if (across_ < 0 && down_ < 0) {                                             \
            const Ways ways = {.left = TILE_ALL, .up = TILE_ALL};                          \
            statement;                                                                     \
        } else {                                                                           \
            const Ways ways = ways_toward(place, (flood)->target, (flood)->around_target); \
            statement;                                                                     \
        }                                                                                  \
    } while (0)

// The cells whose noted number is below the label's: the borrow out of a subtraction.
static ALWAYS_INLINE uint64_t improvable(const Flood *flood, const Notes *notes)
{
    uint64_t borrow = 0;
#pragma GCC unroll 4
    for (unsigned i = 0; i < flood->record.depth; i++)
        borrow = (borrow & flood->spare[i]) | (~notes->spare[i] & (borrow | flood->spare[i]));
    return borrow;
}

// Without a branch: whether an offer is taken is too hard to predict.
static ALWAYS_INLINE void offer(Flood *flood, TilePlace place, size_t index, uint64_t cells,
                                CellKind kind)
{
    Notes *notes = notes_at(&flood->record, index);
    uint64_t before = notes->pending;
    cells &= flood->record.tiles[index].cells[kind] & improvable(flood, notes);
    notes->pending = before | cells;
    flood->stack[flood->height] = place;
    flood->height += (before == 0) & (cells != 0);
}

static ALWAYS_INLINE void offer_sideways(Flood *flood, TilePlace place, size_t index,
                                         uint64_t cells, Ways ways, CellKind kind)
{
    if (ways.right & TILE_RIGHT_EDGE)
        offer(flood, place + 1, index + 1, (cells & TILE_RIGHT_EDGE) >> 7, kind);
    if (ways.left & TILE_LEFT_EDGE)
        offer(flood, place - 1, index - 1, (cells & TILE_LEFT_EDGE) << 7, kind);
}

static ALWAYS_INLINE void offer_vertically(Flood *flood, TilePlace place, size_t index,
                                           uint64_t cells, Ways ways, CellKind kind)
{
    if (ways.down >> 56)
        offer(flood, place + PLACE_ROW, index + flood->record.stride, cells >> 56, kind);
    if (ways.up << 56)
        offer(flood, place - PLACE_ROW, index - flood->record.stride, cells << 56, kind);
}

static ALWAYS_INLINE void offer_around(Flood *flood, const Visit *visit, Ways ways, CellKind kind)
{
    TilePlace place = visit->place;
    uint64_t cells = visit->cells;
    size_t index = place_index(place, flood->record.stride);
    offer(flood, place, index, step_inside(cells, ways), kind);
    offer_sideways(flood, place, index, cells, ways, kind);
    offer_vertically(flood, place, index, cells, ways, kind);
}

static ALWAYS_INLINE void offer_from(Flood *flood, Span span, bool away, CellKind kind)
{
    for (uint32_t i = span.begin; i < span.end; i++) {
        const Visit *visit = &flood->record.visits[i];
        WITH_CONSTANT_WAYS(flood, visit->place, toward,
                           offer_around(flood, visit, away ? ways_not(toward) : toward, kind));
    }
}

static ALWAYS_INLINE void offer_from_all(Flood *flood, const Origins *origins)
{
    offer_from(flood, origins->away_to_wall, true, CELL_WALL);
    offer_from(flood, origins->toward_to_wall, false, CELL_WALL);
    offer_from(flood, origins->away_to_open, true, CELL_OPEN);
}

static ALWAYS_INLINE void note_visit(Flood *flood, Notes *notes, TilePlace place, uint64_t cells)
{
    Record *record = &flood->record;
#pragma GCC unroll 4
    for (unsigned i = 0; i < record->depth; i++)
        notes->spare[i] ^= (notes->spare[i] ^ flood->spare[i]) & cells;

    if (notes->latest >= flood->first_visit) {
        record->visits[notes->latest].cells |= cells;
        return;
    }
    record->visits[record->count] = (Visit){cells, flood->label, place, (uint32_t)notes->latest};
    notes->latest = record->count++;
}

// Whether the target is further away sideways than up or down.
static ALWAYS_INLINE bool mostly_sideways(TilePlace place, TilePlace target)
{
    return abs((int)(target % PLACE_ROW) - (int)(place % PLACE_ROW)) >
           abs((int)(target / PLACE_ROW) - (int)(place / PLACE_ROW));
}

static ALWAYS_INLINE uint64_t flood_tile(Flood *flood, TilePlace place, Ways toward)
{
    size_t index = place_index(place, flood->record.stride);
    Notes *notes = notes_at(&flood->record, index);
    uint64_t open = flood->record.tiles[index].cells[CELL_OPEN] & improvable(flood, notes);
    uint64_t cells = flood_inside(notes->pending, toward, open);
    notes->pending = 0;
    note_visit(flood, notes, place, cells);

    // The last offer is flooded next. Keeping to the diagonal leaves the most ways to the target.
    if (mostly_sideways(place, flood->target)) {
        offer_vertically(flood, place, index, cells, toward, CELL_OPEN);
        offer_sideways(flood, place, index, cells, toward, CELL_OPEN);
    } else {
        offer_sideways(flood, place, index, cells, toward, CELL_OPEN);
        offer_vertically(flood, place, index, cells, toward, CELL_OPEN);
    }
    return cells;
}

static ALWAYS_INLINE bool flood_pending(Flood *flood, uint32_t *allowance)
{
    uint32_t left = *allowance;
    bool arrived = false;
    for (; flood->height && left && !arrived; left--) {
        TilePlace place = flood->stack[--flood->height];
        uint64_t cells;
        WITH_CONSTANT_WAYS(flood, place, toward, cells = flood_tile(flood, place, toward));
        arrived = place == flood->target && cells & flood->target_bit;
    }
    *allowance = left;
    return arrived;
}

void flood_begin(Flood *flood, Label label, uint32_t spare)
{
    flood->label = label;
    flood->first_visit = flood->record.count;
    for (unsigned i = 0; i < flood->record.depth; i++)
        flood->spare[i] = (spare + 1) >> i & 1 ? TILE_ALL : 0;
}

void flood_offer_source(Flood *flood, Cell source)
{
    TilePlace place = place_of(source);
    notes_at(&flood->record, place_index(place, flood->record.stride))->pending = bit_of(source);
    flood->stack[flood->height++] = place;
}

void flood_offer(Flood *flood, const Origins *origins)
{
    WITH_CONSTANT_DEPTH(flood, local, offer_from_all(&local, origins));
}

bool flood_run(Flood *flood, uint32_t *allowance)
{
    bool arrived;
    WITH_CONSTANT_DEPTH(flood, local, arrived = flood_pending(&local, allowance));
    return arrived;
}

void flood_abandon(Flood *flood)
{
    while (flood->height) {
        TilePlace place = flood->stack[--flood->height];
        notes_at(&flood->record, place_index(place, flood->record.stride))->pending = 0;
    }
}
