// Reads a grid in any form that users keep one in.
#pragma once

#include "codec/read/body.h"
#include "grid/grid.h"
#include "grid/legend.h"

typedef enum {
    INPUT_AUTO,
    INPUT_JUDGE,
    INPUT_CHARS,
    INPUT_VALUES,
    INPUT_MAP,
} InputForm;

typedef enum {
    HEADER_AUTO,
    HEADER_PRESENT,
    HEADER_ABSENT,
} HeaderChoice;

typedef struct {
    LegendFields legend;
    InputForm input;
    HeaderChoice header;
    size_t max_cells;
} ReadOptions;

typedef struct {
    Grid grid;
    CellList starts; // the S markers, in reading order
    CellList goals;  // the G and E markers
    bool has_max_breaks;
    uint64_t max_breaks; // the default that the file gives: a size line's K, or 0 for a .map
    bool is_map;
} Reading;

// The reading is kept in the arena, and does not point into the body.
bool read_grid(const Body *body, const ReadOptions *options, Arena *arena, Meter *meter,
               Reading *reading, Problem *problem);
