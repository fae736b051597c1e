// A title is made of words that are not cells, and stands above rows of numbers. Skipping a row
// would be a silent misread, so a line that may be a damaged row is left for its reader to refuse.
#include "codec/formats/titles.h"

#include "base/util.h"
#include "codec/formats/guess.h"
#include "codec/read/cell.h"
#include "codec/read/decimal.h"
#include "codec/read/fields.h"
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

// What a piece of a line says for its being a row: 1 for a cell, -1 for a word, or else 0. Titles
// have digits too, and spreadsheets name a column E after one named D.
static int vote(const Legend *legend, Bytes piece, Bytes previous)
{
    CellValue value;
    if (count_characters(piece) > 1)
        return -1;
    if (!cell_value_parse(piece, &value) || value_is_number(value))
        return 0;
    bool goes_on = previous.length == 1 && *previous.data + 1 == *piece.data;
    return legend_names(legend, value) || (contains(bytes_of("SGE.#@"), *piece.data) && !goes_on);
}

// Takes a run of letters, or else one character.
static Bytes take_piece(Bytes *rest)
{
    const char *start = rest->data, *at = start, *end = bytes_end(*rest);
    for (bool in_word = true; in_word && at < end;) {
        uint32_t code_point = (uint8_t)*at;
        size_t length = utf8_decode(at, end, &code_point);
        in_word = is_letter(code_point);
        if (in_word || at == start)
            at += MAX(length, 1);
    }
    *rest = bytes_between(at, end);
    return bytes_between(start, at);
}

// Whether a title is as wide as the row, and has more cells than words, as S.a.b and S,x,G do.
static bool may_be_row(const Legend *legend, Bytes line, Bytes row, char separator)
{
    int64_t votes = 0;
    Bytes previous = {0};
    if (separator == NO_SEPARATOR) {
        for (Bytes rest = line; rest.length;)
            votes += vote(legend, take_piece(&rest), previous);
        return votes > 0 && count_characters(trim_end(line)) <= count_characters(row) &&
               count_characters(trim_end(row)) <= count_characters(line);
    }
    for (Fields fields = fields_of(line, separator); fields_remain(&fields);) {
        Bytes field = unquote(take_field(&fields));
        votes += vote(legend, field, previous);
        previous = field;
    }
    return votes > 0 && count_fields(line, separator) == count_fields(row, separator);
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

Titles find_titles(const Legend *legend, Bytes text)
{
    char separator = NO_SEPARATOR;
    Bytes row = find_numbers(legend, text, &separator), below = text;
    Titles titles = {.rest = text};
    if (row.length == 0 || row.data == first_filled_line(text).data)
        return titles;
    size_t width = count_fields(row, separator);
    for (Bytes line; (line = take_filled_line(&below)).data != row.data;) {
        if (separator == NO_SEPARATOR && !is_title_of_chars(legend, line, row))
            return (Titles){.rest = text}; // these are rows of letters
        if (separator != NO_SEPARATOR && !is_title_of_values(legend, line, width, separator))
            return titles;
        titles.in_doubt |= may_be_row(legend, line, row, separator);
        if (titles.in_doubt)
            continue;
        titles.rest = below;
        if (separator != NO_SEPARATOR && count_fields(line, separator))
            titles.names = line;
    }
    if (!titles.in_doubt)
        titles.rest = bytes_between(row.data, bytes_end(text));
    return titles;
}

bool is_row_of_words(const Legend *legend, Bytes line, char separator)
{
    return !is_row_of_numbers(line, separator) && count_foreign_letters(legend, line) > 0;
}
