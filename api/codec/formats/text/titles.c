// Skipping a row would be a silent misread, so a line that may be a damaged row is no title: it is
// left for its reader to refuse.
#include "codec/formats/text/titles.h"

#include "codec/formats/text/separator.h"
#include "codec/read/cell.h"
#include "codec/read/decimal.h"

enum { SHORTEST_WORD = 4, LONGEST_TITLE = 256, SAMPLED_BYTES = 64 * 1024 };

// Letters of any script, as against box drawing, shapes and emoji.
static bool is_letter(uint32_t code_point)
{
    if (code_point < 0x80)
        return (code_point | 0x20) >= 'a' && (code_point | 0x20) <= 'z';
    return (code_point >= 0xc0 && code_point < 0x2000) ||
           (code_point >= 0x3040 && code_point < 0xd800);
}

// Whether the value is surely a cell. A digit is not, since titles have digits too.
static bool is_drawn(const Legend *legend, CellValue value)
{
    return !value_is_number(value) &&
           (value_is_one_of(value, DRAWN_CHARACTERS) || legend_names(legend, value));
}

// How many different letters the text has that are not cells, counting no further than two.
static int count_letters(const Legend *legend, Bytes text)
{
    uint32_t seen = 0;
    while (text.length) {
        while (text.length > 1 && (uint8_t)*text.data < 'A')
            text = (Bytes){text.data + 1, text.length - 1};
        uint32_t code_point = take_code_point(&text);
        if (!is_letter(code_point) || code_point == seen ||
            is_drawn(legend, value_of_character(code_point)))
            continue;
        if (seen)
            return 2;
        seen = code_point;
    }
    return seen != 0;
}

bool has_letters(const Legend *legend, Bytes line)
{
    return count_letters(legend, line) > 0;
}

bool has_words(const Legend *legend, Bytes line)
{
    return count_letters(legend, line) == 2;
}

// Takes what would be the next cell of a row. False if it is no value at all.
static bool take_cell(Fields *fields, CellValue *value)
{
    if (fields->separator != NO_SEPARATOR)
        return cell_or_amount_parse(unquote(take_field(fields)), value);
    Bytes rest = bytes_between(fields->at, fields->end);
    *value = value_of_character(take_code_point(&rest));
    fields->at = rest.data;
    return true;
}

bool could_be_row(const Legend *legend, Bytes line, char separator)
{
    for (Fields fields = fields_of(line, separator); fields_remain(&fields);) {
        CellValue value;
        if (!take_cell(&fields, &value) || !legend_accepts(legend, value))
            return false;
    }
    return true;
}

static bool is_title_of_digits(const Legend *legend, Bytes line, Bytes row)
{
    size_t digits = 0, length = count_characters(line);
    for (size_t i = 0; i < line.length; i++)
        digits += is_digit(line.data[i]);
    bool has_row_shape =
        (length == row.length && length - digits < SHORTEST_WORD) || digits > line.length / 2;
    return has_words(legend, line) && (digits == 0 || contains(line, ' ') || !has_row_shape);
}

bool are_titles_of_digits(const Sniffer *sniffer, Bytes lines, Bytes row)
{
    for (Bytes line; (line = take_filled_line(&lines)).length;) {
        if (!is_title_of_digits(sniffer->legend, trim(line), trim(row)))
            return false;
    }
    return true;
}

bool is_title_of_values(const Sniffer *sniffer, Bytes line, Bytes row, char separator)
{
    size_t count = 0, words = 0, numbers = 0, repeats = 0;
    Bytes previous = {line.data, 0};
    for (Fields fields = fields_of(line, separator); fields_remain(&fields); count++) {
        Bytes field = take_field(&fields);
        if (is_number(field))
            numbers++;
        else
            words += has_letters(sniffer->legend, field);
        repeats += field.length && field.length == previous.length &&
                   memcmp(field.data, previous.data, field.length) == 0;
        previous = field;
    }
    if (count != count_fields(row, separator))
        return count == 0 || (words > 0 && numbers <= words);
    return words > 0 && numbers == 0 && repeats == 0; // names differ, unlike x,x,x
}

static bool is_as_wide(const Sniffer *sniffer, Bytes line, Bytes row, char separator)
{
    if (sniffer->options->ragged)
        return true;
    if (separator != NO_SEPARATOR)
        return count_fields(line, separator) == count_fields(row, separator);
    return count_characters(trim_end(line)) <= count_characters(row) &&
           count_characters(trim_end(row)) <= count_characters(line);
}

static Bytes sample_of(Bytes rows)
{
    return (Bytes){rows.data, MIN(rows.length, (size_t)SAMPLED_BYTES)};
}

// Whether the values count up from one that is no cell, as A, B, C do. E and G are then no goals.
static bool runs_in_order(const Legend *legend, Bytes line, char separator)
{
    CellValue previous = 0, value = 0;
    for (Fields fields = fields_of(line, separator); fields_remain(&fields); previous = value) {
        if (!take_cell(&fields, &value) || legend_names(legend, value) ||
            (previous ? value != previous + 1 : is_drawn(legend, value)))
            return false;
    }
    return true;
}

bool is_column_letters(const Legend *legend, Bytes line, Bytes rows)
{
    char separator = separator_of_line(legend, line);
    return separator != NO_SEPARATOR && has_words(legend, line) &&
           runs_in_order(legend, line, separator) &&
           count_fields(line, separator) == count_fields(first_filled_line(rows), separator) &&
           !has_letters(legend, sample_of(rows));
}

// Whether the line has a run of letters, as long as a word, that the rows never use.
static bool is_set_apart(Bytes line, Bytes rows)
{
    size_t run = 0;
    for (size_t i = 0; i < MIN(line.length, (size_t)LONGEST_TITLE) && run < SHORTEST_WORD; i++)
        run = is_letter((uint8_t)line.data[i]) && !contains(rows, line.data[i]) ? run + 1 : 0;
    return run == SHORTEST_WORD;
}

bool is_title_of_drawing(const Sniffer *sniffer, Bytes line, Bytes rows)
{
    const Legend *legend = sniffer->legend;
    if (!has_words(legend, line))
        return false;
    for (Bytes rest = line; rest.length;) {
        uint32_t code_point = take_code_point(&rest);
        if (!is_letter(code_point) && is_drawn(legend, value_of_character(code_point)))
            return false;
    }
    Bytes row = first_filled_line(rows);
    Bytes sample = sample_of(rows);
    char separator = separator_of_line(legend, line);
    return row.length && is_as_wide(sniffer, line, row, separator) &&
           could_be_row(legend, line, separator) &&
           (!has_letters(legend, sample) ||
            (contains(trim(line), ' ') && is_set_apart(line, sample)));
}

bool title_may_be_row(const Sniffer *sniffer, Bytes line, Bytes row, char separator)
{
    const Legend *legend = sniffer->legend;
    size_t cells = 0, words = 0;
    for (Fields fields = fields_of(line, separator); fields_remain(&fields);) {
        CellValue value = 0;
        bool is_value = take_cell(&fields, &value), is_cell = is_value && is_drawn(legend, value);
        cells += is_cell;
        words += separator == NO_SEPARATOR ? !is_cell : !is_value;
    }
    return !runs_in_order(legend, line, separator) && is_as_wide(sniffer, line, row, separator) &&
           (cells > words || could_be_row(legend, line, separator));
}
