// The record of a tile search: which cells it reached with which label. It serves as the search's
// queue, as the list of what to clear afterwards, and as the way back for the path.
#pragma once

#include "search/solvers/hadlock/detours.h"
#include "search/solvers/hadlock/tiles/ways.h"

typedef struct {
    uint64_t cells;
    DetourLabel label;
    uint32_t tile;    // in bytes from the first
    uint32_t earlier; // the same tile's visit before this one; visit 0 stands for none
} Visit;

typedef struct {
    Tiles *tiles;
    Visit *visits;
    uint32_t count;

    Cell target;
    const Tile *target_tile; // perhaps not laid yet
    Ways around_target;
} Record;

static inline Tile *visit_tile(const Record *record, const Visit *visit)
{
    return tile_after(record->tiles->first, visit->tile);
}

// Writes the `steps` moves that lead back to the source from the target, which has `label`.
void record_trace(const Record *record, DetourLabel label, uint8_t *moves, uint32_t steps);

// Leaves the visited tiles as the search found them.
void record_erase(const Record *record);
