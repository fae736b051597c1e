#include "search/solvers/bfs/cell_map.h"

// Rows are laid this many cells at a time, so each may run over into what is laid next.
enum { AT_ONCE = 16 };

// Written for the vectoriser: a fixed count, and a mask for each lane in place of a shift.
static ALWAYS_INLINE void lay_some(void *words, Width width, size_t index, uint16_t walls,
                                   uint16_t solids)
{
    static const uint16_t bits[AT_ONCE] = {1,      2,      4,      8,     0x10,  0x20,
                                           0x40,   0x80,   0x100,  0x200, 0x400, 0x800,
                                           0x1000, 0x2000, 0x4000, 0x8000};
    for (size_t i = 0; i < AT_ONCE; i++) {
        uint32_t wall = (uint16_t)(walls & bits[i]) ? WORD_WALL : WORD_OPEN;
        uint32_t solid = (uint16_t)(solids & bits[i]) ? solid_word(width) : 0;
        word_set(words, width, index + i, wall | solid);
    }
}

static ALWAYS_INLINE void lay_row(CellMap map, const Grid *grid, int32_t row)
{
    size_t first = grid_index(grid, (Cell){row, 0});
    size_t index = frame_index(&map.frame, (Cell){row, 0});
    size_t cols = (size_t)grid->cols;
    for (size_t col = 0; col < cols; col += 64) {
        uint64_t walls = plane_window(grid->walls, first + col);
        uint64_t solids = grid->solids ? plane_window(grid->solids, first + col) : 0;
        for (size_t i = 0; i < MIN(cols - col, 64); i += AT_ONCE)
            lay_some(map.words, map.width, index + col + i, (uint16_t)(walls >> i),
                     (uint16_t)(solids >> i));
    }
    word_set(map.words, map.width, index + cols, solid_word(map.width));
}

static ALWAYS_INLINE void lay_words(CellMap map, Width width, const Grid *grid)
{
    map.width = width;
    for (int32_t row = 0; row < grid->rows; row++)
        lay_row(map, grid, row);
    for (size_t i = 0; i < map.frame.origin; i++) {
        word_set(map.words, width, i, solid_word(width));
        word_set(map.words, width, map.frame.count - 1 - i, solid_word(width));
    }
}

Status cell_map_lay(CellMap *map, const Searcher *searcher, Width width)
{
    const Grid *grid = searcher->grid;
    *map = (CellMap){.width = width, .frame = frame_around(grid)};
    TRY(meter_spend(searcher->meter, map->frame.count / 16 + (size_t)grid->rows));
    map->words =
        arena_scratch(searcher->arena, map->frame.count + AT_ONCE, sizeof(uint16_t) << width);
    if (!map->words)
        return STATUS_OUT_OF_MEMORY;
    if (width == WORDS_WIDE)
        lay_words(*map, WORDS_WIDE, grid);
    else
        lay_words(*map, WORDS_NARROW, grid);
    return STATUS_OK;
}

void cell_map_flag(CellMap *map, CellList goals)
{
    for (size_t i = 0; i < goals.count; i++) {
        uint32_t index = frame_index(&map->frame, goals.cells[i]);
        cell_map_set(map, index, cell_map_get(map, index) | FLAG_GOAL);
    }
}
