#include "codec/read/guess.h"

#include "codec/read/cell.h"
#include "codec/read/decimal.h"
#include "codec/read/fields.h"
#include "codec/read/text.h"
#include "codec/utf8.h"

enum {
    MOST_TITLE_LINES = 16,
    LONGEST_NUMBER = 64,
    FEWEST_NUMBERED_COLUMNS = 3
};

static bool every_row(Bytes rows, bool (*holds)(Bytes row))
{
    Bytes line = take_filled_line(&rows);
    if (line.length == 0)
        return false;
    while (line.length && holds(trim_end(line)))
        line = take_filled_line(&rows);
    return line.length == 0;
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
    bool has_letter =
        contains(row, 'e') || contains(row, '+') || (!is_digit(*row.data) && *row.data != '-');
    return has_letter || (contains(row, '.') && cell_value_parse(row, &value));
}

static char separator_of_line(const Legend *legend, Bytes line)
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
    char separator = separator_of_line(legend, first_filled_line(rows));
    if (separator == NO_SEPARATOR && every_row(rows, is_lone_value))
        return BLANK_SEPARATOR;
    return separator;
}

bool may_be_column_of_fractions(Bytes rows)
{
    return every_row(rows, is_fraction);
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
    bool has_row_shape = count_characters(line) == trim(row).length || digits > line.length / 2;
    return count_foreign_letters(legend, line) == 2 &&
           (digits == 0 || contains(line, ' ') || !has_row_shape);
}

static bool is_title_of_values(const Legend *legend, Bytes line, Bytes row, char separator)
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
    if (count != count_fields(row, separator))
        return count == 0 || (words > 0 && numbers <= words);
    return words > 0 && numbers == 0 && repeats == 0; // names differ, unlike x,x,x or NaN,NaN
}

static Bytes without_label(Bytes row, char separator)
{
    Fields fields = fields_of(row, separator);
    take_field(&fields);
    return bytes_between(fields.at, fields.end);
}

Bytes skip_titles(const Legend *legend, Bytes text, Bytes *names)
{
    Bytes titles[MOST_TITLE_LINES], rest = text, row;
    size_t count = 0;
    char separator;
    for (;; titles[count++] = row) {
        row = take_filled_line(&rest);
        separator = separator_of_line(legend, row);
        bool labelled = count && has_empty_corner(titles[count - 1], separator);
        if (is_row_of_numbers(labelled ? without_label(row, separator) : row, separator))
            break;
        if (row.length == 0 || count == MOST_TITLE_LINES)
            return text;
    }
    Bytes last = {0};
    for (size_t i = 0; i < count; i++) {
        if (separator == NO_SEPARATOR ? !is_title_of_chars(legend, titles[i], row)
                                      : !is_title_of_values(legend, titles[i], row, separator))
            return text;
        last = count_fields(titles[i], separator) ? titles[i] : last;
    }
    *names = last.data ? last : *names;
    return count ? bytes_between(row.data, bytes_end(text)) : text;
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

bool heads_row_labels(Bytes names, Bytes row, char separator)
{
    if (!has_empty_corner(names, separator))
        return false;
    size_t named = 0;
    for (Fields fields = fields_of(names, separator); fields_remain(&fields);)
        named += unquote(take_field(&fields)).length > 0;
    return named + 1 == count_fields(row, separator);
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
        if (field.length != 1U + is_joint || (*field.data | 1) != '1' ||
            (field.data[is_joint] | 1) != '1')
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
