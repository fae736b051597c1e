// The fields that say how the unit moves, as they are given: before there is a grid to apply to.
#pragma once

#include "codec/request/given.h"
#include "codec/request/position.h"
#include "grid/unit.h"
#include "search/core/query.h"

typedef struct {
    Position ends[2]; // from, to
    uint64_t cost;
    bool both_ways;
} GivenLink;

// The keys of a link's ends.
extern const char *const link_end_names[2];

typedef struct {
    CellValue value;
    MoveSet exits;
    uint32_t sought; // its place among the legend's sought values
} OneWay;

typedef struct {
    Movement movement; // but for its links
    Unit unit;
    GivenLink *links;
    size_t link_count;
    OneWay *one_ways;
    size_t one_way_count;
    FieldSet neutral; // the fields whose values change nothing, such as size 1
} GivenMovement;

// Reads and checks those fields. The lists are kept in the reader's arena.
bool movement_read(const Given *given, PositionReader *reader, GivenMovement *movement);
