// Turns cell values, in reading order, into a Grid. Every reader feeds this one builder.
//
// It learns as it goes: the legend is asked once about each value, and a one-byte value then joins
// the palette that the packing kernels work from. So a tiny grid builds no tables, and a large
// one is read at the same speed under any legend.
#pragma once

#include "base/bytes.h"
#include "grid/legend.h"
#include "grid/pack.h"

// What the legend said about a value.
typedef struct {
    CellValue value;
    uint32_t ground;
    uint8_t kind;
    uint8_t marker;
} Memo;

// An array that grows in the arena's scratch.
typedef struct {
    void *items;
    size_t count;
    size_t capacity;
} Pile;

typedef struct {
    const Legend *legend;
    Arena *arena;
    Planes planes;
    size_t capacity;     // in cells
    uint32_t *ground_of; // NULL unless the legend has terrain
    Pile grounds;
    Pile starts, goals; // of cell indices

    Memo *memos; // each value has one place, which it may share
    size_t memo_mask;
    Palette palette;
    uint32_t ground_of_byte[128]; // set for the bytes in the palette
    size_t rest;                  // calls to builder_add_run that will not try
} GridBuilder;

// How a format writes one-byte cells. Quotes and backslashes are never taken for cells, nor are
// spaces, commas and semicolons if there is a gap.
typedef struct {
    Gap gap;
    bool digits_only;
} RunStyle;

// The planes are kept in the arena; all else is scratch, until builder_finish.
Status builder_open(GridBuilder *builder, const Legend *legend, size_t capacity, Arena *arena);

// Adds up to 64 cells with the values 0 and 1, the first in the lowest bit. On failure, the cells
// before the one at fault have been added.
Verdict builder_add_bits(GridBuilder *builder, uint64_t bits, size_t count);

// `cols` must divide the number of cells added.
Status builder_finish(GridBuilder *builder, size_t cols, Grid *grid, CellList *starts,
                      CellList *goals);

// The slow halves of the two functions below.
Verdict builder_add_unusual(GridBuilder *builder, CellValue value);
const char *builder_pack_run(GridBuilder *builder, Bytes text, size_t most, RunStyle style);

static inline size_t builder_count(const GridBuilder *builder)
{
    return builder->planes.count;
}

static inline Memo *builder_memo(const GridBuilder *builder, CellValue value)
{
    // Folding keeps the characters away from the small numbers.
    return &builder->memos[((uint64_t)value ^ (uint64_t)value >> 22) & builder->memo_mask];
}

static inline void builder_append(GridBuilder *builder, Memo memo)
{
    if (builder->ground_of)
        builder->ground_of[builder_count(builder)] = memo.ground;
    planes_append(&builder->planes, memo.kind == CELL_WALL, memo.kind == CELL_SOLID, 1);
}

static inline Verdict builder_add(GridBuilder *builder, CellValue value)
{
    Memo memo = *builder_memo(builder, value);
    if (UNLIKELY(memo.value != value || memo.marker || builder_count(builder) == builder->capacity))
        return builder_add_unusual(builder, value);
    builder_append(builder, memo);
    return VERDICT_OK;
}

// Adds up to `most` cells from the start of `text`, as many as can be packed in bulk, which may be
// none. Returns where it stopped: the caller adds one cell by itself, and calls again.
// PACK_OVERREAD bytes after `text` must be readable.
static inline const char *builder_add_run(GridBuilder *builder, Bytes text, size_t most,
                                          RunStyle style)
{
    if (builder->rest == 0)
        return builder_pack_run(builder, text, most, style);
    builder->rest--;
    return text.data;
}
