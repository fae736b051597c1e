// What a reader records about a grid that it refuses. formats/advice.c makes suggestions of it.
#pragma once

#include "grid/ascii_set.h"
#include "grid/legend.h"

enum { MOST_WAYS = 2, MOST_UNKNOWN = 8 };

// An option that might settle a refusal. It is suggested only once it has been tried.
typedef struct {
    const char *field, *value;
    const char *means; // completes "If ..."
} Way;

// Two sensible readings of one line.
typedef struct {
    const char *text; // completes "Line N ..."
    Way ways[MOST_WAYS];
} Doubt;

// The values of a grid that its legend refuses.
typedef struct {
    CellValue values[MOST_UNKNOWN]; // in order of appearance
    size_t cells[MOST_UNKNOWN];     // how many have each
    size_t count;
    bool has_more;
    bool has_nameless; // a fraction or an invisible character, which no legend should list
    bool is_whole;     // the count reached the end of the grid
    bool is_dead_end;  // it stopped at a fault that no option settles
    bool needs_header; // lines were skipped unasked, which a new legend might accept as rows
    AsciiSet known;    // of the values that it accepts
} Census;
