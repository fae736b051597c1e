// The grid as one word for each cell, inside a solid border, for the searches that go cell by cell.
//
// A word's two low bits are flags. The rest is the search's to use, and starts as the number of
// breaks that entering takes. The map is kept from query to query: a small search restores the
// words it changed, and a large one leaves it to be laid out again.
#pragma once

#include "search/search.h"

enum {
    FLAG_WALL = 1,
    FLAG_GOAL = 2,
    FLAGS = 3,
    WORD_ONE = 4, // the unit of the rest

    WORD_OPEN = 0,
    WORD_WALL = WORD_ONE | FLAG_WALL,
};

// Above every word that a search writes.
#define WORD_SOLID (UINT32_MAX - FLAGS)

typedef struct CellMap {
    uint32_t *words;
    uint32_t count;
    uint32_t stride;
    uint32_t origin; // the index of the top left cell
    uint32_t across; // what a move right adds to an index
    uint32_t down;   // likewise; either is 0 in a grid one cell thick, which then needs no border
    bool needs_laying;
} CellMap;

// Makes sure that searcher->cell_map is there, and is as the grid gave it.
Status cell_map_prepare(Searcher *searcher);

// Sets or clears FLAG_GOAL on each of them.
void cell_map_flag(CellMap *map, CellList goals, bool flagged);

// Breaks a tie. Clear the flag of each tied goal: this returns the first listed of them, and sets
// the flags again.
Cell cell_map_first_unflagged(CellMap *map, CellList goals);

static inline uint32_t cell_map_index(const CellMap *map, Cell cell)
{
    return map->origin + (uint32_t)cell.row * map->stride + (uint32_t)cell.col;
}

static inline Cell cell_map_cell(const CellMap *map, uint32_t index)
{
    index -= map->origin;
    return (Cell){(int32_t)(index / map->stride), (int32_t)(index % map->stride)};
}

// What a straight move adds to an index, modulo 2^32.
static inline uint32_t cell_map_step(const CellMap *map, unsigned move)
{
    uint32_t step = move < MOVE_DOWN ? map->across : map->down;
    return move & 1 ? -step : step;
}

static inline void cell_map_restore(CellMap *map, uint32_t index)
{
    map->words[index] = (map->words[index] & FLAG_WALL) * WORD_WALL;
}

// Up to this many words, restoring them is cheaper than laying the map out again.
static inline size_t cell_map_restore_limit(const CellMap *map)
{
    return map->count / 16 + 64;
}
