// The line "N M" or "N M K" that begins judge input. A lone "N" stands for "N N".
#pragma once

#include <stdint.h>

#include "base/bytes.h"

typedef struct {
    Bytes line;
    uint64_t numbers[3]; // N, M and K
    size_t count;
} SizeLine;

bool parse_size_line(Bytes line, SizeLine *size);

// Whether it is the size of such a grid, in either order.
bool size_fits(const SizeLine *size, size_t rows, size_t cols);
