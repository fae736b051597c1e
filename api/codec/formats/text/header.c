// A line is skipped only if it could not be a row, or if `header` says that it is none.
#include "codec/formats/text/header.h"

#include "codec/formats/text/columns.h"
#include "codec/formats/text/separator.h"
#include "codec/formats/text/titles.h"

enum { MOST_TITLE_LINES = 16, MOST_BYTES_ABOVE_BARS = 16 * 1024 };

#define AS_ROW                                       \
    {                                                \
        "header", "false", "the first line is a row" \
    }

static const Doubt title_or_row = {
    "is ambiguous: it may be a title or column names, or the first row.",
    {{"header", "true", "the first line is a title"}, AS_ROW}};
static const Doubt size_or_row = {"is ambiguous: it may be the grid's size, or its first row.",
                                  {{"header", "true", "the first line is the size"}, AS_ROW}};
static const Doubt cut_short_or_row = {
    "is ambiguous: it may be the size of a grid that is cut short, or the first row.", {AS_ROW}};
static const Doubt numbers_or_row = {
    "is ambiguous: it may number the columns, as pandas does, or be a row with no title above it.",
    {{"header", "true", "the line numbers the columns"}, AS_ROW}};
static const Doubt second_header = {
    "is ambiguous: it may be the first row, or more of the header, which should be removed.",
    {{"header", "true", "only what is above it is a header"},
     {"header", "false", "there is no header"}}};
static const Doubt no_size_line = {
    .text = "is not a size line. Judge input begins with \"N M\" or \"N M K\", where N and M are 1 "
            "or more."};

static Bytes next_line(const Sniffer *sniffer)
{
    return first_filled_line(sniffer->dialect.rows);
}

static Bytes below_next_line(const Sniffer *sniffer)
{
    Bytes rows = sniffer->dialect.rows;
    take_filled_line(&rows);
    return rows;
}

static void skip_line(Sniffer *sniffer, char separator)
{
    Dialect *dialect = &sniffer->dialect;
    Bytes line = take_filled_line(&dialect->rows);
    const char *top = dialect->titles.length ? dialect->titles.data : line.data;
    dialect->titles = bytes_between(top, bytes_end(line));
    if (count_fields(line, separator))
        dialect->names = line;
}

// Decides about a next line that may be a header or a row. A table has only one header, so
// header=true does not drop a line that stands `under_header`.
static bool settle(Sniffer *sniffer, bool under_header, const Doubt *doubt)
{
    if (sniffer->options->header == CHOICE_AUTO)
        raise_doubt(sniffer, next_line(sniffer), under_header ? &second_header : doubt);
    return sniffer->options->header == CHOICE_YES && !under_header;
}

static bool is_under_names(const Sniffer *sniffer, char separator)
{
    Bytes names = sniffer->dialect.names;
    return names.length &&
           count_fields(names, separator) == count_fields(next_line(sniffer), separator);
}

// The first row of numbers near the top of the text; empty if there is none.
static Bytes find_numbers(const Legend *legend, Bytes text, char *separator)
{
    Bytes above = {text.data, 0}, row;
    for (size_t i = 0; i <= MOST_TITLE_LINES && (row = take_filled_line(&text)).length; i++) {
        *separator = separator_of_line(legend, row);
        bool labelled = has_empty_corner(above, *separator);
        if (is_row_of_numbers(labelled ? without_label(row, *separator) : row, *separator))
            return row;
        above = row;
    }
    return (Bytes){text.data, 0};
}

// Above a drawing, words are never skipped unasked, but nor do they become a row in silence.
static void sniff_title_of_drawing(Sniffer *sniffer)
{
    Bytes line = next_line(sniffer), below = below_next_line(sniffer);
    if (sniffer->options->header != CHOICE_AUTO)
        return;
    if (is_column_letters(sniffer->legend, line, below))
        skip_line(sniffer, separator_of_line(sniffer->legend, line));
    else if (is_title_of_drawing(sniffer, line, below))
        raise_doubt(sniffer, line, &title_or_row);
}

static void skip_titles(Sniffer *sniffer)
{
    char separator = NO_SEPARATOR;
    Bytes row = find_numbers(sniffer->legend, sniffer->dialect.rows, &separator);
    Bytes above = bytes_between(sniffer->dialect.rows.data, row.data);
    if (!row.length || (separator == NO_SEPARATOR && !are_titles_of_digits(sniffer, above, row))) {
        sniff_title_of_drawing(sniffer);
        return;
    }
    for (Bytes line; (line = next_line(sniffer)).data != row.data; skip_line(sniffer, separator)) {
        bool is_second = sniffer->dialect.titles.length;
        if (separator != NO_SEPARATOR && !is_title_of_values(sniffer, line, row, separator)) {
            // Perhaps units under the names, as in m,m,m.
            if (is_second && has_letters(sniffer->legend, line) &&
                could_be_row(sniffer->legend, line, separator))
                settle(sniffer, true, &second_header);
            return;
        }
        if (title_may_be_row(sniffer, line, row, separator) &&
            !settle(sniffer, is_second, &title_or_row))
            return;
    }
}

// Whether a lone number is N above N rows of N cells. If the rows are too few the file is cut
// short, unless the number has been called a title.
static bool heads_square(const Sniffer *sniffer, const SizeLine *size, Bytes below, char separator)
{
    Bytes row = first_filled_line(below);
    uint64_t side = size->numbers[0];
    bool is_as_wide = separator != NO_SEPARATOR ? count_fields(row, separator) == side
                                                : count_characters(trim_end(row)) <= side &&
                                                      side <= count_characters(row);
    bool may_be_row = (side == 1 || sniffer->options->ragged) &&
                      could_be_row(sniffer->legend, trim(size->line), separator);
    if (sniffer->options->header == CHOICE_YES)
        return is_as_wide && count_filled_lines(below) == side;
    return is_as_wide && !may_be_row;
}

