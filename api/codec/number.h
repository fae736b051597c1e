// Numbers as text, four digits to a table look-up.
//
// Each function returns the end of the number, and may overwrite up to NUMBER_ROOM bytes.
#pragma once

#include <stdint.h>
#include <string.h>

#include "base/util.h"

enum {
    NUMBER_ROOM = 32,
    NUMERAL_LIMIT = 10000,
};

typedef struct {
    char text[4];
    uint32_t length;
} Numeral;

// Of -1 to 9999. With -1 in the table, a field's unreachable cells need no branch.
extern Numeral numerals[1 + NUMERAL_LIMIT];

// Fills the table. Call it once, before any thread starts.
void numerals_init(void);

static inline char *put_numeral(char *at, int64_t number)
{
    Numeral numeral = numerals[number + 1];
    memcpy(at, numeral.text, sizeof numeral.text);
    return at + numeral.length;
}

// Writes a number below 10,000 as exactly four digits.
static inline char *put_padded(char *at, uint32_t number)
{
    static const char zeros[] = {'0', '0', '0', '0'};
    memcpy(at, zeros, sizeof zeros);
    return put_numeral(at + sizeof zeros - numerals[number + 1].length, number);
}

char *put_huge(char *at, uint64_t number);

// Writes a whole number from -1 up.
static inline char *put_whole(char *at, int64_t number)
{
    if (LIKELY(number < NUMERAL_LIMIT))
        return put_numeral(at, number);
    if (UNLIKELY(number >= (int64_t)NUMERAL_LIMIT * NUMERAL_LIMIT))
        return put_huge(at, (uint64_t)number);
    at = put_numeral(at, (uint32_t)number / NUMERAL_LIMIT);
    return put_padded(at, (uint32_t)number % NUMERAL_LIMIT);
}

// Writes a cost, or -1. Nine significant digits are a hundred times finer than costs are promised
// to be, and stop short of the digits that fixed point has rounded. Whole digits are never dropped.
char *put_cost(char *at, double cost);

// The most that put_cost may take off a cost of this size.
double cost_rounding(double cost);
