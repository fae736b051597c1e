// The generated grids. A family and a variant give the same grid on every machine.
#pragma once

#include "../harness/setup.h"
#include "map.h"

typedef enum {
    FAMILY_OPEN,
    FAMILY_RANDOM_20,
    FAMILY_RANDOM_30,
    FAMILY_RANDOM_35,
    FAMILY_SEALED,
    FAMILY_MAZE,
    FAMILY_SNAKE_ROWS,
    FAMILY_SNAKE_COLS,
    COMMON_FAMILIES, // the rest serve one table each

    FAMILY_RANDOM_50 = COMMON_FAMILIES,
    FAMILY_SNAKE_FIELD,
    FAMILY_SNAKE_FIELD_FAR,
    FAMILY_COSTS,
    FAMILY_COSTS_20,
} Family;

enum { FAMILY_MIN_SIZE = 32 };

// The same with about `cells` times as many cells.
Variant variant_scaled(Variant variant, double cells);

const char *family_name(Family family);
Map family_generate(Family family, Variant variant);

// Runs the statement that follows for each common family that the command line selects.
#define FOR_EACH_FAMILY(family)                                     \
    for (Family family = 0; (family) < COMMON_FAMILIES; (family)++) \
        if (setup_selects(family_name(family)))
