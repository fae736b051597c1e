#include "codec/write/number.h"

enum {
    COST_DIGITS = 9
};

Numeral numerals[1 + NUMERAL_LIMIT];

void numerals_init(void)
{
    Numeral *of = numerals + 1;
    of[-1] = (Numeral){{'-', '1'}, 2};
    for (int number = 0; number < NUMERAL_LIMIT; number++) {
        Numeral numeral = number < 10 ? (Numeral){0} : of[number / 10];
        numeral.text[numeral.length++] = (char)('0' + number % 10);
        of[number] = numeral;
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

// A point and nine decimals, less the zeros at their end; at least one is not zero.
static char *put_billionths(char *at, uint32_t billionths)
{
    *at++ = '.';
    *at++ = (char)('0' + billionths / (NUMERAL_LIMIT * NUMERAL_LIMIT));
    at = put_padded(at, billionths / NUMERAL_LIMIT % NUMERAL_LIMIT);
    at = put_padded(at, billionths % NUMERAL_LIMIT);
    while (at[-1] == '0')
        at--;
    return at;
}

char *put_cost(char *at, double cost)
{
    static const uint32_t ten_to[COST_DIGITS + 1] = {
        1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000, 1000000000};
    int64_t whole = (int64_t)cost;
    char *end = put_whole(at, whole);
    if ((double)whole == cost)
        return end;

    size_t digits = whole ? MIN((size_t)(end - at), COST_DIGITS) : 0;
    uint32_t one = ten_to[COST_DIGITS - digits];
    uint32_t fraction = (uint32_t)((cost - (double)whole) * 2 * one + 1) / 2;
    if (fraction == one)
        return put_whole(at, whole + 1);
    return fraction ? put_billionths(end, fraction * ten_to[digits]) : end;
}
