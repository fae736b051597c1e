#include "codec/formats/text/separator.h"

#include "codec/read/cell.h"
#include "codec/read/decimal.h"

enum { SAMPLED_FIELDS = 64, LONGEST_NUMBER = 64, FEWEST_SEPARATED_CELLS = 3 };

bool is_number(Bytes field)
{
    CellValue value;
    field = unquote(field);
    return cell_or_amount_parse(field, &value) ? value_is_number(value)
                                               : bytes_equal_any_case(field, "nan");
}

// Digits, with markers, signs or decimal marks among them.
static bool is_mostly_digits(Bytes field)
{
    bool has_digit = false;
    for (size_t i = 0; i < MIN(field.length, (size_t)SAMPLED_FIELDS); i++) {
        has_digit |= is_digit(field.data[i]);
        if (!is_digit(field.data[i]) && !contains(bytes_of(MARKER_CHARACTERS ".,-"), field.data[i]))
            return false;
    }
    return has_digit;
}

bool is_row_of_numbers(Bytes line, char separator)
{
    size_t numbers = 0, words = 0;
    Fields fields = fields_of(line, separator);
    for (size_t i = 0; i < SAMPLED_FIELDS && fields_remain(&fields); i++) {
        Bytes field = take_field(&fields);
        if (is_mostly_digits(field) || is_number(field))
            numbers++;
        else
            words += count_characters(unquote(field)) > 1;
    }
    return numbers > words && (words == 0 || separator != BLANK_SEPARATOR);
}

static bool stands_outside_quotes(Bytes line, char mark)
{
    if (!contains(line, mark))
        return false;
    bool quoted = false;
    for (size_t i = 0; i < line.length; i++) {
        quoted ^= line.data[i] == '"';
        // A tab after a comma is padding.
        if (line.data[i] == mark && !quoted && (mark != '\t' || line.data[i - 1] != ','))
            return true;
    }
    return false;
}

// Whether the line is several values and then a semicolon, as in "0 1 0;".
static bool is_matlab_row(Bytes line)
{
    if (line.length < 2 || memchr(line.data, ';', line.length) != bytes_end(line) - 1)
        return false;
    CellValue value;
    Bytes values = {line.data, line.length - 1};
    bool are_several = contains(values, ' ') || contains(values, '\t') || contains(values, ',');
    return are_several && !is_blank(bytes_end(values)[-1]) && bytes_end(values)[-1] != ',' &&
           !decimal_comma_parse(unquote(values), &value);
}

// The comma is last, since it may be a decimal comma.
static char find_punctuation(Bytes line)
{
    line = trim(line);
    line.length -= is_matlab_row(line);
    for (const char *mark = ";\t,"; *mark; mark++) {
        if (stands_outside_quotes(line, *mark))
            return *mark;
    }
    return NO_SEPARATOR;
}

static bool holds_only_values(Bytes line, char separator)
{
    Fields fields = fields_of(line, separator);
    bool has_values = fields_remain(&fields);
    while (has_values && fields_remain(&fields)) {
        CellValue value;
        Bytes field = unquote(take_field(&fields));
        has_values = cell_or_amount_parse(field, &value) || decimal_comma_parse(field, &value);
    }
    return has_values;
}

static bool has_values_between_bars(Bytes line)
{
    return contains(line, '|') && holds_only_values(line, '|');
}

// Where the legend names a mark, it is a cell.
static bool may_separate(const Legend *legend, char mark)
{
    return mark != NO_SEPARATOR && !legend_names(legend, value_of_character((uint8_t)mark));
}

char separator_of_line(const Legend *legend, Bytes line)
{
    if (has_values_between_bars(line) && may_separate(legend, '|'))
        return '|';
    char mark = find_punctuation(line);
    if (may_separate(legend, mark))
        return mark;
    bool spaced =
        contains(trim(line), ' ') && (is_row_of_numbers(line, BLANK_SEPARATOR) ||
                                      (is_matlab_row(trim(line)) && may_separate(legend, ';') &&
                                       holds_only_values(line, BLANK_SEPARATOR)));
    return spaced ? BLANK_SEPARATOR : NO_SEPARATOR;
}

// One value that nobody would mean as a row of characters: 1.0, 2.5e+00, TRUE or "0".
static bool is_lone_value(Bytes row)
{
    row = trim(row);
    if (unquote(row).length < row.length)
        return true;
    CellValue value;
    if (row.length == 0 || row.length > LONGEST_NUMBER)
        return false;
    bool is_word = *row.data > '9', has_exponent = contains(row, 'e') || contains(row, '+');
    return (is_word || has_exponent || (contains(row, '.') && cell_value_parse(row, &value))) &&
           is_number(row);
}

static char separator_of_values(const Legend *legend, Bytes row)
{
    char mark = separator_of_line(legend, row);
    if (mark == NO_SEPARATOR)
        mark = find_punctuation(row);
    if (mark == NO_SEPARATOR && count_separated_cells(legend, row))
        mark = row.data[1];
    return (char)(mark == NO_SEPARATOR ? BLANK_SEPARATOR : mark);
}

char separator_of_rows(const Legend *legend, Bytes rows, InputForm input)
{
    Bytes first = first_filled_line(rows);
    if (input == INPUT_CHARS)
        return NO_SEPARATOR;
    if (input == INPUT_VALUES)
        return separator_of_values(legend, first);
    char separator = separator_of_line(legend, first);
    // Bars are also drawn as walls, and then some row has several cells between two of them.
    if (separator == '|' && !is_row_of_numbers(first, '|') &&
        !every_row(rows, has_values_between_bars))
        return NO_SEPARATOR;
    return (char)(separator == NO_SEPARATOR && every_row(rows, is_lone_value) ? BLANK_SEPARATOR
                                                                              : separator);
}

size_t count_separated_cells(const Legend *legend, Bytes row)
{
    if (row.length < 2 || !contains(bytes_of(" ,;:|"), row.data[1]) ||
        !may_separate(legend, row.data[1]))
        return 0;
    size_t count = 0;
    for (Fields fields = fields_of(row, row.data[1]); fields_remain(&fields); count++) {
        Bytes field = take_field(&fields);
        if (field.length != 1 || !holds_only(field, DIGITS DRAWN_CHARACTERS))
            return 0;
    }
    return count;
}

bool are_enough_separated_cells(size_t width, size_t rows)
{
    return width >= 2 && width * rows >= FEWEST_SEPARATED_CELLS;
}
