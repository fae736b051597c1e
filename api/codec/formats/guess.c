#include "codec/formats/guess.h"

#include "codec/formats/size_line.h"
#include "codec/read/cell.h"
#include "codec/read/decimal.h"
#include "codec/read/fields.h"

enum {
    SAMPLED_ROWS = 4096,
    LONGEST_NUMBER = 64,
    FEWEST_NUMBERED_COLUMNS = 3,
    FEWEST_MARKED_CELLS = 3
};

// Judges by the first SAMPLED_ROWS.
static bool every_row(Bytes rows, bool (*holds)(Bytes row))
{
    size_t count = 0;
    for (Bytes line; count < SAMPLED_ROWS && (line = take_filled_line(&rows)).length; count++) {
        if (!holds(trim_end(line)))
            return false;
    }
    return count > 0;
}

static bool is_fraction(Bytes row)
{
    return row.length <= LONGEST_NUMBER && contains(row, '.') && is_number(trim(row));
}

// One value that nobody would mean as a row of characters: 1.0, 2.5e+00, TRUE or "0".
static bool is_lone_value(Bytes row)
{
    row = trim(row);
    if (unquote(row).length < row.length)
        return true;
    CellValue value;
    if (row.length > LONGEST_NUMBER || !is_number(row))
        return false;
    bool is_boolean = *row.data > '9', has_exponent = contains(row, 'e') || contains(row, '+');
    return is_boolean || has_exponent || (contains(row, '.') && cell_value_parse(row, &value));
}

char guess_line_separator(const Legend *legend, Bytes line)
{
    char mark = find_punctuation(line);
    // Where the legend names the comma, it is a cell.
    if (mark != NO_SEPARATOR && !legend_names(legend, value_of_character((uint8_t)mark)))
        return mark;
    bool spaced = contains(trim(line), ' ') && is_row_of_numbers(line, BLANK_SEPARATOR);
    return spaced ? BLANK_SEPARATOR : NO_SEPARATOR;
}

char guess_separator(const Legend *legend, Bytes rows)
{
    char separator = guess_line_separator(legend, first_filled_line(rows));
    if (separator == NO_SEPARATOR && every_row(rows, is_lone_value))
        return BLANK_SEPARATOR;
    return separator;
}

bool may_be_column_of_fractions(Bytes rows)
{
    return every_row(rows, is_fraction);
}

static bool holds_only(Bytes text, const char *characters)
{
    for (size_t i = 0; i < text.length; i++) {
        if (!contains(bytes_of(characters), text.data[i]))
            return false;
    }
    return true;
}

bool may_be_rows_of_digits(const Legend *legend, Bytes rows, char separator, bool labelled)
{
    size_t width = 0, count = 0;
    for (Bytes line; count < SAMPLED_ROWS && (line = take_filled_line(&rows)).length; count++) {
        Fields fields = fields_of(line, separator);
        if (!fields_remain(&fields))
            continue;
        if (labelled)
            take_field(&fields);
        Bytes digits = unquote(take_field(&fields));
        width = width ? width : digits.length;
        CellValue value;
        // Numbers differ in length, but if they are all 0s and 1s they are more likely ragged rows.
        if (fields_remain(&fields) || digits.length < 2 ||
            !holds_only(digits, digits.length == width ? "0123456789" : "01") ||
            (cell_value_parse(digits, &value) && legend_names(legend, value)))
            return false;
    }
    return width > 0;
}

static bool is_bit_or_marker(char character)
{
    return contains(bytes_of("01SGE"), character);
}

// How many fields the row's second byte separates, if each is one of `cells`; otherwise 0.
static size_t count_marked(const Legend *legend, Bytes row, const char *cells)
{
    if (row.length < 2 || !contains(bytes_of(" ,;:|"), row.data[1]) ||
        legend_names(legend, value_of_character((uint8_t)row.data[1])))
        return 0;
    size_t count = 0;
    for (Fields fields = fields_of(row, row.data[1]); fields_remain(&fields); count++) {
        Bytes field = take_field(&fields);
        if (field.length != 1 || !holds_only(field, cells))
            return 0;
    }
    return count;
}

size_t count_separated_cells(const Legend *legend, Bytes row)
{
    return count_marked(legend, row, "0123456789SGE.#@");
}

bool are_enough_separated_cells(size_t width, size_t rows)
{
    return width >= 2 && width * rows >= FEWEST_MARKED_CELLS;
}

// Three digits are enough by themselves. With fewer, or other cells, every row must be alike.
char mark_between_cells(const Legend *legend, Bytes rows)
{
    Bytes first = take_filled_line(&rows);
    if (count_marked(legend, first, "0123456789SGE") >= FEWEST_MARKED_CELLS)
        return first.data[1];
    size_t width = count_separated_cells(legend, first), count = 1;
    if (!width)
        return NO_SEPARATOR;
    for (Bytes line; count < SAMPLED_ROWS && (line = take_filled_line(&rows)).length; count++) {
        if (count_separated_cells(legend, line) != width)
            return NO_SEPARATOR;
    }
    return (char)(are_enough_separated_cells(width, count) ? first.data[1] : NO_SEPARATOR);
}

bool has_open_digit_or_dot(const Legend *legend, Bytes text)
{
    for (const char *cell = "0123456789."; *cell; cell++) {
        Meaning meaning;
        if (legend_explain(legend, value_of_character((uint8_t)*cell), &meaning) == VERDICT_OK &&
            meaning.kind == CELL_OPEN && contains(text, *cell))
            return true;
    }
    return false;
}

