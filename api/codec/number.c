#include "codec/number.h"

enum { COST_DIGITS = 9 };

static const uint32_t ten_to[COST_DIGITS + 1] = {1,      10,      100,      1000,      10000,
                                                 100000, 1000000, 10000000, 100000000, 1000000000};

Numeral numerals[1 + NUMERAL_LIMIT];

// Four decimals, with zeros in front. The length leaves out the zeros at their end.
static Numeral decimals[NUMERAL_LIMIT];

static Numeral decimals_of(uint32_t number)
{
    char text[NUMBER_ROOM];
    Numeral numeral = {.length = (uint32_t)(put_padded(text, number) - text)};
    memcpy(numeral.text, text, sizeof numeral.text);
    while (numeral.length && text[numeral.length - 1] == '0')
        numeral.length--;
    return numeral;
}

void numerals_init(void)
{
    Numeral *of = numerals + 1;
    of[-1] = (Numeral){{'-', '1'}, 2};
    for (int number = 0; number < NUMERAL_LIMIT; number++) {
        Numeral numeral = number < 10 ? (Numeral){0} : of[number / 10];
        numeral.text[numeral.length++] = (char)('0' + number % 10);
        of[number] = numeral;
        decimals[number] = decimals_of((uint32_t)number);
    }
}

char *put_huge(char *at, uint64_t number)
{
    uint32_t groups[4];
    size_t count = 0;
    for (; number >= NUMERAL_LIMIT; number /= NUMERAL_LIMIT)
        groups[count++] = (uint32_t)(number % NUMERAL_LIMIT);
    at = put_numeral(at, (int64_t)number);
    while (count)
        at = put_padded(at, groups[--count]);
    return at;
}

// Eight decimals, less the zeros at their end.
static inline char *put_decimals(char *at, uint32_t fraction)
{
    const Numeral *first = &decimals[fraction / NUMERAL_LIMIT];
    const Numeral *second = &decimals[fraction % NUMERAL_LIMIT];
    memcpy(at, first->text, 4);
    memcpy(at + 4, second->text, 4);
    return at + MAX(first->length, (second->length != 0) * 4U + second->length);
}

// How many of a cost's digits come before its point. Measuring the text instead would make each
// number of a field wait for the one before.
static inline size_t count_whole_digits(int64_t whole)
{
    if (LIKELY(whole < NUMERAL_LIMIT))
        return numerals[whole + 1].length - (whole == 0);
    size_t digits = 0;
    while (digits < COST_DIGITS && whole >= ten_to[digits])
        digits++;
    return digits;
}

char *put_cost(char *at, double cost)
{
    int64_t whole = (int64_t)cost;
    char *end = put_whole(at, whole);
    if ((double)whole == cost)
        return end;

    size_t digits = count_whole_digits(whole);
    uint32_t one = ten_to[COST_DIGITS - digits];
    uint32_t fraction = (uint32_t)((cost - (double)whole) * 2 * one + 1) / 2;
    if (fraction == one)
        return put_whole(at, whole + 1);
    if (fraction == 0)
        return end;
    *end++ = '.';
    if (LIKELY(digits))
        return put_decimals(end, fraction * ten_to[digits - 1]);
    *end++ = (char)('0' + fraction / ten_to[8]);
    return put_decimals(end, fraction % ten_to[8]);
}

double cost_rounding(double cost)
{
    return 0.5 / ten_to[COST_DIGITS - count_whole_digits((int64_t)MIN(cost, ten_to[COST_DIGITS]))];
}
