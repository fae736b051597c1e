// Eight bytes of text at once, in portable C. A test on bytes leaves its answer in the top bit
// of each.
#pragma once

#include <stdint.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "a word's first byte is its lowest");

#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (uint8_t)(value))

static inline uint64_t load_word(const char *text)
{
    uint64_t word;
    memcpy(&word, text, sizeof word);
    return word;
}

// Tests each byte for being below `limit`, which is at most 0x80.
static inline uint64_t bytes_below(uint64_t word, uint8_t limit)
{
    return ~(((word & EACH_BYTE(0x7f)) + EACH_BYTE(0x80 - limit)) | word) & EACH_BYTE(0x80);
}

static inline uint64_t bytes_matching(uint64_t word, char wanted)
{
    return bytes_below(word ^ EACH_BYTE(wanted), 1);
}

// The bytes that go on with a UTF-8 character.
static inline uint64_t continuation_bytes(uint64_t word)
{
    return word & ~word << 1 & EACH_BYTE(0x80);
}

// A test's eight answers as eight bits, the first byte's lowest.
static inline uint64_t gather_answers(uint64_t answers)
{
    return answers * UINT64_C(0x0002040810204081) >> 56;
}
