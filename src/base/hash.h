// FNV-1a: a hash that is the same on every machine. It is no defence against chosen collisions.
#pragma once

#include <stdint.h>

#include "base/bytes.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)

// Adds bytes to a hash, which is HASH_START at first.
static inline uint64_t hash_bytes(uint64_t hash, Bytes bytes)
{
    for (size_t i = 0; i < bytes.length; i++)
        hash = (hash ^ (uint8_t)bytes.data[i]) * UINT64_C(0x100000001b3);
    return hash;
}
