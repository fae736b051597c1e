// Separated values, as spreadsheets, pandas and numpy.savetxt write them.
#include "codec/formats/text.h"
#include "codec/read/cell.h"
#include "codec/read/decimal.h"
#include "codec/read/fields.h"

// Whether the text is like 1,000 or -12,500, and unlike 0,125 or 1234,567.
static bool may_group_thousands(Bytes text)
{
    const char *first = text.data + (bytes_start_with(text, "-") || bytes_start_with(text, "+"));
    Bytes number = bytes_between(first, bytes_end(text));
    if (number.length < strlen("1,000") || number.length > strlen("100,000") || *first == '0')
        return false;
    const char *comma = bytes_end(number) - strlen(",000");
    for (const char *at = first; at < bytes_end(number); at++) {
        if (at == comma ? *at != ',' : !is_digit(*at))
            return false;
    }
    return true;
}

// Reads 0,5 as 0.5.
static bool parse_decimal_comma(Bytes text, CellValue *value)
{
    char copy[48];
    const char *comma = memchr(text.data, ',', text.length);
    if (!comma || text.length > sizeof copy || may_group_thousands(text))
        return false;
    memcpy(copy, text.data, text.length);
    copy[comma - text.data] = '.';
    return cell_or_amount_parse((Bytes){copy, text.length}, value);
}

static bool add_field(Reader *reader, Bytes field, char separator, size_t gap)
{
    CellValue value;
    Bytes text = unquote(field);
    if (cell_or_amount_parse(text, &value) || cell_or_amount_parse(trim(text), &value) ||
        (separator != BLANK_SEPARATOR && parse_decimal_comma(text, &value)))
        return reader_add(reader, value, field, gap);
    if (text.length == 0)
        return reader_refuse_cell(reader, PROBLEM_INVALID_GRID, field.data,
                                  "is empty. Give every cell a value, such as 0 for open ground.");
    if (may_group_thousands(text))
        return reader_refuse_cell(reader, PROBLEM_UNKNOWN_CELL, field.data,
                                  "is %s, whose comma may mark decimals or thousands. Write it "
                                  "with a decimal point, or without the comma.",
                                  excerpt(field).text);
    return reader_refuse_cell(reader, PROBLEM_UNKNOWN_CELL, field.data,
                              "is %s. Make it a number without leading zeros, true, false or one "
                              "character.",
                              excerpt(field).text);
}

static bool read_row(Reader *reader, Fields fields, RunStyle *style)
{
    for (skip_padding(&fields); fields_remain(&fields);) {
        fields.at = builder_add_run(&reader->builder, bytes_between(fields.at, fields.end),
                                    SIZE_MAX, *style);
        Bytes field = take_field(&fields);
        Bytes gap = bytes_between(bytes_end(field), fields.at);
        if (!add_field(reader, field, fields.separator,
                       fields_remain(&fields) && field.length ? follow_gap(style, gap)
                                                              : NO_NEXT_CELL))
            return false;
    }
    return true;
}

bool read_values(Reader *reader, Bytes rows, char separator, bool labelled)
{
    if (!reader->is_sized)
        reader->reading->input = "values";
    if (!reader_begin(reader, LAYOUT_TEXT, rows.data, rows.length / 2 + 1))
        return false;
    RunStyle style = {.gap = {1, {separator}}};
    const char *hole = NULL; // spreadsheets leave empty rows around a table, but not in it
    for (Bytes line; (line = take_filled_line(&rows)).length;) {
        Fields fields = fields_of(line, separator);
        if (!fields_remain(&fields)) {
            if (reader->rows && !hole)
                hole = line.data;
            continue;
        }
        if (hole)
            return reader_refuse_line(reader, hole,
                                      "is a row of empty cells. Give every cell a value, such as 0 "
                                      "for open ground, or remove the line.");
        if (labelled)
            take_field(&fields);
        if (!read_row(reader, fields, &style) || !reader_end_row(reader, line))
            return false;
    }
    return true;
}
