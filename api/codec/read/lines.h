// Lines of text, which may end in LF, CRLF or CR, or in the CRCRLF of a file converted twice.
#pragma once

#include <stdint.h>

#include "base/bytes.h"

#define DIGITS "0123456789"

enum { SAMPLED_ROWS = 4096 };

// Both count from 1, and a column is a character.
typedef struct {
    size_t line;
    size_t column;
} TextPlace;

// The line and column of `at`. It reads all that comes before, so it is only for messages.
TextPlace place_in(Bytes text, const char *at);

static inline bool is_blank(char character)
{
    return character == ' ' || character == '\t';
}

static inline bool is_line_end(char character)
{
    return character == '\n' || character == '\r';
}

static inline const char *skip_blanks(const char *at, const char *end)
{
    while (at < end && is_blank(*at))
        at++;
    return at;
}

static inline Bytes trim_end(Bytes text)
{
    while (text.length && is_blank(text.data[text.length - 1]))
        text.length--;
    return text;
}

static inline Bytes trim(Bytes text)
{
    return trim_end(bytes_between(skip_blanks(text.data, bytes_end(text)), bytes_end(text)));
}

static inline bool contains(Bytes text, char character)
{
    return memchr(text.data, character, text.length) != NULL;
}

// Whether every byte of the text is one of `characters`.
bool holds_only(Bytes text, const char *characters);

// Takes the first character off `rest`, which is not empty. A stray byte becomes U+FFFD.
uint32_t take_code_point(Bytes *rest);

Bytes without_byte_order_mark(Bytes text);

size_t count_characters(Bytes text);

// Takes the first line off `rest`, and returns it without its end.
Bytes take_line(Bytes *rest);

// The same, passing over lines that hold only blanks. The result is empty if there is no other.
Bytes take_filled_line(Bytes *rest);

static inline Bytes first_filled_line(Bytes text)
{
    return take_filled_line(&text);
}

size_t count_filled_lines(Bytes text);

// Whether there are rows, and the first SAMPLED_ROWS all pass, each without its trailing blanks.
bool every_row(Bytes rows, bool (*holds)(Bytes row));
