// Costs in 128 bits, where no sum of them can overflow.
#pragma once

#include <stdint.h>

__extension__ typedef unsigned __int128 Wide;

static inline unsigned bit_width(Wide value)
{
    uint64_t high = (uint64_t)(value >> 64);
    if (high)
        return 128 - (unsigned)__builtin_clzll(high);
    return value ? 64 - (unsigned)__builtin_clzll((uint64_t)value) : 0;
}
