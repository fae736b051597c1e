// Grids that are arrays: of row strings, or of arrays of cells.
#include "codec/formats/json/forms.h"

#include "codec/formats/text/row_strings.h"
#include "codec/read/cell.h"
#include "codec/read/decimal.h"
#include "codec/read/json_scan.h"
#include "codec/read/lines.h"

bool refuse_json_grid(Reader *reader)
{
    return fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                   "A grid is an array of rows, such as [\"010\",\"110\"] or [[0,1,0],[1,1,0]]; or "
                   "one string; or an object with \"rows\", \"cols\", and \"cells\" or \"bits\".");
}

// Reads a number, a boolean, null, or a string that holds a cell. Returns its end, or NULL.
static const char *scan_cell(const char *at, const char *end, CellValue *value)
{
    if (end - at > 1 && is_digit(at[0]) && (at[1] == ']' || at[1] == ',')) {
        *value = at[0] - '0';
        return at + 1;
    }
    Bytes rest = bytes_between(at, end);
    if (bytes_start_with(rest, "\"")) {
        Word word;
        at = json_word(at, end, &word);
        return at && cell_or_amount_parse(word_bytes(&word), value) ? at : NULL;
    }
    *value = bytes_start_with(rest, "true");
    if (*value || bytes_start_with(rest, "false"))
        return at + (*value ? strlen("true") : strlen("false"));
    *value = VALUE_AMOUNT;
    if (bytes_start_with(rest, "null"))
        return at + strlen("null");
    Decimal number;
    at = decimal_scan(at, end, &number);
    if (at)
        *value = decimal_to_value(number);
    return at;
}

static void refuse_cell(Reader *reader, const char *at, const char *end)
{
    const char *after = bytes_start_with(bytes_between(at, end), "\"") ? json_skim(at, end) : NULL;
    if (after)
        reader_refuse_cell(reader, PROBLEM_UNKNOWN_CELL, at,
                           "is %s. A cell is a whole number, true, false or one character; a row "
                           "string goes directly in the grid's array.",
                           excerpt(bytes_between(at, after)).text);
    else
        reader_refuse_cell(reader, PROBLEM_INVALID_GRID, at,
                           "is an array or an object. Make it a whole number, true, false or one "
                           "character.");
}

const char *read_json_cells(Reader *reader, const char *at, const char *end, RunStyle *style)
{
    if (json_take(&at, end, ']'))
        return at;
    for (;;) {
        at = builder_add_run(&reader->builder, bytes_between(at, end), SIZE_MAX, *style);
        at = json_skip_space(at, end);
        CellValue value;
        const char *after = scan_cell(at, end, &value);
        if (!after) {
            refuse_cell(reader, at, end);
            return NULL;
        }
        Bytes cell = bytes_between(at, after);
        at = after;
        if (!json_take(&at, end, ',')) {
            bool ended = reader_add(reader, value, cell, NO_NEXT_CELL) &&
                         (json_take(&at, end, ']') || refuse_json_grid(reader));
            return ended ? at : NULL;
        }
        at = json_skip_space(at, end);
        if (!reader_add(reader, value, cell, follow_gap(style, bytes_between(after, at))))
            return NULL;
    }
}

// Rows from readlines(), or from a CRLF file split at LF, still have their line ends.
static const char *skip_escaped_line_end(const char *at, const char *end)
{
    const char *after = at;
    after += bytes_start_with(bytes_between(after, end), "\\r") ? 2 : 0;
    after += bytes_start_with(bytes_between(after, end), "\\n") ? 2 : 0;
    return after < end && *after == '"' ? after : at;
}

// Adds the cells of a string, from just after its opening quote. Returns its end, or NULL.
static const char *read_row_string(Reader *reader, const char *at, const char *end)
{
    for (;;) {
        at = builder_add_run(&reader->builder, bytes_between(at, end), SIZE_MAX, (RunStyle){0});
        if (at < end && *at == '\\')
            at = skip_escaped_line_end(at, end);
        uint32_t code_point;
        size_t length = json_character(at, end, &code_point);
        if (length == 0)
            return (at < end && *at == '"') || refuse_json_grid(reader) ? at + 1 : NULL;
        if (!reader_add(reader, value_of_character(code_point), (Bytes){at, length}, 0))
            return NULL;
        at += length;
    }
}

static bool refuse_row(Reader *reader)
{
    if (reader->rows == 0)
        return reader_refuse_json_row(
            reader, "is neither a string nor an array. Send rows, as in [[0,1],[0,0]], or give a "
                    "flat list its size: {\"rows\":2,\"cols\":2,\"cells\":[0,1,0,0]}.");
    return reader_refuse_json_row(reader,
                                  "is not %s, as row 0 is. Write every row in the same way.",
                                  reader->layout == LAYOUT_NESTED ? "an array" : "a string");
}

// Reads a row string, and notes it for as long as the rows look like separated values.
static const char *read_noted_string(Reader *reader, const char *at, const char *end,
                                     RowStrings *strings)
{
    const char *quote =
        reader->rows == 0 || strings->values ? memchr(at, '"', (size_t)(end - at)) : NULL;
    if (quote)
        row_strings_note(strings, reader, bytes_between(at, quote));
    return read_row_string(reader, at, end);
}

bool read_json_rows(Reader *reader, Bytes json)
{
    const char *at = json.data, *end = bytes_end(json);
    json_take(&at, end, '[');
    at = json_skip_space(at, end);
    bool nested = at < end && *at == '[';
    if (!reader_begin(reader, nested ? LAYOUT_NESTED : LAYOUT_ROW_STRINGS, at,
                      nested ? json.length / 2 : json.length))
        return false;

    RunStyle style = JSON_CELL_STYLE;
    RowStrings strings = {0};
    while (!json_take(&at, end, ']')) {
        if (reader->rows && !json_take(&at, end, ','))
            return refuse_json_grid(reader);
        if (!json_take(&at, end, nested ? '[' : '"'))
            return refuse_row(reader);
        const char *row = at;
        at = nested ? read_json_cells(reader, at, end, &style)
                    : read_noted_string(reader, at, end, &strings);
        if (!at || !reader_end_row(reader, bytes_between(row, at)))
            return row_strings_check(&strings, reader, false);
    }
    if (json_skip_space(at, end) != end)
        return refuse_json_grid(reader);
    return nested || row_strings_check(&strings, reader, true);
}
