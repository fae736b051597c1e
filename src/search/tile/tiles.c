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

static void lay_row(const Grid *grid, const Tiles *tiles, int32_t row)
{
    Tile *tile = tile_of(tiles, (Cell){row, 0});
    ptrdiff_t across = tiles->across;
    TilePlace place = {(uint16_t)(row / TILE_SIDE + 1), 1};
    Strip solids = {{0}};
    for (Cell corner = {row, 0}; corner.col < grid->cols; corner.col += 64) {
        Strip walls = read_tiles(grid, grid->walls, corner);
        if (grid->solids)
            solids = read_tiles(grid, grid->solids, corner);
        size_t count =
            MIN(divide_up((size_t)(grid->cols - corner.col), TILE_SIDE), (size_t)TILE_SIDE);
        for (size_t i = 0; i < count; i++, place.col++, tile = tile_after(tile, across)) {
            tile->cells[CELL_OPEN] = ~(walls.words[i] | solids.words[i]);
            tile->cells[CELL_WALL] = walls.words[i];
            tile->place = place;
        }
    }
}

// A row at a time, so that it is still in the cache after it has been cleared.
static void lay_tiles(const Grid *grid, const Tiles *tiles)
{
    uint64_t last_cols = TILE_LEFT_EDGE * (0xffU >> -(unsigned)grid->cols % TILE_SIDE);
    uint64_t last_rows = TILE_ALL >> 8 * (-(unsigned)grid->rows % TILE_SIDE);
    Tile *line = memset(tiles->first, 0, (size_t)tiles->down);
    for (int32_t row = 0; row < grid->rows; row += TILE_SIDE) {
        line = memset(tile_after(line, tiles->down), 0, (size_t)tiles->down);
        lay_row(grid, tiles, row);
        keep_only(tile_of(tiles, (Cell){row, grid->cols - 1}), last_cols);
    }
    memset(tile_after(line, tiles->down), 0, (size_t)tiles->down);
    for (int32_t col = 0; col < grid->cols; col += TILE_SIDE)
        keep_only(tile_of(tiles, (Cell){grid->rows - 1, col}), last_rows);
}

static size_t tiles_along(int32_t cells)
{
    return divide_up((size_t)cells, TILE_SIDE) + 2;
}

bool tiles_suit(const Grid *grid)
{
    return tiles_along(MAX(grid->rows, grid->cols)) <= UINT16_MAX;
}

Status tiles_prepare(Searcher *searcher, unsigned depth)
{
    if (searcher->tiles && searcher->tiles->depth >= depth)
        return STATUS_OK;
    const Grid *grid = searcher->grid;
    size_t size = sizeof(Tile) + depth * sizeof(uint64_t);
    size_t count = tiles_along(grid->rows) * tiles_along(grid->cols);
    TRY(meter_spend(searcher->meter, count));

    Tiles *tiles = ARENA_KEEP(searcher->arena, Tiles, 1);
    Tile *first = arena_keep(searcher->arena, count, size);
    if (!tiles || !first)
        return STATUS_OUT_OF_MEMORY;
    *tiles =
        (Tiles){first, (ptrdiff_t)size, (ptrdiff_t)(size * tiles_along(grid->cols)), count, depth};
    lay_tiles(grid, tiles);
    searcher->tiles = tiles;
    return STATUS_OK;
}
