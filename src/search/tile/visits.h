// The record of a tile search: which cells it reached with which label. It serves as the search's
// queue, as the list of what to clear afterwards, and as the way back for the path.
#pragma once

#include "search/tile/tiles.h"

typedef struct {
    uint32_t detours; // moves away from the target; each makes a path two steps longer
    uint32_t breaks;
} Label;

typedef struct {
    uint64_t cells;
    Label label;
    TilePlace place;
    uint32_t earlier; // the same tile's visit before this one; visit 0 stands for none
} Visit;

// What a search notes on a tile.
typedef struct {
    uint64_t pending; // cells that were offered the current label, and wait to be flooded
    uint64_t latest;  // the tile's last visit

    // For each cell, 1 + the most breaks it was reached with to spare, or 0 if it was not reached.
    // Word i holds bit i of all 64 numbers, so that they are compared at once.
    uint64_t spare[];
} Notes;

static inline size_t note_words(unsigned depth)
{
    return sizeof(Notes) / sizeof(uint64_t) + depth;
}

typedef struct {
    const Tile *tiles;
    size_t stride;
    uint64_t *notes;
    unsigned depth; // words in Notes.spare
    Visit *visits;
    uint32_t count;
} Record;

static inline Notes *notes_at(const Record *record, size_t index)
{
    return (Notes *)(record->notes + index * note_words(record->depth));
}

// Writes the `steps` moves of a path that reached `target` with `label`, last move first.
void record_trace(const Record *record, Cell target, Label label, uint8_t *moves, uint32_t steps);

// Leaves the visited tiles' notes zero again.
void record_erase(const Record *record);
