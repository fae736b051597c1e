// A position as a request gives it: a cell, or the cells that something is found in.
#pragma once

#include "codec/request/value.h"

typedef enum {
    COORDS_ROW_COL,
    COORDS_XY,
} Coords;

// The keys of a position that is an object, in the order of each Coords.
extern const char *const pair_keys[2][2];

typedef enum {
    POSITION_CELL,
    POSITION_VALUE,  // every cell of a value
    POSITION_NAME,   // the cells of a map file's objects of a name
    POSITION_BORDER, // every open cell on the grid's edge
} PositionKind;

typedef struct {
    PositionKind kind;
    uint32_t sought; // of a value: its place among the legend's sought values
    union {
        Cell cell; // a coordinate past 32 bits is INT32_MIN or INT32_MAX
        CellValue value;
        const char *name;
    };
} Position;

// Reads a request's positions, and notes what it will take to find them.
typedef struct {
    Coords coords;
    Arena *arena;
    size_t value_count;
    bool has_border;
    bool refuses_values; // the grid has been read, and its values are gone
} PositionReader;

// Reads a position from a value that is present. A name is kept in the arena.
bool position_read(PositionReader *reader, const Value *value, Position *position);

// Whether the text is border, value:A or name:Spawn, and so no pair, whatever commas it holds.
bool position_is_spelt(Bytes text);
