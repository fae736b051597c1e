// Where objects, which are placed in pixels, fall among a map's cells.
//
// All is worked out on the screen, as Tiled draws it, because offsets, rotations and the size of a
// tile object are in screen pixels even where the map is isometric.
#pragma once

#include "base/util.h"
#include "codec/formats/tiled/model.h"
#include "grid/hex.h"

// A cell in the map's own coordinates, which may lie far outside any grid.
typedef struct {
    int64_t row, col;
} MapCell;

// Both corners belong to it.
typedef struct {
    MapCell first, last;
} MapBox;

#define EMPTY_BOX ((MapBox){{INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN}})

static inline MapBox box_with(MapBox box, MapCell cell)
{
    return (MapBox){{MIN(box.first.row, cell.row), MIN(box.first.col, cell.col)},
                    {MAX(box.last.row, cell.row), MAX(box.last.col, cell.col)}};
}

static inline MapBox box_within(MapBox box, MapBox bounds)
{
    return (MapBox){{MAX(box.first.row, bounds.first.row), MAX(box.first.col, bounds.first.col)},
                    {MIN(box.last.row, bounds.last.row), MIN(box.last.col, bounds.last.col)}};
}

static inline bool box_is_empty(MapBox box)
{
    return box.first.row > box.last.row || box.first.col > box.last.col;
}

static inline bool box_holds(MapBox box, MapCell cell)
{
    return !box_is_empty(box_within((MapBox){cell, cell}, box));
}

typedef struct {
    Point tile_size; // at least 1 each way
    bool is_isometric;
    Hex hex;
    double hex_side;
} Geometry;

// A parallelogram on the screen: a corner, and the two sides that leave it.
typedef struct {
    Point corner, across, down;
} Outline;

Outline outline_of(const Geometry *geometry, const TiledObject *object);

MapCell cell_of_centre(const Geometry *geometry, const Outline *outline);

// A box round all the cells that the outline may cover.
MapBox box_round(const Geometry *geometry, const Outline *outline);

// Whether it holds the cell's centre. The two sides that leave its corner belong to it.
bool outline_covers(const Geometry *geometry, const Outline *outline, MapCell cell);
