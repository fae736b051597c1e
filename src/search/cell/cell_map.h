// The grid as one word for each cell, inside a solid border, for the searches that go cell by cell.
//
// A word's two low bits are flags. The rest is the search's to use, and starts as the number of
// breaks that entering takes. The map is kept from query to query: a small search restores the
// words it changed, and a large one leaves it to be laid out again.
#pragma once

#include "search/cell/frame.h"
#include "search/search.h"

enum {
    FLAG_WALL = 1,
    FLAG_GOAL = 2,
    FLAGS = 3,
    WORD_ONE = 4, // the unit of the rest

    WORD_OPEN = 0,
    WORD_WALL = WORD_ONE | FLAG_WALL,
};

// Narrow words are kinder to the cache. Only a wave with a large budget needs wide ones.
typedef enum {
    WORDS_NARROW, // 16 bits
    WORDS_WIDE,   // 32 bits
} Width;

typedef struct CellMap {
    void *words;
    Width width;
    Frame frame;
    bool winding; // see grid_is_winding
    bool needs_laying;
} CellMap;

// The searcher's map of this width, as the grid gave it.
Status cell_map_prepare(Searcher *searcher, Width width, CellMap **map);

// Sets or clears FLAG_GOAL on each of them.
void cell_map_flag(CellMap *map, CellList goals, bool flagged);

// Breaks a tie. Clear the flag of each tied goal: this returns the first listed of them, and sets
// the flags again.
Cell cell_map_first_unflagged(CellMap *map, CellList goals);

// Above every word that a search writes.
static inline uint32_t solid_word(Width width)
{
    return UINT32_C(1) << (width == WORDS_WIDE ? 31 : 15);
}

// For inner loops, where the width is a constant.
static ALWAYS_INLINE uint32_t word_get(const void *words, Width width, size_t index)
{
    return width == WORDS_WIDE ? ((const uint32_t *)words)[index]
                               : ((const uint16_t *)words)[index];
}

static ALWAYS_INLINE void word_set(void *words, Width width, size_t index, uint32_t word)
{
    if (width == WORDS_WIDE)
        ((uint32_t *)words)[index] = word;
    else
        ((uint16_t *)words)[index] = (uint16_t)word;
}

static inline uint32_t cell_map_get(const CellMap *map, size_t index)
{
    return word_get(map->words, map->width, index);
}

static inline void cell_map_set(CellMap *map, size_t index, uint32_t word)
{
    word_set(map->words, map->width, index, word);
}

static inline void cell_map_unflag(CellMap *map, size_t index)
{
    cell_map_set(map, index, cell_map_get(map, index) & ~(uint32_t)FLAG_GOAL);
}

static inline void cell_map_restore(CellMap *map, size_t index)
{
    cell_map_set(map, index, (cell_map_get(map, index) & FLAG_WALL) * WORD_WALL);
}
