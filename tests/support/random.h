// Seeded random numbers (SplitMix64): the same on every machine.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/util.h"

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    uint64_t mixed = random->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

// From `low` to `high`, both included.
static inline int32_t random_between(Random *random, int32_t low, int32_t high)
{
    return low + (int32_t)(random_next(random) % (uint64_t)(high - low + 1));
}

static inline bool random_percent(Random *random, int32_t percent)
{
    return random_between(random, 0, 99) < percent;
}

// Any element of an array.
#define PICK(random, choices) (choices)[random_next(random) % COUNT_OF(choices)]
