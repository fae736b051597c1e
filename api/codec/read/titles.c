// A title is made of words that are not cells, and stands above rows of numbers. Skipping a row
// would be a silent misread, so a line that may be a damaged row is left for its reader to refuse.
#include "codec/read/titles.h"

#include "base/util.h"
#include "codec/read/decimal.h"
#include "codec/read/fields.h"
#include "codec/read/guess.h"
#include "codec/utf8.h"

enum { MOST_TITLE_LINES = 16, SHORTEST_WORD = 4 };

// Letters of any script, as against box drawing, shapes and emoji.
static bool is_letter(uint32_t code_point)
{
    if (code_point < 0x80)
        return (code_point | 0x20) >= 'a' && (code_point | 0x20) <= 'z';
    return (code_point >= 0xc0 && code_point < 0x2000) ||
           (code_point >= 0x3040 && code_point < 0xd800);
}

// How many different letters the text has that are not cells, counting no further than two.
static int count_foreign_letters(const Legend *legend, Bytes text)
{
    uint32_t seen = 0;
    for (const char *at = text.data, *end = bytes_end(text); at < end;) {
        uint32_t code_point = (uint8_t)*at; // taken for Latin-1 if it is not UTF-8
        size_t length = utf8_decode(at, end, &code_point);
        at += MAX(length, 1);
        if (!is_letter(code_point) || code_point == seen || code_point == 'S' ||
            code_point == 'G' || code_point == 'E' ||
            legend_names(legend, value_of_character(code_point)))
            continue;
        if (seen)
            return 2;
        seen = code_point;
    }
    return seen != 0;
}

// Above rows of digits, a row with a stray letter or two must not pass for a title.
static bool is_title_of_chars(const Legend *legend, Bytes line, Bytes row)
{
    line = trim(line);
    size_t digits = 0;
    for (size_t i = 0; i < line.length; i++)
        digits += is_digit(line.data[i]);
    size_t length = count_characters(line);
    bool has_room_for_word = length - digits >= SHORTEST_WORD;
    bool has_row_shape =
        (length == trim(row).length && !has_room_for_word) || digits > line.length / 2;
    return count_foreign_letters(legend, line) == 2 &&
           (digits == 0 || contains(line, ' ') || !has_row_shape);
}

static bool is_title_of_values(const Legend *legend, Bytes line, size_t width, char separator)
{
    size_t count = 0, words = 0, numbers = 0, repeats = 0;
    Bytes previous = {line.data, 0};
    for (Fields fields = fields_of(line, separator); fields_remain(&fields); count++) {
        Bytes field = take_field(&fields);
        if (is_number(field))
            numbers++;
        else
            words += count_foreign_letters(legend, field) > 0;
        repeats += field.length && field.length == previous.length &&
                   memcmp(field.data, previous.data, field.length) == 0;
        previous = field;
    }
    if (count != width)
        return count == 0 || (words > 0 && numbers <= words);
    return words > 0 && numbers == 0 && repeats == 0; // names differ, unlike x,x,x or NaN,NaN
}

static Bytes without_label(Bytes row, char separator)
{
    Fields fields = fields_of(row, separator);
    take_field(&fields);
    return bytes_between(fields.at, fields.end);
}

// The first row of numbers near the top of the text; empty if there is none.
static Bytes find_numbers(const Legend *legend, Bytes text, char *separator)
{
    Bytes above = {text.data, 0}, row;
    for (size_t i = 0; i <= MOST_TITLE_LINES && (row = take_filled_line(&text)).length; i++) {
        *separator = guess_line_separator(legend, row);
        bool labelled = has_empty_corner(above, *separator);
        if (is_row_of_numbers(labelled ? without_label(row, *separator) : row, *separator))
            return row;
        above = row;
    }
    return (Bytes){text.data, 0};
}

Bytes skip_titles(const Legend *legend, Bytes text, Bytes *names)
{
    char separator = NO_SEPARATOR;
    Bytes row = find_numbers(legend, text, &separator), rest = text;
    if (row.length == 0 || row.data == first_filled_line(text).data)
        return text;
    for (size_t width = count_fields(row, separator);;) {
        Bytes below = rest, line = take_filled_line(&below);
        if (line.data == row.data)
            return bytes_between(row.data, bytes_end(text));
        if (separator == NO_SEPARATOR && !is_title_of_chars(legend, line, row))
            return text; // these are rows of letters
        if (separator != NO_SEPARATOR && !is_title_of_values(legend, line, width, separator))
            return rest;
        if (separator != NO_SEPARATOR && count_fields(line, separator))
            *names = line;
        rest = below;
    }
}

bool is_row_of_words(const Legend *legend, Bytes line, char separator)
{
    return !is_row_of_numbers(line, separator) && count_foreign_letters(legend, line) > 0;
}
