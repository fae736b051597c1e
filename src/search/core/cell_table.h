// A hash table from cells, by grid_index, to their places in some list.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#define NOT_LISTED UINT32_MAX

typedef struct {
    uint32_t cell;
    uint32_t place;
} CellSlot;

typedef struct {
    CellSlot *slots;
    uint32_t count;
} CellTable;

// The slots that a table of that many cells needs. Few are in use, so that a miss ends at once.
static inline size_t cell_table_slots(size_t cells)
{
    return cells < 1 << 16 ? 8 * cells + 1 : cells + cells / 2;
}

static inline CellTable cell_table_empty(CellSlot *slots, size_t count)
{
    return (CellTable){memset(slots, 0xff, count * sizeof *slots), (uint32_t)count};
}

// The cell's slot, or else the free one where it belongs, whose place is NOT_LISTED.
static inline CellSlot *cell_table_slot(CellTable table, uint32_t cell)
{
    uint32_t scattered = cell * UINT32_C(0x9e3779b9);
    uint32_t at = (uint32_t)((uint64_t)scattered * table.count >> 32);
    while (table.slots[at].place != NOT_LISTED && table.slots[at].cell != cell)
        at = at + 1 == table.count ? 0 : at + 1;
    return &table.slots[at];
}

enum { FILTER_BITS = 1 << 12 };

// Says for less than a table can that a cell is not among a few. Zeroed, it has none.
typedef struct {
    uint64_t words[FILTER_BITS / 64]; // by grid_index, modulo its size
} CellFilter;

static inline void cell_filter_add(CellFilter *filter, uint32_t cell)
{
    filter->words[cell % FILTER_BITS / 64] |= UINT64_C(1) << cell % 64;
}

static inline bool cell_filter_may_have(const CellFilter *filter, uint32_t cell)
{
    return filter->words[cell % FILTER_BITS / 64] >> cell % 64 & 1;
}
