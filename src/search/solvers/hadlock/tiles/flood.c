#include "search/solvers/hadlock/tiles/flood.h"

#include <stdlib.h>

// What the loops keep in registers. They are inlined for each depth, so that it is a constant.
typedef struct {
    Flood *flood;
    unsigned depth;
    size_t spare; // breaks
    ptrdiff_t across, down;
    TilePlace target;
    Tile **top;
} Hot;

static ALWAYS_INLINE Hot hot_of(Flood *flood, unsigned depth)
{
    const Record *record = &flood->record;
    return (Hot){flood,
                 depth,
                 flood->budget - flood->label.breaks,
                 record->tiles->across,
                 record->tiles->down,
                 place_of(record->target),
                 flood->top};
}

// Runs `statement` with `ways` as the moves toward the target: as constants, unless the tile is in
// the target's row or column.
#define WITH_WAYS(hot, tile, ways, statement)                                                     \
    do {                                                                                          \
        TilePlace at = (tile)->place;                                                             \
        if (at.col < (hot)->target.col && at.row < (hot)->target.row) {                           \
            const Ways ways = {.right = TILE_ALL, .down = TILE_ALL};                              \
            statement;                                                                            \
        } else if (at.col > (hot)->target.col && at.row > (hot)->target.row) {                    \
            const Ways ways = {.left = TILE_ALL, .up = TILE_ALL};                                 \
            statement;                                                                            \
        } else if (at.col == (hot)->target.col || at.row == (hot)->target.row) {                  \
            const Ways ways = ways_toward(at, (hot)->target, (hot)->flood->record.around_target); \
            statement;                                                                            \
        } else if (at.col < (hot)->target.col) {                                                  \
            const Ways ways = {.right = TILE_ALL, .up = TILE_ALL};                                \
            statement;                                                                            \
        } else {                                                                                  \
            const Ways ways = {.left = TILE_ALL, .down = TILE_ALL};                               \
            statement;                                                                            \
        }                                                                                         \
    } while (0)

void flood_begin(Flood *flood, DetourLabel label)
{
    // With one break the ranks are 1 and 3, so that a single word says which cells reach each.
    uint32_t spare = flood->budget - label.breaks;
    uint32_t rank = flood->budget <= 1 ? 2 * spare + 1 : spare + 1;
    for (unsigned i = 0; i < flood_depth(flood->budget); i++)
        flood->rank[i] = rank >> i & 1 ? TILE_ALL : 0;
    flood->label = label;
    flood->first_visit = flood->record.count;
}

// The cells that rank below the label: the borrow out of 64 subtractions at once.
static ALWAYS_INLINE uint64_t outranked(const Hot *hot, const Tile *tile)
{
    if (hot->depth == 2)
        return ~tile->rank[hot->spare];
    uint64_t borrow = 0;
#pragma GCC unroll 4
    for (unsigned i = 0; i < hot->depth; i++) {
        uint64_t ours = hot->flood->rank[i];
        borrow ^= (borrow ^ ours) & (tile->rank[i] ^ ours);
    }
    return borrow;
}

// Without a branch: whether an offer is taken is too hard to predict.
static ALWAYS_INLINE void offer(Hot *hot, Tile *tile, uint64_t cells, CellKind kind)
{
    uint64_t before = tile->pending;
    uint64_t after = before | (cells & tile->cells[kind] & outranked(hot, tile));
    tile->pending = after;
    *hot->top = tile;
    hot->top += before - 1 > after - 1; // it was zero, and is not now
}

static ALWAYS_INLINE void offer_sideways(Hot *hot, Tile *from, uint64_t cells, Ways ways,
                                         CellKind kind)
{
    if (ways.right & TILE_RIGHT_EDGE)
        offer(hot, tile_after(from, hot->across), cells >> 7 & TILE_LEFT_EDGE, kind);
    if (ways.left & TILE_LEFT_EDGE)
        offer(hot, tile_after(from, -hot->across), (cells & TILE_LEFT_EDGE) << 7, kind);
}

static ALWAYS_INLINE void offer_vertically(Hot *hot, Tile *from, uint64_t cells, Ways ways,
                                           CellKind kind)
{
    if (ways.down >> 56)
        offer(hot, tile_after(from, hot->down), cells >> 56, kind);
    if (ways.up << 56)
        offer(hot, tile_after(from, -hot->down), cells << 56, kind);
}

