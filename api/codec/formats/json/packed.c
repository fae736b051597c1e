// The packed form: base64 with one bit for each cell.
#include <stdio.h>

#include "codec/escape.h"
#include "codec/formats/json/forms.h"
#include "codec/read/json_scan.h"

enum { DIGIT_BITS = 6, IS_DIGIT = 1 << DIGIT_BITS, DIGITS_PER_WORD = 64 / DIGIT_BITS };

// A base64 digit's bits in reverse, since the first cell is its top bit and a plane's lowest.
#define DIGIT(n)                                                                            \
    (IS_DIGIT | ((n)&1) << 5 | ((n)&2) << 3 | ((n)&4) << 1 | ((n)&8) >> 1 | ((n)&16) >> 3 | \
     (n) >> 5)
#define DIGITS_2(n) DIGIT(n), DIGIT((n) + 1)
#define DIGITS_8(n) DIGITS_2(n), DIGITS_2((n) + 2), DIGITS_2((n) + 4), DIGITS_2((n) + 6)
#define DIGITS_26(n) DIGITS_8(n), DIGITS_8((n) + 8), DIGITS_8((n) + 16), DIGITS_2((n) + 24)

// Both alphabets: the standard one and the one for URLs.
static const uint8_t base64_digits[256] = {
    ['A'] = DIGITS_26(0), ['a'] = DIGITS_26(26), ['0'] = DIGITS_8(52), DIGITS_2(60),
    ['+'] = DIGIT(62),    ['-'] = DIGIT(62),     ['/'] = DIGIT(63),    ['_'] = DIGIT(63),
};

// The string's next base64 digit, or 0 if something else is next. Line breaks are passed over.
static uint64_t take_digit(const char **at, const char *end)
{
    uint32_t code_point;
    for (size_t length; (length = json_character(*at, end, &code_point)); *at += length) {
        if (code_point == '\n' || code_point == '\r')
            continue;
        uint8_t digit = code_point < COUNT_OF(base64_digits) ? base64_digits[code_point] : 0;
        *at += digit ? length : 0;
        return digit;
    }
    return 0;
}

// Takes a word's worth of digits if nothing else stands among them.
static bool take_plain_digits(const char **at, const char *end, uint64_t *bits)
{
    if (end - *at < DIGITS_PER_WORD)
        return false;
    uint64_t all = IS_DIGIT, word = 0;
#pragma GCC unroll 10
    for (size_t i = 0; i < DIGITS_PER_WORD; i++) {
        uint64_t digit = base64_digits[(uint8_t)(*at)[i]];
        all &= digit;
        word |= digit % IS_DIGIT << (i * DIGIT_BITS);
    }
    *bits = word;
    *at += all ? DIGITS_PER_WORD : 0;
    return all;
}

// Takes digits for up to a word of cells, and returns how many bits they gave.
static size_t take_bits(const char **at, const char *end, uint64_t *bits)
{
    if (take_plain_digits(at, end, bits))
        return (size_t)DIGITS_PER_WORD * DIGIT_BITS;
    uint64_t digit = take_digit(at, end);
    *bits = digit % IS_DIGIT;
    return digit ? DIGIT_BITS : 0;
}

static bool is_only_padding(const char *at, const char *end)
{
    uint32_t code_point;
    for (size_t length; (length = json_character(at, end, &code_point)); at += length) {
        if (code_point != '=' && code_point != '\n' && code_point != '\r')
            return false;
    }
    return at + 1 == end;
}

static bool refuse_bits(Reader *reader, const char *fault)
{
    return fail_at(reader->problem, PROBLEM_INVALID_GRID, "/grid/bits",
                   "The grid's \"bits\" %s. Send base64 of one bit a cell, row after row without "
                   "padding, the first cell in the top bit, as numpy.packbits(grid) gives.",
                   fault);
}

// For the rest of a word that holds a refused value.
__attribute__((cold)) static bool add_singly(Reader *reader, uint64_t bits, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!reader_repeat(reader, (CellValue)(bits >> i & 1), 1))
            return false;
    }
    return true;
}

static bool add_bits(Reader *reader, uint64_t bits, size_t count, const char *source)
{
    size_t first = builder_count(&reader->builder);
    Verdict verdict = builder_add_bits(&reader->builder, bits, count);
    if (verdict != VERDICT_OK)
        return add_singly(reader, bits >> (builder_count(&reader->builder) - first),
                          first + count - builder_count(&reader->builder));
    return reader_pay_if_due(reader, source);
}

bool read_json_packed(Reader *reader, Bytes json, size_t rows)
{
    if (*json.data != '"')
        return refuse_bits(reader, "is not a string");
    size_t cells = rows * reader->cols, bit_count = 0;
    if (!reader_begin(reader, LAYOUT_PACKED, json.data, MIN(cells, json.length * DIGIT_BITS)))
        return false;
    const char *at = json.data + 1, *end = bytes_end(json);
    uint64_t bits, spare_bits = 0;
    for (size_t count; (count = take_bits(&at, end, &bits)); bit_count += count) {
        size_t wanted = MIN(count, cells - builder_count(&reader->builder));
        spare_bits |= bits >> wanted;
        if (!add_bits(reader, bits, wanted, at))
            return false;
    }

    char fault[160];
    if (!is_only_padding(at, end))
        snprintf(fault, sizeof fault, "is not base64 at: %s", excerpt(bytes_between(at, end)).text);
    else if (bit_count / 8 != divide_up(cells, 8))
        snprintf(fault, sizeof fault, "holds %zu bytes, but %zu by %zu cells take %zu",
                 bit_count / 8, rows, reader->cols, divide_up(cells, 8));
    else if (spare_bits)
        snprintf(fault, sizeof fault, "has bits set after the last cell");
    else
        return reader_pay(reader, end);
    return refuse_bits(reader, fault);
}
