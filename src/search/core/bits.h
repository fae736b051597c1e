// Turns sets of bits into bytes, without a branch.
#pragma once

#include <stdint.h>
#include <string.h>

typedef uint8_t Bytes16 __attribute__((vector_size(16)));

// `value` in each byte whose bit is set, of the low 16.
static inline Bytes16 bytes_where(uint64_t bits, uint8_t value)
{
    typedef uint64_t Words2 __attribute__((vector_size(16)));
    const uint64_t every_byte = UINT64_C(0x0101010101010101);
    const Bytes16 own_bit = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    Words2 copies = {(bits & 0xff) * every_byte, (bits >> 8 & 0xff) * every_byte};
    return (Bytes16)(((Bytes16)copies & own_bit) == own_bit) & value;
}

// Writes the places of a byte's set bits, lowest first, and returns how many there are. It may
// write to all of eight places.
static inline unsigned list_bits(unsigned byte, uint8_t *places)
{
    static const uint32_t in_nibble[16] = {0,     0,       1,       0x100,    2,     0x200,
                                           0x201, 0x20100, 3,       0x300,    0x301, 0x30100,
                                           0x302, 0x30200, 0x30201, 0x3020100};
    static const uint8_t counts[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    uint32_t high = in_nibble[byte / 16] + 0x04040404;
    memcpy(places, &in_nibble[byte % 16], sizeof high);
    memcpy(places + counts[byte % 16], &high, sizeof high);
    return counts[byte % 16] + counts[byte / 16];
}
