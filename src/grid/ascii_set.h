// A set of ASCII characters.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Start from {0}.
typedef struct {
    uint64_t bits[2];
} AsciiSet;

static inline void ascii_set_add(AsciiSet *set, char character)
{
    set->bits[character / 64] |= UINT64_C(1) << character % 64;
}

static inline bool ascii_set_has(AsciiSet set, char character)
{
    return set.bits[character / 64] >> character % 64 & 1;
}
