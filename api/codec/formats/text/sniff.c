// Three steps: the lines above the rows (header.c), the separator (separator.c), and then what is
// particular to characters (margins.c) or to values (columns.c). Each may raise a doubt.
#include "codec/formats/text/sniff.h"

#include "codec/formats/text/columns.h"
#include "codec/formats/text/header.h"
#include "codec/formats/text/margins.h"
#include "codec/formats/text/separator.h"

#define AS_VALUES(means)         \
    {                            \
        "input", "values", means \
    }
#define AS_CHARS                                      \
    {                                                 \
        "input", "chars", "every character is a cell" \
    }

static const Doubt spaces_may_separate = {
    "is ambiguous: its spaces may separate cells, or be open cells.",
    {AS_VALUES("spaces separate the cells"), AS_CHARS}};
static const Doubt marks_may_separate = {
    "is ambiguous: the marks between its cells may be separators, or cells.",
    {AS_VALUES("the marks separate the cells"), AS_CHARS}};
static const Doubt bars_may_frame = {
    "is ambiguous: the bars at its ends may be a frame, which should be removed, or open cells.",
    {AS_CHARS}};
static const Doubt point_may_be_decimal = {
    "is ambiguous: it may be one number, or a cell for each character.",
    {AS_VALUES("each line is one number"), AS_CHARS}};

static bool has_space_between_characters(Bytes row)
{
    size_t count = 0;
    row = trim(row);
    for (size_t i = 0; i < row.length; i++) {
        bool begins_character = (row.data[i] & 0xc0) != 0x80;
        if (begins_character && (row.data[i] == ' ') != count++ % 2)
            return false;
    }
    return count > 1;
}

// As in "S . #". If spaces are the only open ground, they are cells.
static bool may_be_spaced(Bytes rows)
{
    return every_row(rows, has_space_between_characters) &&
           !holds_only(rows, MARKER_CHARACTERS "#@ \t\r\n");
}

// As in 0:1:0.
static bool may_be_marked(const Legend *legend, Bytes rows)
{
    Bytes first = first_filled_line(rows);
    size_t width = count_separated_cells(legend, first), count = 0;
    if (width == 0 || is_blank(first.data[1]))
        return false;
    for (Bytes row; count < SAMPLED_ROWS && (row = take_filled_line(&rows)).length; count++) {
        if (count_separated_cells(legend, row) != width)
            return false;
    }
    return are_enough_separated_cells(width, count);
}

static bool is_between_bars(Bytes row)
{
    row = trim(row);
    return row.length > 2 && *row.data == '|' && bytes_end(row)[-1] == '|';
}

static bool is_fraction(Bytes row)
{
    return contains(row, '.') && is_number(trim(row));
}

// How else rows of characters could be read; NULL if in no way.
static const Doubt *doubt_about_characters(const Legend *legend, Bytes rows)
{
    CellValue bar = value_of_character('|');
    if (may_be_spaced(rows))
        return &spaces_may_separate;
    if (may_be_marked(legend, rows))
        return &marks_may_separate;
    if (every_row(rows, is_between_bars) && legend_opens(legend, bar) && !legend_names(legend, bar))
        return &bars_may_frame;
    if (legend->fields.values_are_costs && every_row(rows, is_fraction))
        return &point_may_be_decimal;
    return NULL;
}

static void sniff_rows(Sniffer *sniffer)
{
    Dialect *dialect = &sniffer->dialect;
    InputForm input = sniffer->options->input;
    Bytes first = first_filled_line(dialect->rows);
    if (dialect->separator == NO_SEPARATOR)
        dialect->separator = separator_of_rows(sniffer->legend, dialect->rows, input);

    if (dialect->separator != NO_SEPARATOR) {
        if (!dialect->size.count)
            sniff_columns(sniffer);
    } else if (dialect->size.count && input != INPUT_CHARS && may_be_spaced(dialect->rows) &&
               count_characters(trim_end(first)) != dialect->size.numbers[1]) {
        dialect->separator = BLANK_SEPARATOR; // the size line leaves no doubt
    } else {
        if (input == INPUT_AUTO && !dialect->size.count)
            raise_doubt(sniffer, first, doubt_about_characters(sniffer->legend, dialect->rows));
        sniff_margins(sniffer);
    }
}

static void note_skipped(Reader *reader, const Dialect *dialect)
{
    if (dialect->titles.length) {
        size_t first = reader_line(reader, first_filled_line(dialect->titles).data);
        size_t last = reader_line(reader, bytes_end(dialect->titles) - 1);
        if (first == last)
            reader_note(reader, "Line %zu was skipped as a title.", first);
        else
            reader_note(reader, "Lines %zu to %zu were skipped as titles.", first, last);
    }
    if (dialect->size.count)
        reader_note(reader, "Line %zu gives the size.",
                    reader_line(reader, dialect->size.line.data));
    if (dialect->labelled)
        reader_note(reader, "The first column was skipped as row labels.");
}

bool sniff_dialect(Reader *reader, Dialect *dialect)
{
    Sniffer sniffer = {&reader->legend, reader->options, {.rows = reader->text}};
    sniff_header(&sniffer);
    sniff_rows(&sniffer);
    *dialect = sniffer.dialect;
    reader->reading->has_header = dialect->titles.length || dialect->size.count;
    reader->is_sized = dialect->size.count;
    if (dialect->doubt)
        return reader_refuse_doubt(reader, dialect->doubted_line, dialect->doubt);
    note_skipped(reader, dialect);
    return true;
}
