// The grid as one word for each cell, inside a solid border, for breadth-first search.
//
// A word's two low bits are flags. The rest is the search's to use, and starts as the number of
// breaks that entering takes.
#pragma once

#include "search/core/searcher.h"
#include "search/solvers/bfs/frame.h"

enum {
    FLAG_WALL = 1,
    FLAG_GOAL = 2,
    FLAGS = 3,
    WORD_ONE = 4, // the unit of the rest

    WORD_OPEN = 0,
    WORD_WALL = WORD_ONE | FLAG_WALL,
};

// Narrow words are kinder to the cache. Only a search with a large budget needs wide ones.
typedef enum {
    WORDS_NARROW, // 16 bits
    WORDS_WIDE,   // 32 bits
} Width;

typedef struct {
    void *words;
    Width width;
    Frame frame;
} CellMap;

// Copies the grid into words, in scratch.
Status cell_map_lay(CellMap *map, const Searcher *searcher, Width width);

// Sets FLAG_GOAL on each of the cells.
void cell_map_flag(CellMap *map, CellList goals);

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
