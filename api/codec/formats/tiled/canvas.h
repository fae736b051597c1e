// Paints all of a Tiled map's layers, from the bottom up, on one rectangle of cells.
#pragma once

#include "codec/formats/tiled/geometry.h"
#include "codec/formats/tiled/load.h"

typedef uint8_t Marks;

enum {
    MARK_TILE = 1,  // some layer has a tile here
    MARK_WALL = 2,  // by a chosen layer, or by a tile's property if the request names no layer
    MARK_SHAPE = 4, // by a tile's collision shape, likewise
};

// Among `ids`, a cell under a rectangle.
#define NO_TILE_ID UINT32_MAX

typedef struct {
    Reader *reader;
    const TiledMap *map;
    Geometry geometry;

    MapBox box; // the grid, in the map's own cells
    size_t rows, cols;
    uint64_t allowance; // of cells that may yet be painted

    // For each cell, in the arena's scratch.
    Marks *marks;
    uint32_t *ids; // the topmost tile of the layers that the request names, or else of all
} Canvas;

// Finds the box, and refuses sizes past the limits. It needs the first three members.
bool canvas_measure(Canvas *canvas);

// Fills `marks`, and `ids` too if they are wanted.
bool canvas_paint(Canvas *canvas, bool wants_ids);
