#include "codec/formats/text/columns.h"

#include "codec/read/cell.h"
#include "codec/read/fields.h"

enum { FEWEST_NUMBERED = 3 }; // fewer columns or rows may well count upwards by chance

static const Doubt number_or_digits = {
    "is ambiguous: its digits may be one number, or a row of cells, which is best sent with "
    "nothing else on its line.",
    {{"input", "values", "each line is one number"},
     {"input", "literal", "each quoted string is a row"}}};
static const Doubt decimal_or_pair = {
    "is ambiguous: its comma may be a decimal comma, or separate two cells.",
    {{"input", "values", "each line is one number"},
     {"input", "literal", "commas separate the cells"}}};
static const Doubt numbered_or_cells = {
    "is ambiguous: the first column may hold cells, or number the rows, in which case save the "
    "file without it (index=False in pandas).",
    {{"input", "values", "the first column holds cells"}}};
static const Doubt empty_last_column = {
    .text =
        "has no value in the last named column. Give every cell a value, or remove the column."};

static bool take_value(Fields *fields, CellValue expected)
{
    CellValue value;
    return cell_value_parse(unquote(take_field(fields)), &value) && value == expected;
}

bool has_empty_corner(Bytes line, char separator)
{
    Fields fields = fields_of(line, separator);
    return unquote(take_field(&fields)).length == 0 && fields_remain(&fields);
}

Bytes without_label(Bytes row, char separator)
{
    Fields fields = fields_of(row, separator);
    take_field(&fields);
    return bytes_between(fields.at, fields.end);
}

size_t count_numbered_fields(Bytes line, char separator, CellValue first)
{
    size_t count = 0;
    for (Fields fields = fields_of(line, separator); fields_remain(&fields);) {
        if (!take_value(&fields, first + (CellValue)count++))
            return 0;
    }
    return count;
}

bool is_column_numbers(Bytes line, char separator)
{
    if (has_empty_corner(line, separator))
        return count_numbered_fields(without_label(line, separator), separator, 0);
    return count_numbered_fields(line, separator, 0) >= FEWEST_NUMBERED;
}

size_t count_numbered_rows(Bytes rows, char separator, CellValue first)
{
    size_t count = 0;
    for (Bytes line; (line = take_filled_line(&rows)).length;) {
        Fields fields = fields_of(line, separator);
        if (fields_remain(&fields) &&
            (!take_value(&fields, first + (CellValue)count++) || !fields_remain(&fields)))
            return 0;
    }
    return count;
}

// Whether the names are for every column but the first. R's write.table and a printed pandas frame
// leave out even the corner above their row numbers.
static bool has_row_labels(Bytes names, Bytes rows, char separator)
{
    Bytes row = first_filled_line(rows);
    size_t named = 0;
    for (Fields fields = fields_of(names, separator); fields_remain(&fields);)
        named += unquote(take_field(&fields)).length > 0;
    if (named + 1 != count_fields(row, separator))
        return false;
    if (has_empty_corner(names, separator))
        return true;
    if (is_column_numbers(names, separator))
        return count_numbered_rows(rows, separator, 0);
    return named > 1 && bytes_start_with(row, "\"1\"") && bytes_start_with(names, "\"") &&
           count_numbered_rows(rows, separator, 1);
}

// Whether the rows have one value each, which could as well be a row of digits, as "1011" could,
// and is not a number that the legend names.
static bool may_be_rows_of_digits(const Legend *legend, const Dialect *dialect)
{
    size_t width = 0, count = 0;
    Bytes rows = dialect->rows;
    for (Bytes line; count < SAMPLED_ROWS && (line = take_filled_line(&rows)).length; count++) {
        Fields fields = fields_of(line, dialect->separator);
        if (!fields_remain(&fields) || line.data == dialect->rule.data)
            continue;
        if (dialect->labelled)
            take_field(&fields);
        Bytes digits = unquote(take_field(&fields));
        width = width ? width : digits.length;
        CellValue value;
        // Numbers differ in length, but if they are all 0s and 1s they are more likely ragged rows.
        if (fields_remain(&fields) || digits.length < 2 ||
            !holds_only(digits, digits.length == width ? DIGITS : "01") ||
            (cell_value_parse(digits, &value) && legend_names(legend, value)))
            return false;
    }
    return width > 0;
}

// As in "0,1;", which a spreadsheet and MATLAB mean differently.
static bool is_decimal_or_pair(Bytes row)
{
    return contains(row, ',') && memchr(row.data, ';', row.length) == bytes_end(row) - 1;
}

static bool may_number_rows(const Dialect *dialect)
{
    bool named = dialect->names.length;
    return count_numbered_rows(dialect->rows, dialect->separator, 0) >=
               (size_t)FEWEST_NUMBERED + !named ||
           (named && count_numbered_rows(dialect->rows, dialect->separator, 1) >= FEWEST_NUMBERED);
}

static bool lacks_last_column(Bytes names, Bytes row, char separator)
{
    row = trim_end(row);
    return separator != '|' && row.length && bytes_end(row)[-1] == separator &&
           count_fields(names, separator) == count_fields(row, separator) + 1;
}

void sniff_columns(Sniffer *sniffer)
{
    Dialect *dialect = &sniffer->dialect;
    const ReadOptions *options = sniffer->options;
    Bytes first = first_filled_line(dialect->rows), names = dialect->names;
    bool is_guessed = options->input == INPUT_AUTO;
    dialect->labelled = names.length && has_row_labels(names, dialect->rows, dialect->separator);
    if (is_guessed && may_be_rows_of_digits(sniffer->legend, dialect))
        raise_doubt(sniffer, first, &number_or_digits);
    if (is_guessed && dialect->separator == ';' && every_row(dialect->rows, is_decimal_or_pair))
        raise_doubt(sniffer, first, &decimal_or_pair);
    if (dialect->labelled)
        return;
    if (names.length && !options->ragged && lacks_last_column(names, first, dialect->separator))
        raise_doubt(sniffer, first, &empty_last_column);
    if (is_guessed && options->header != CHOICE_NO && may_number_rows(dialect))
        raise_doubt(sniffer, first, &numbered_or_cells);
}
