#include "search/cell/cell_map.h"

#include <assert.h>

#include "search/winding.h"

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

static Status allocate(Searcher *searcher, Width width)
{
    const Grid *grid = searcher->grid;
    CellMap map = {.width = width, .winding = grid_is_winding(grid), .needs_laying = true};
    map.frame = frame_around(grid);
    map.words = arena_keep(searcher->arena, map.frame.count + AT_ONCE, sizeof(uint16_t) << width);

    CellMap *kept = ARENA_KEEP(searcher->arena, CellMap, 1);
    if (!kept || !map.words)
        return STATUS_OUT_OF_MEMORY;
    *kept = map;
    searcher->cell_maps[width] = kept;
    return STATUS_OK;
}

Status cell_map_prepare(Searcher *searcher, Width width, CellMap **map)
{
    if (!searcher->cell_maps[width])
        TRY(allocate(searcher, width));
    *map = searcher->cell_maps[width];
    if (!(*map)->needs_laying)
        return STATUS_OK;

    TRY(meter_spend(searcher->meter, (*map)->frame.count / 16 + (size_t)searcher->grid->rows));
    if (width == WORDS_WIDE)
        lay_words(**map, WORDS_WIDE, searcher->grid);
    else
        lay_words(**map, WORDS_NARROW, searcher->grid);
    (*map)->needs_laying = false;
    return STATUS_OK;
}

void cell_map_flag(CellMap *map, CellList goals, bool flagged)
{
    for (size_t i = 0; i < goals.count; i++) {
        uint32_t index = frame_index(&map->frame, goals.cells[i]);
        if (flagged)
            cell_map_set(map, index, cell_map_get(map, index) | FLAG_GOAL);
        else
            cell_map_unflag(map, index);
    }
}

Cell cell_map_first_unflagged(CellMap *map, CellList goals)
{
    size_t first = 0;
    while (cell_map_get(map, frame_index(&map->frame, goals.cells[first])) & FLAG_GOAL) {
        first++;
        assert(first < goals.count);
    }
    cell_map_flag(map, goals, true);
    return goals.cells[first];
}
