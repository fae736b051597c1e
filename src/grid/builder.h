// Turns cell values, in reading order, into a Grid. Every reader feeds this one builder.
//
// It learns as it goes. The legend is asked once about each value; a one-byte cell then joins the
// palette of the packing kernels, and a longer one the token cache. So a tiny grid builds no
// tables, and in a large one a reader parses only the cells that are new or end a row.
#pragma once

#include "base/bytes.h"
#include "grid/ascii_set.h"
#include "grid/legend.h"
#include "grid/pack.h"
#include "grid/token_cache.h"

// What the legend said about a value.
typedef struct {
    CellValue value;
    uint32_t ground;
    uint32_t kind : 2;
    uint32_t marker : 2;
    uint32_t sought : 28;
} Memo;

// An array that grows in the arena's scratch.
typedef struct {
    void *items;
    size_t count;
    size_t capacity;
} Vector;

typedef struct {
    const Legend *legend;
    Arena *arena;
    Planes planes;
    size_t capacity;     // in cells
    uint32_t *ground_of; // NULL unless the legend has terrain
    Vector grounds;
    Vector starts, goals; // of cell indices
    Vector sought_cells;  // the cells of sought values
    AsciiSet met;         // the values so far that are one ASCII character

    Memo *memos; // each value has one place, which it may share
    size_t memo_mask;
    Palette palette;
    uint32_t ground_of_byte[128]; // set for the bytes in the palette
    TokenCache tokens;
    size_t tokens_parsed;
    uint64_t work; // for the meter, beyond what the length of the text accounts for
} GridBuilder;

// How a format writes its cells. Quotes and backslashes are never taken for one-byte cells, nor
// are spaces, commas and semicolons if there is a gap.
typedef struct {
    Gap gap;
    uint32_t digits_only; // a bool, but so that the whole fits a register
} RunStyle;

// Starts a grid of at most `capacity` cells. The planes are kept in the arena; all else is scratch,
// until builder_finish.
Status builder_open(GridBuilder *builder, const Legend *legend, size_t capacity, Arena *arena);

// Adds one cell. `token` is its text with the gap after it, if the same text will always mean
// the same; otherwise empty.
Verdict builder_add(GridBuilder *builder, CellValue value, Bytes token);

// Adds up to `most` cells from the start of `text`: all that can be recognised, which may be none.
// Returns where it stopped; the reader then parses one cell, adds it, and calls again.
// PACK_OVERREAD bytes after `text` must be readable.
const char *builder_add_run(GridBuilder *builder, Bytes text, size_t most, RunStyle style);

// Adds up to 64 cells with the values 0 and 1, the first in the lowest bit. On failure, the cells
// before the one at fault have been added.
Verdict builder_add_bits(GridBuilder *builder, uint64_t bits, size_t count);

// The same for the cells of a plane, from the one that comes next up to `end`.
Verdict builder_add_plane(GridBuilder *builder, const uint64_t *plane, size_t end);

// Adds `count` cells of one value.
Verdict builder_repeat(GridBuilder *builder, CellValue value, size_t count);

// Makes the grid, and lists its S markers and its G and E markers. `cols` must divide the number of
// cells added.
Status builder_finish(GridBuilder *builder, size_t cols, Grid *grid, CellList *starts,
                      CellList *goals);

// Lists the cells of each of the legend's sought values.
Status builder_keep_sought(const GridBuilder *builder, size_t cols, const CellList **lists);

static inline size_t builder_count(const GridBuilder *builder)
{
    return builder->planes.count;
}
