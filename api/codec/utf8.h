// Strict UTF-8: no overlong forms, no surrogates, nothing past U+10FFFF.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { UTF8_MAX_LENGTH = 4 };

static inline bool is_surrogate(uint32_t unit)
{
    return unit >= 0xd800 && unit <= 0xdfff;
}

// The character that two UTF-16 units stand for; false if they are not a pair.
static inline bool join_surrogates(uint32_t high, uint32_t low, uint32_t *code_point)
{
    *code_point = 0x10000 + ((high & 0x3ff) << 10 | (low & 0x3ff));
    return high >> 10 == 0xd800 >> 10 && low >> 10 == 0xdc00 >> 10;
}

// Decodes the character at `at`, which is before `end`. Returns its length, or 0 if it is not
// valid.
static inline size_t utf8_decode(const char *at, const char *end, uint32_t *code_point)
{
    static const uint32_t smallest[] = {[2] = 0x80, [3] = 0x800, [4] = 0x10000};
    uint8_t lead = (uint8_t)*at;
    if (lead < 0x80) {
        *code_point = lead;
        return 1;
    }
    size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : 2;
    if (lead < 0xc0 || lead > 0xf4 || (size_t)(end - at) < length)
        return 0;

    uint32_t value = lead & (0x7fU >> length);
    for (size_t i = 1; i < length; i++) {
        if (((uint8_t)at[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | ((uint8_t)at[i] & 0x3f);
    }
    if (value < smallest[length] || value > 0x10ffff || is_surrogate(value))
        return 0;
    *code_point = value;
    return length;
}

// Encodes a character, and returns the number of bytes written.
size_t utf8_encode(uint32_t code_point, char out[UTF8_MAX_LENGTH]);