static bool is_size_line(Sniffer *sniffer, const SizeLine *size)
{
    const Legend *legend = sniffer->legend;
    const ReadOptions *options = sniffer->options;
    if (options->input == INPUT_JUDGE)
        return true;
    Bytes below = below_next_line(sniffer), row = first_filled_line(below);
    char separator = separator_of_rows(legend, below, INPUT_AUTO);
    if (size->count == 1)
        return heads_square(sniffer, size, below, separator);
    if (options->header == CHOICE_YES && options->input != INPUT_VALUES &&
        !sniffer->dialect.titles.length)
        return true;

    bool is_accepted = could_be_row(legend, size->line, BLANK_SEPARATOR);
    if (row.length == 0)
        return !is_accepted;
    if (!is_blank(separator))
        return true;
    size_t width = count_fields(row, separator);
    if (width != size->count && !options->ragged)
        return true;
    size_t height = count_filled_lines(below);
    bool fits = size_fits(size, height, width);
    bool is_cut_short = height < size->numbers[0] && width == size->numbers[1] &&
                        holds_only(below, "01 \t\r\n" MARKER_CHARACTERS);
    if (!fits && !is_cut_short)
        return !is_accepted && width != size->count;
    return !is_accepted || settle(sniffer, is_under_names(sniffer, BLANK_SEPARATOR),
                                  fits ? &size_or_row : &cut_short_or_row);
}

static bool take_size_line(Sniffer *sniffer)
{
    InputForm input = sniffer->options->input;
    bool is_possible =
        input == INPUT_AUTO || input == INPUT_JUDGE || sniffer->options->header == CHOICE_YES;
    SizeLine size;
    if (!is_possible || !parse_size_line(next_line(sniffer), &size) ||
        !is_size_line(sniffer, &size))
        return false;
    sniffer->dialect.size = size;
    sniffer->dialect.rows = below_next_line(sniffer);
    return true;
}

static void skip_column_numbers(Sniffer *sniffer, char separator)
{
    Bytes line = next_line(sniffer), below = below_next_line(sniffer);
    if (!is_column_numbers(line, separator) || first_filled_line(below).length == 0)
        return;
    // An empty corner over rows without numbers is more likely a row with a hole in it.
    bool is_header =
        could_be_row(sniffer->legend, line, separator)
            ? settle(sniffer, is_under_names(sniffer, separator), &numbers_or_row)
            : !has_empty_corner(line, separator) || count_numbered_rows(below, separator, 0);
    if (is_header)
        skip_line(sniffer, separator);
}

static bool is_markdown_rule(Bytes line)
{
    return holds_only(line, "|-: \t") && contains(line, '|') && contains(line, '-');
}

// Markdown demands a line above its rule, so people also put a first row there.
static bool take_markdown_header(Sniffer *sniffer)
{
    const Legend *legend = sniffer->legend;
    Dialect *dialect = &sniffer->dialect;
    Bytes rest = dialect->rows;
    if (!contains((Bytes){rest.data, MIN(rest.length, (size_t)MOST_BYTES_ABOVE_BARS)}, '|'))
        return false;
    Bytes line = take_filled_line(&rest);
    for (size_t i = 0; i < MOST_TITLE_LINES && line.length && !contains(line, '|'); i++)
        line = take_filled_line(&rest);
    Bytes rule = take_filled_line(&rest), row = first_filled_line(rest);
    if (!is_markdown_rule(rule) || !contains(line, '|') || !contains(row, '|') ||
        (separator_of_line(legend, row) != '|' && !has_empty_corner(line, '|')) ||
        legend_names(legend, value_of_character('-')) || bytes_start_with(trim(dialect->rows), "+"))
        return false;
    while (next_line(sniffer).data != line.data)
        skip_line(sniffer, NO_SEPARATOR);
    dialect->separator = '|';
    dialect->names = (Bytes){0};
    dialect->rule = rule;
    bool is_plainly_header = is_column_numbers(line, '|')
                                 ? !could_be_row(legend, line, '|')
                                 : is_title_of_values(sniffer, line, row, '|') &&
                                       !title_may_be_row(sniffer, line, row, '|');
    if (sniffer->options->header != CHOICE_NO &&
        (is_plainly_header || settle(sniffer, false, &title_or_row)))
        skip_line(sniffer, '|');
    return true;
}

void sniff_header(Sniffer *sniffer)
{
    Dialect *dialect = &sniffer->dialect;
    InputForm input = sniffer->options->input;
    bool may_be_table = input == INPUT_AUTO || input == INPUT_VALUES;
    if ((may_be_table && take_markdown_header(sniffer)) || sniffer->options->header == CHOICE_NO)
        return;
    if (input != INPUT_CHARS)
        skip_titles(sniffer);
    if (take_size_line(sniffer))
        return;
    if (input == INPUT_JUDGE)
        raise_doubt(sniffer, next_line(sniffer), &no_size_line);
    char separator = separator_of_rows(sniffer->legend, dialect->rows, input);
    if (separator != NO_SEPARATOR)
        skip_column_numbers(sniffer, separator);
    if (sniffer->options->header == CHOICE_YES && !dialect->titles.length) {
        skip_line(sniffer, NO_SEPARATOR);
        if (may_be_table)
            skip_titles(sniffer);
    }
}
