#include "search/solvers/hadlock/tiles/tiles.h"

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

// The cells of a tile that are on the grid.
static uint64_t cells_inside(const Tiles *tiles, TilePlace place)
{
    if (!place.row || !place.col || place.row == tiles->last.row || place.col == tiles->last.col)
        return 0;
    uint64_t cells = TILE_ALL;
    if (place.col + 1 == tiles->last.col)
        cells = TILE_LEFT_EDGE * (0xffU >> -(unsigned)tiles->grid->cols % TILE_SIDE);
    if (place.row + 1 == tiles->last.row)
        cells &= TILE_ALL >> 8 * (-(unsigned)tiles->grid->rows % TILE_SIDE);
    return cells;
}

// Strips are aligned with the grid, so the first in a row holds just the border.
static size_t strip_of(size_t col)
{
    return divide_up(col, TILE_SIDE);
}

static NEVER_INLINE void lay_strip(const Tiles *tiles, size_t row, size_t strip)
{
    TilePlace place = {(uint16_t)row, (uint16_t)(strip ? (strip - 1) * TILE_SIDE + 1 : 0)};
    size_t end = MIN(strip * TILE_SIDE, tiles->last.col) + 1;
    const Grid *grid = tiles->grid;
    Strip walls = {{0}}, solids = {{0}};
    if (cells_inside(tiles, place)) {
        Cell corner = cell_in_tile(place, 0);
        walls = read_tiles(grid, grid->walls, corner);
        if (grid->solids)
            solids = read_tiles(grid, grid->solids, corner);
    }
    bool at_edge = cells_inside(tiles, (TilePlace){place.row, (uint16_t)(end - 1)}) != TILE_ALL;
    Tile *tile = tile_at(tiles, place);
    ptrdiff_t across = tiles->across;
    unsigned depth = tiles->depth;
    for (size_t i = 0; place.col < end; i++, place.col++, tile = tile_after(tile, across)) {
        uint64_t inside = at_edge ? cells_inside(tiles, place) : TILE_ALL;
        tile->cells[CELL_OPEN] = inside & ~(walls.words[i] | solids.words[i]);
        tile->cells[CELL_WALL] = inside & walls.words[i];
        tile->place = place;
        tile->at_fringe = true;
        tile->pending = 0;
        tile_forget(tile, depth);
    }
}

static void need_tile(Tiles *tiles, size_t row, size_t col)
{
    bool *laid = &tiles->laid[row * tiles->strips_across + strip_of(col)];
    if (!*laid)
        lay_strip(tiles, row, strip_of(col));
    *laid = true;
}

// The tile's own strip holds its left neighbour or its right one, so it is laid with them.
void tiles_lay_around(Tiles *tiles, TilePlace place)
{
    need_tile(tiles, place.row - 1U, place.col);
    need_tile(tiles, place.row + 1U, place.col);
    need_tile(tiles, place.row, place.col - 1U);
    need_tile(tiles, place.row, place.col + 1U);
    tile_at(tiles, place)->at_fringe = false;
}

static size_t tiles_along(int32_t cells)
{
    return divide_up((size_t)cells, TILE_SIDE) + 2;
}

Status tiles_prepare(Searcher *searcher, unsigned depth)
{
    if (searcher->layouts.tiles && searcher->layouts.tiles->depth >= depth)
        return STATUS_OK;
    const Grid *grid = searcher->grid;
    size_t size = sizeof(Tile) + depth * sizeof(uint64_t);
    size_t down = tiles_along(grid->rows), across = tiles_along(grid->cols);
    size_t strips_across = strip_of(across - 1) + 1, strips = down * strips_across;
    if (MAX(down, across) > UINT16_MAX)
        return STATUS_GAVE_UP;
    TRY(meter_spend(searcher->meter, strips / 16));

    Tiles *tiles = ARENA_KEEP(searcher->arena, Tiles, 1);
    bool *laid = ARENA_KEEP(searcher->arena, bool, strips);
    Tile *first = arena_keep(searcher->arena, down * across, size);
    if (!tiles || !laid || !first)
        return STATUS_OUT_OF_MEMORY;
    *tiles = (Tiles){
        .first = first,
        .across = (ptrdiff_t)size,
        .down = (ptrdiff_t)(size * across),
        .count = down * across,
        .depth = depth,
        .grid = grid,
        .last = {(uint16_t)(down - 1), (uint16_t)(across - 1)},
        .laid = memset(laid, 0, strips),
        .strips_across = strips_across,
    };
    searcher->layouts.tiles = tiles;
    return STATUS_OK;
}
