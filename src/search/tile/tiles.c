#include "search/tile/tiles.h"

#include <string.h>

// Eight rows of 64 cells: one word for each row, or after transposing, for each tile.
typedef struct {
    uint64_t words[TILE_SIDE];
} Strip;

static ALWAYS_INLINE void swap_blocks(Strip *strip, unsigned apart, uint64_t low_blocks)
{
#pragma GCC unroll 8
    for (unsigned i = 0; i < TILE_SIDE; i++) {
        if (i & apart)
            continue;
        uint64_t differ = (strip->words[i] >> 8 * apart ^ strip->words[i + apart]) & low_blocks;
        strip->words[i] ^= differ << 8 * apart;
        strip->words[i + apart] ^= differ;
    }
}

static ALWAYS_INLINE Strip read_tiles(const Grid *grid, const uint64_t *plane, Cell corner)
{
    Strip strip;
#pragma GCC unroll 8
    for (int32_t i = 0; i < TILE_SIDE; i++) {
        Cell first = {MIN(corner.row + i, grid->rows - 1), corner.col};
        strip.words[i] = plane_window(plane, grid_index(grid, first));
    }
    swap_blocks(&strip, 4, UINT64_C(0x00000000ffffffff));
    swap_blocks(&strip, 2, UINT64_C(0x0000ffff0000ffff));
    swap_blocks(&strip, 1, UINT64_C(0x00ff00ff00ff00ff));
    return strip;
}

static void keep_only(Tile *tile, uint64_t cells)
{
    tile->cells[CELL_OPEN] &= cells;
    tile->cells[CELL_WALL] &= cells;
}

// Writes up to a strip too many, over tiles that are written later.
static void lay_row(const Grid *grid, int32_t row, Tile *tiles)
{
    for (Cell corner = {row, 0}; corner.col < grid->cols; corner.col += 64, tiles += TILE_SIDE) {
        Strip walls = read_tiles(grid, grid->walls, corner);
#pragma GCC unroll 8
        for (size_t i = 0; i < TILE_SIDE; i++)
            tiles[i] = (Tile){{[CELL_OPEN] = ~walls.words[i], [CELL_WALL] = walls.words[i]}};
        if (!grid->solids)
            continue;
        Strip solids = read_tiles(grid, grid->solids, corner);
        for (size_t i = 0; i < TILE_SIDE; i++)
            keep_only(&tiles[i], ~solids.words[i]);
    }
}

static void lay_tiles(const Grid *grid, const Tiles *tiles)
{
    size_t across = tiles->stride - 2;
    unsigned spare_cols = -(unsigned)grid->cols % TILE_SIDE;
    unsigned spare_rows = -(unsigned)grid->rows % TILE_SIDE;

    Tile *line = tiles->tiles;
    memset(line, 0, tiles->stride * sizeof(Tile));
    for (int32_t row = 0; row < grid->rows; row += TILE_SIDE) {
        line += tiles->stride;
        lay_row(grid, row, line + 1);
        keep_only(&line[across], TILE_LEFT_EDGE * (0xffU >> spare_cols));
        line[0] = line[across + 1] = (Tile){{0}};
    }
    for (size_t col = 1; col <= across; col++)
        keep_only(&line[col], TILE_ALL >> 8 * spare_rows);
    memset(line + tiles->stride, 0, tiles->stride * sizeof(Tile));
}

static uint32_t tiles_along(int32_t cells)
{
    return (uint32_t)divide_up((size_t)cells, TILE_SIDE) + 2;
}

bool tiles_suit(const Grid *grid)
{
    return tiles_along(MAX(grid->rows, grid->cols)) < PLACE_ROW;
}

static Status build(Searcher *searcher)
{
    const Grid *grid = searcher->grid;
    uint32_t stride = tiles_along(grid->cols);
    uint32_t count = stride * tiles_along(grid->rows);
    TRY(meter_spend(searcher->meter, count));

    Tiles *tiles = ARENA_KEEP(searcher->arena, Tiles, 1);
    Tile *all = ARENA_KEEP(searcher->arena, Tile, count + TILE_SIDE);
    if (!tiles || !all)
        return STATUS_OUT_OF_MEMORY;
    *tiles = (Tiles){.tiles = all, .stride = stride, .count = count};
    lay_tiles(grid, tiles);
    searcher->tiles = tiles;
    return STATUS_OK;
}

Status tiles_prepare(Searcher *searcher, size_t note_words)
{
    if (!searcher->tiles)
        TRY(build(searcher));
    Tiles *tiles = searcher->tiles;
    if (tiles->note_words >= note_words)
        return STATUS_OK;

    size_t words = tiles->count * note_words;
    TRY(meter_spend(searcher->meter, words / 16));
    uint64_t *notes = ARENA_KEEP(searcher->arena, uint64_t, words);
    if (!notes)
        return STATUS_OUT_OF_MEMORY;
    tiles->notes = memset(notes, 0, words * sizeof *notes);
    tiles->note_words = note_words;
    return STATUS_OK;
}
