// Decimal numbers, read exactly and without the C library's locale: 1, 1.0 and 1.000e+00 must be
// the same value, and 0.1 the same cost, on every machine.
#pragma once

#include <stdint.h>

#include "base/bytes.h"
#include "grid/legend.h"

// digits × 10^exponent, where `digits` does not end in a zero.
typedef struct {
    uint64_t digits;
    int64_t exponent;
    int length; // of `digits`; 0 for zero
    bool negative;
} Decimal;

static inline bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

// Reads a number in JSON's grammar. Returns its end, or NULL if there is none at `at`.
const char *decimal_scan(const char *at, const char *end, Decimal *number);

// Reads all of `text`, which may also begin with a plus sign.
bool decimal_parse(Bytes text, Decimal *number);

// Converts a number that is whole and not negative; false for any other. A large one becomes
// UINT64_MAX.
bool decimal_to_count(Decimal number, uint64_t *count);

// The number as a 32-bit integer if it is one, and as an amount otherwise.
CellValue decimal_to_value(Decimal number);
