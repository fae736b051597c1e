#include "search/solvers/hadlock/tiles/visits.h"

#include <stdlib.h>

typedef struct {
    const Tile *tile;
    const Visit *visit;
    unsigned bit;
} Position;

// What a move adds to a bit's number.
static const int bit_change[STRAIGHT_MOVES] = {1, -1, 8, -8};

// Retraces the flood within a visit, up to a cell that was entered from outside it.
static uint8_t *retrace_flood(Position *at, Ways toward, uint8_t *moves)
{
    uint64_t cells = at->visit->cells;
    uint64_t flooded = step_inside(cells, toward) & at->tile->cells[CELL_OPEN];
    uint64_t by_right = step_inside(cells, (Ways){.right = toward.right});
    uint64_t by_left = step_inside(cells, (Ways){.left = toward.left});
    uint64_t by_down = step_inside(cells, (Ways){.down = toward.down});

    uint64_t bit = UINT64_C(1) << at->bit;
    while (flooded & bit) {
        if (by_right & bit) {
            *moves++ = MOVE_LEFT;
            bit >>= 1;
        } else if (by_left & bit) {
            *moves++ = MOVE_RIGHT;
            bit <<= 1;
        } else if (by_down & bit) {
            *moves++ = MOVE_UP;
            bit >>= 8;
        } else {
            *moves++ = MOVE_DOWN;
            bit <<= 8;
        }
    }
    at->bit = (unsigned)__builtin_ctzll(bit);
    return moves;
}

static bool find_visit(const Record *record, Position *at, DetourLabel label)
{
    for (uint32_t i = at->tile->latest; i; i = at->visit->earlier) {
        at->visit = &record->visits[i];
        DetourLabel had = at->visit->label;
        if (had.detours < label.detours)
            break;
        if (had.detours == label.detours && had.breaks == label.breaks &&
            at->visit->cells >> at->bit & 1)
            return true;
    }
    return false;
}

// Where `move` came from.
static ALWAYS_INLINE Position position_before(const Tiles *tiles, Position at, Move move)
{
    static const uint64_t entry_edges[] = {TILE_LEFT_EDGE, TILE_RIGHT_EDGE, 0xff, TILE_ALL << 56};
    int steps = 1;
    if (entry_edges[move] >> at.bit & 1) {
        ptrdiff_t bytes = move < MOVE_DOWN ? tiles->across : tiles->down;
        at.tile = tile_after(at.tile, move & 1 ? bytes : -bytes);
        steps -= TILE_SIDE;
    }
    at.bit -= (unsigned)(steps * bit_change[move]);
    return at;
}

// Steps back to a neighbour whose label, plus the move, gives this cell's. Returns that step.
static Move step_back(const Record *record, Position *at, Ways toward)
{
    // A move led away from the target if the opposite move leads back toward it.
    const uint64_t led_away[] = {toward.left, toward.right, toward.up, toward.down};
    DetourLabel label = at->visit->label;
    label.breaks -= (uint32_t)(at->tile->cells[CELL_WALL] >> at->bit & 1);
#pragma GCC unroll 4
    for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++) {
        uint32_t detour = (uint32_t)(led_away[move] >> at->bit & 1);
        if (detour > label.detours)
            continue;
        Position from = position_before(record->tiles, *at, move);
        if (find_visit(record, &from, (DetourLabel){label.detours - detour, label.breaks})) {
            *at = from;
            return move ^ 1;
        }
    }
    abort(); // every reached cell but the source has a predecessor
}

void record_trace(const Record *record, DetourLabel label, uint8_t *moves, uint32_t steps)
{
    const uint8_t *end = moves + steps;
    Position at = {.tile = record->target_tile, .bit = bit_number(record->target)};
    if (!find_visit(record, &at, label))
        abort();
    for (;;) {
        Ways toward = ways_toward(at.tile->place, place_of(record->target), record->around_target);
        moves = retrace_flood(&at, toward, moves);
        if (moves == end)
            return;
        *moves++ = (uint8_t)step_back(record, &at, toward);
    }
}

void record_erase(const Record *record)
{
    for (uint32_t i = 1; i < record->count; i++)
        tile_forget(visit_tile(record, &record->visits[i]), record->tiles->depth);
}
