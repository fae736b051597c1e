#include "search/terrain/spread/ground_map.h"

#include <string.h>

#include "search/terrain/wide.h"

// Past these, a search that skips useless labels is the better one.
enum {
    MAX_LAYERS = 16,
    MAX_LAYERED_SPOTS = 1 << 24,
};

static size_t layer_size(const Grid *grid)
{
    return ((size_t)grid->rows + 2) * ((size_t)grid->cols + 1);
}

bool ground_map_fits(const Grid *grid, uint64_t layer_count)
{
    return layer_count == 1 || (layer_count <= MAX_LAYERS &&
                                layer_count << bit_width(layer_size(grid)) <= MAX_LAYERED_SPOTS);
}

static void fill_row(uint8_t *restrict spots, const Grid *grid, int32_t row)
{
    size_t first = grid_index(grid, (Cell){row, 0});
    size_t cols = (size_t)grid->cols;
    const uint32_t *ground_of = grid->ground_of + first;
    for (size_t col = 0; col < cols; col++)
        spots[col] = (uint8_t)(ground_of[col] + 1);
    for (size_t col = 0; grid->solids && col < cols; col++)
        spots[col] = plane_has(grid->solids, first + col) ? CLOSED : spots[col];
}

Status ground_map_provide(GroundMap *map, const Searcher *searcher, size_t layer_count)
{
    if (layer_count <= map->layer_count)
        return STATUS_OK;
    const Grid *grid = searcher->grid;
    // Doubling bounds what a batch of ever larger budgets leaves behind.
    GroundMap grown = {.stride = (uint32_t)grid->cols + 1,
                       .layer_bits = bit_width(layer_size(grid)),
                       .layer_size = layer_size(grid),
                       .layer_count = MAX(layer_count, MIN(2 * map->layer_count, MAX_LAYERS))};
    size_t size = ground_map_size(&grown, grown.layer_count);
    TRY(meter_spend(searcher->meter, grid_cells(grid) / 4 + size / 32));
    grown.grounds = ARENA_KEEP(searcher->arena, uint8_t, size);
    if (!grown.grounds)
        return STATUS_OUT_OF_MEMORY;

    memset(grown.grounds, CLOSED, layer_size(grid));
    for (int32_t row = 0; row < grid->rows; row++)
        fill_row(grown.grounds + spot_of(&grown, (Cell){row, 0}), grid, row);
    for (size_t layer = 1; layer < grown.layer_count; layer++)
        memcpy(grown.grounds + (layer << grown.layer_bits), grown.grounds, layer_size(grid));
    *map = grown;
    return STATUS_OK;
}
