#include "codec/read/fields.h"

#include "codec/read/cell.h"
#include "codec/read/decimal.h"

enum { SAMPLED_FIELDS = 64 };

Fields fields_of(Bytes line, char separator)
{
    const char *end = bytes_end(line);
    while (end > line.data && (is_blank(end[-1]) || (separator && end[-1] == separator)))
        end--;
    return (Fields){line.data, end, separator};
}

size_t count_fields(Bytes line, char separator)
{
    size_t count = 0;
    for (Fields fields = fields_of(line, separator); fields_remain(&fields); count++)
        take_field(&fields);
    return count;
}

// Whether the mark stands outside quotes.
static bool separates(Bytes line, char mark)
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

char find_punctuation(Bytes line)
{
    // The comma is last, since it may be a decimal comma.
    for (const char *mark = ";\t,"; *mark; mark++) {
        if (separates(trim(line), *mark))
            return *mark;
    }
    return NO_SEPARATOR;
}

bool is_number(Bytes field)
{
    CellValue value;
    return cell_or_amount_parse(unquote(field), &value) && value_is_number(value);
}

// Digits, with markers, signs or decimal marks among them.
static bool is_mostly_digits(Bytes field)
{
    bool has_digit = false;
    for (size_t i = 0; i < MIN(field.length, (size_t)SAMPLED_FIELDS); i++) {
        has_digit |= is_digit(field.data[i]);
        if (!is_digit(field.data[i]) && !contains(bytes_of("SGE.,-"), field.data[i]))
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