static bool is_indented_digits(Bytes row)
{
    const char *at = skip_blanks(row.data, bytes_end(row));
    if (at == row.data)
        return false;
    while (at < bytes_end(row) && is_digit(*at))
        at++;
    return at == bytes_end(row);
}

bool may_be_indented_digits(Bytes rows)
{
    return every_row(rows, is_indented_digits) && contains(rows, '0');
}

static bool is_spaced_characters(Bytes row)
{
    size_t count = 0;
    for (size_t i = 0; i < row.length; i++) {
        bool begins_character = (row.data[i] & 0xc0) != 0x80;
        if (begins_character && (row.data[i] == ' ') != count++ % 2)
            return false;
    }
    return count > 1;
}

bool may_be_spaced_characters(Bytes rows)
{
    if (!every_row(rows, is_spaced_characters))
        return false;
    for (size_t i = 0; i < rows.length; i++) {
        if (!contains(bytes_of("#@SGE \t\r\n"), rows.data[i]))
            return true;
    }
    return false;
}

static bool holds_value(Bytes field, CellValue expected)
{
    CellValue value;
    return cell_value_parse(unquote(field), &value) && value == expected;
}

bool has_empty_corner(Bytes line, char separator)
{
    Fields fields = fields_of(line, separator);
    return unquote(take_field(&fields)).length == 0 && fields_remain(&fields);
}

// R's write.table and a printed pandas frame leave out even the corner above their row numbers.
static bool heads_bare_row_numbers(Bytes names, Bytes rows, char separator)
{
    if (is_column_numbers(names, separator))
        return count_numbered_rows(rows, separator, 0);
    return bytes_start_with(first_filled_line(rows), "\"1\"") && bytes_start_with(names, "\"") &&
           count_numbered_rows(rows, separator, 1);
}

bool heads_row_labels(Bytes names, Bytes rows, char separator)
{
    size_t named = 0;
    for (Fields fields = fields_of(names, separator); fields_remain(&fields);)
        named += unquote(take_field(&fields)).length > 0;
    return named + 1 == count_fields(first_filled_line(rows), separator) &&
           (has_empty_corner(names, separator) ||
            (named > 1 && heads_bare_row_numbers(names, rows, separator)));
}

bool lacks_last_column(Bytes names, Bytes row, char separator)
{
    row = trim_end(row);
    return row.length && row.data[row.length - 1] == separator &&
           count_fields(names, separator) == count_fields(row, separator) + 1;
}

bool is_column_numbers(Bytes line, char separator)
{
    Fields fields = fields_of(line, separator);
    bool cornered = has_empty_corner(line, separator);
    if (cornered)
        take_field(&fields);
    CellValue count = 0;
    while (fields_remain(&fields)) {
        if (!holds_value(take_field(&fields), count++))
            return false;
    }
    return cornered || count >= FEWEST_NUMBERED_COLUMNS;
}

size_t count_numbered_rows(Bytes rows, char separator, CellValue first)
{
    size_t count = 0;
    for (Bytes line; (line = take_filled_line(&rows)).length;) {
        Fields fields = fields_of(line, separator);
        if (!fields_remain(&fields))
            continue;
        if (!holds_value(take_field(&fields), first + (CellValue)count++) ||
            !fields_remain(&fields))
            return 0;
    }
    return count;
}

bool could_be_row(const Legend *legend, Bytes line, char separator)
{
    for (Fields fields = fields_of(line, separator); fields_remain(&fields);) {
        CellValue value;
        if (!cell_or_amount_parse(unquote(take_field(&fields)), &value) ||
            !legend_accepts(legend, value))
            return false;
    }
    return true;
}

// Whether some start of the line is a size line for all the rest, as characters or spaced digits.
static bool is_joined_judge_input(Bytes line)
{
    Bytes start = {line.data, MIN(line.length, sizeof "16777216 16777216 1000")};
    if (!contains(start, ' '))
        return false;
    for (size_t length = strlen("1 1"); length < start.length; length++) {
        SizeLine size;
        if (is_blank(line.data[length - 1]) || is_blank(line.data[length]) ||
            !parse_size_line((Bytes){line.data, length}, &size))
            continue;
        uint64_t rows = size.numbers[0], cols = size.numbers[1], rest = line.length - length;
        if (rows > 1 && rest % rows == 0 && (rest / rows == cols || rest / rows + 1 == 2 * cols))
            return true;
    }
    return false;
}

// Rows of 0 and 1 meet in two-digit fields at even intervals: 1,0,11,0,11,1,1.
static bool is_joined_values(Bytes line, char separator)
{
    size_t index = 0, interval = 0;
    for (Fields fields = fields_of(line, separator); fields_remain(&fields); index++) {
        Bytes field = take_field(&fields);
        if (interval == 0 && field.length == 2)
            interval = index;
        bool is_joint = interval && index % interval == 0 && fields_remain(&fields);
        if (field.length != 1U + is_joint || !is_bit_or_marker(*field.data) ||
            !is_bit_or_marker(field.data[is_joint]))
            return false;
    }
    return interval > 1 && (index - 1) % interval == 0;
}

bool has_lost_line_ends(Bytes line)
{
    char mark = find_punctuation(line);
    if (mark != NO_SEPARATOR)
        return is_joined_values(line, mark);
    return contains(line, ' ') &&
           (is_joined_judge_input(line) || is_joined_values(line, BLANK_SEPARATOR));
}