static ALWAYS_INLINE void offer_around(Hot *hot, Tile *tile, uint64_t cells, Ways ways,
                                       CellKind kind)
{
    offer(hot, tile, step_inside(cells, ways), kind);
    offer_sideways(hot, tile, cells, ways, kind);
    offer_vertically(hot, tile, cells, ways, kind);
}

static ALWAYS_INLINE void offer_from(Hot *hot, Span span, bool away, CellKind kind)
{
    const Record *record = &hot->flood->record;
    const Visit *end = record->visits + span.end;
    for (const Visit *visit = record->visits + span.begin; visit != end; visit++) {
        Tile *tile = visit_tile(record, visit);
        WITH_WAYS(hot, tile, toward,
                  offer_around(hot, tile, visit->cells, away ? ways_not(toward) : toward, kind));
    }
}

static ALWAYS_INLINE void offer_from_all(Hot hot, const Origins *origins)
{
    offer_from(&hot, origins->away_to_wall, true, CELL_WALL);
    offer_from(&hot, origins->toward_to_wall, false, CELL_WALL);
    offer_from(&hot, origins->away_to_open, true, CELL_OPEN);
    hot.flood->top = hot.top;
}

void flood_offer(Flood *flood, const Origins *origins)
{
    unsigned depth = flood_depth(flood->budget);
    if (depth == 2)
        offer_from_all(hot_of(flood, 2), origins);
    else if (depth == 4)
        offer_from_all(hot_of(flood, 4), origins);
    else
        offer_from_all(hot_of(flood, depth), origins);
}

void flood_offer_source(Flood *flood, Cell source)
{
    tiles_lay_around(flood->record.tiles, place_of(source));
    Tile *tile = tile_at(flood->record.tiles, place_of(source));
    tile->pending = bit_of(source);
    *flood->top++ = tile;
}

static ALWAYS_INLINE void note_visit(const Hot *hot, Tile *tile, uint64_t cells)
{
    Flood *flood = hot->flood;
    Record *record = &flood->record;
#pragma GCC unroll 4
    for (unsigned i = 0; i < hot->depth; i++)
        tile->rank[i] ^= (tile->rank[i] ^ flood->rank[i]) & cells;

    if (tile->latest >= flood->first_visit) {
        record->visits[tile->latest].cells |= cells;
        return;
    }
    uint32_t offset = (uint32_t)((char *)tile - (char *)record->tiles->first);
    record->visits[record->count] = (Visit){cells, flood->label, offset, tile->latest};
    tile->latest = record->count++ & INT32_MAX;
}

static ALWAYS_INLINE uint64_t flood_tile(Hot *hot, Tile *tile, Ways toward)
{
    uint64_t open = tile->cells[CELL_OPEN] & outranked(hot, tile);
    uint64_t cells = flood_inside(tile->pending, toward, open);
    tile->pending = 0;
    note_visit(hot, tile, cells);

    // The last offer is flooded next. Keeping to the diagonal leaves the most ways to the target.
    if (abs(hot->target.col - tile->place.col) > abs(hot->target.row - tile->place.row)) {
        offer_vertically(hot, tile, cells, toward, CELL_OPEN);
        offer_sideways(hot, tile, cells, toward, CELL_OPEN);
    } else {
        offer_sideways(hot, tile, cells, toward, CELL_OPEN);
        offer_vertically(hot, tile, cells, toward, CELL_OPEN);
    }
    return cells;
}

static ALWAYS_INLINE bool flood_pending(Hot hot, uint32_t *allowance)
{
    const Record *record = &hot.flood->record;
    uint32_t left = *allowance;
    bool arrived = false;
    for (; hot.top != hot.flood->stack && left && !arrived; left--) {
        Tile *tile = *--hot.top;
        if (UNLIKELY(tile->at_fringe))
            tiles_lay_around(record->tiles, tile->place);
        uint64_t cells;
        WITH_WAYS(&hot, tile, toward, cells = flood_tile(&hot, tile, toward));
        arrived = tile == record->target_tile && cells & bit_of(record->target);
    }
    hot.flood->top = hot.top;
    *allowance = left;
    return arrived;
}

bool flood_run(Flood *flood, uint32_t *allowance)
{
    unsigned depth = flood_depth(flood->budget);
    if (depth == 2)
        return flood_pending(hot_of(flood, 2), allowance);
    if (depth == 4)
        return flood_pending(hot_of(flood, 4), allowance);
    return flood_pending(hot_of(flood, depth), allowance);
}

void flood_abandon(Flood *flood)
{
    while (flood_is_pending(flood))
        (*--flood->top)->pending = 0;
}
