// A grid as the baselines see it: a byte for each cell. Every other form is made from this one.
#pragma once

#include <string.h>

#include "grid/grid.h"

typedef struct {
    const char *name;
    int32_t rows, cols;
    uint8_t *kinds; // CellKinds, row after row
    uint8_t *costs; // from 1 to MAP_MAX_COST, and 1 for a wall; NULL on plain ground
    Cell start, goal;
} Map;

enum { MAP_MAX_COST = 9 };

// All open, from the top left to the bottom right.
Map map_make(const char *name, int32_t rows, int32_t cols);
void map_free(Map *map);

static inline size_t map_cells(const Map *map)
{
    return (size_t)map->rows * (size_t)map->cols;
}

static inline bool map_contains(const Map *map, Cell cell)
{
    return cell.row >= 0 && cell.row < map->rows && cell.col >= 0 && cell.col < map->cols;
}

static inline size_t map_index(const Map *map, Cell cell)
{
    return (size_t)cell.row * (size_t)map->cols + (size_t)cell.col;
}

static inline Cell map_cell(const Map *map, size_t index)
{
    return (Cell){(int32_t)(index / (size_t)map->cols), (int32_t)(index % (size_t)map->cols)};
}

static inline CellKind map_kind(const Map *map, Cell cell)
{
    return (CellKind)map->kinds[map_index(map, cell)];
}

static inline bool map_has(const Map *map, CellKind kind)
{
    return memchr(map->kinds, (int)kind, map_cells(map));
}

static inline void map_set(Map *map, Cell cell, CellKind kind)
{
    map->kinds[map_index(map, cell)] = (uint8_t)kind;
}
