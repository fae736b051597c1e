#include "codec/read/decimal.h"

#include "base/util.h"

enum {
    MOST_DIGITS = 18,
    COST_DECIMALS = 9,
    HUGE_EXPONENT = 1000000000 // more than a body has digits to make up for
};

_Static_assert(COST_ONE == 1000000000, "COST_DECIMALS follows COST_ONE");

// Up to 10^MOST_DIGITS.
static uint64_t power_of_ten(int64_t exponent)
{
    static const uint64_t thousands[] = {
        1, 1000, 1000000, 1000000000, 1000000000000, 1000000000000000, 1000000000000000000};
    static const uint64_t units[] = {1, 10, 100};
    return thousands[exponent / 3] * units[exponent % 3];
}

// Appends a run of digits to a whole number. Once `digits` is full the exponent counts the rest,
// and any but a zero makes it odd, so that the number is not taken for a rounder one.
static ALWAYS_INLINE const char *scan_digits(const char *at, const char *end, Decimal *number)
{
    for (; at < end && is_digit(*at) && number->length < MOST_DIGITS; at++) {
        number->digits = number->digits * 10 + (uint64_t)(*at - '0');
        number->length += number->digits > 0;
    }
    for (; at < end && is_digit(*at); at++) {
        number->digits |= *at != '0';
        number->exponent++;
    }
    return at;
}

static void drop_zeros(Decimal *number)
{
    for (; number->digits && number->digits % 10 == 0; number->digits /= 10) {
        number->length--;
        number->exponent++;
    }
}

static const char *scan_exponent(const char *at, const char *end, int64_t *exponent)
{
    bool negative = at < end && *at == '-';
    at += at < end && (*at == '-' || *at == '+');
    const char *first = at;
    int64_t size = 0;
    for (; at < end && is_digit(*at); at++)
        size = MIN(size * 10 + (*at - '0'), HUGE_EXPONENT);
    *exponent = negative ? -size : size;
    return at > first ? at : NULL;
}

const char *decimal_scan(const char *at, const char *end, Decimal *number)
{
    Decimal read = {.negative = at < end && *at == '-'};
    const char *first = at + read.negative;
    at = scan_digits(first, end, &read);
    if (at == first || (*first == '0' && at - first > 1))
        return NULL;
    if (at < end && *at == '.') {
        first = at + 1;
        at = scan_digits(first, end, &read);
        if (at == first)
            return NULL;
        read.exponent -= at - first;
    }
    int64_t exponent = 0;
    if (at < end && (*at == 'e' || *at == 'E'))
        at = scan_exponent(at + 1, end, &exponent);
    read.exponent = read.length ? read.exponent + exponent : 0;
    drop_zeros(&read);
    *number = read;
    return at;
}

bool decimal_parse(Bytes text, Decimal *number)
{
    bool plus = text.length > 1 && text.data[0] == '+' && is_digit(text.data[1]);
    return text.length &&
           decimal_scan(text.data + plus, bytes_end(text), number) == bytes_end(text);
}

bool decimal_to_count(Decimal number, uint64_t *count)
{
    if (number.exponent < 0 || (number.negative && number.digits))
        return false;
    bool fits = number.length + number.exponent <= MOST_DIGITS;
    *count = fits ? number.digits * power_of_ten(number.exponent) : UINT64_MAX;
    return true;
}

// A positive number in fixed point, rounded; never 0, and out of range if it was.
static uint64_t to_cost(Decimal number)
{
    int64_t shift = number.exponent + COST_DECIMALS;
    if (number.length + shift > MOST_DIGITS)
        return COST_MAX + 1;
    if (number.length + shift <= 0)
        return 1;
    if (shift >= 0)
        return number.digits * power_of_ten(shift);
    uint64_t divisor = power_of_ten(-shift);
    return (number.digits + divisor / 2) / divisor;
}

CellValue decimal_to_value(Decimal number)
{
    if (number.exponent >= 0 && number.length + number.exponent <= MOST_DIGITS) {
        int64_t size = (int64_t)(number.digits * power_of_ten(number.exponent));
        if (size <= (number.negative ? -(int64_t)INT32_MIN : UINT32_MAX))
            return number.negative ? -size : size;
    }
    return VALUE_AMOUNT + (number.negative ? 0 : (CellValue)to_cost(number));
}
