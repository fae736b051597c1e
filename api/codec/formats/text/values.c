// Separated values, as spreadsheets, pandas and numpy.savetxt write them.
#include "codec/formats/text/parsers.h"
#include "codec/read/cell.h"
#include "codec/read/decimal.h"
#include "codec/read/fields.h"

typedef struct {
    Reader *reader;
    RunStyle style;
    Bytes with_point, with_comma; // the first number that has each
} Parser;

// Where commas mark decimals, points group thousands.
static bool check_one_decimal_mark(const Parser *parser)
{
    Bytes point = parser->with_point, comma = parser->with_comma;
    return !point.length || !comma.length ||
           reader_refuse_line(parser->reader, point.data,
                              "has %s, but line %zu has %s, with a decimal comma, so the point may "
                              "group thousands. Write the numbers with one kind of decimal mark, "
                              "and without thousands marks.",
                              excerpt(point).text, reader_line(parser->reader, comma.data),
                              excerpt(comma).text);
}

static bool refuse_field(Reader *reader, Bytes field)
{
    if (unquote(field).length == 0)
        return reader_refuse_cell(reader, PROBLEM_INVALID_GRID, field.data,
                                  "is empty. Give every cell a value, such as 0 for open ground.");
    if (may_group_thousands(unquote(field)))
        return reader_refuse_cell(reader, PROBLEM_UNKNOWN_CELL, field.data,
                                  "is %s, whose comma may mark decimals or thousands. Write it "
                                  "with a decimal point, or without the comma.",
                                  excerpt(field).text);
    return reader_refuse_word(reader, field);
}

static bool add_field(Parser *parser, Bytes field, char separator, size_t gap)
{
    CellValue value;
    Bytes text = unquote(field);
    if (cell_or_amount_parse(text, &value) || cell_or_amount_parse(trim(text), &value)) {
        if (!parser->with_point.length && text.length > 1 && value_is_number(value) &&
            contains(text, '.'))
            parser->with_point = text;
    } else if (separator == BLANK_SEPARATOR || !decimal_comma_parse(text, &value)) {
        return refuse_field(parser->reader, field);
    } else if (!parser->with_comma.length) {
        parser->with_comma = text;
    }
    return check_one_decimal_mark(parser) && reader_add(parser->reader, value, field, gap);
}

static bool parse_row(Parser *parser, Fields fields)
{
    for (skip_padding(&fields); fields_remain(&fields);) {
        fields.at = builder_add_run(&parser->reader->builder, bytes_between(fields.at, fields.end),
                                    SIZE_MAX, parser->style);
        Bytes field = take_field(&fields);
        Bytes gap = bytes_between(bytes_end(field), fields.at);
        if (!add_field(parser, field, fields.separator,
                       fields_remain(&fields) && field.length ? follow_gap(&parser->style, gap)
                                                              : NO_NEXT_CELL))
            return false;
    }
    return true;
}

bool parse_values(Reader *reader, const Dialect *dialect)
{
    Bytes rows = dialect->rows;
    if (!reader_begin(reader, LAYOUT_TEXT, rows.data, rows.length / 2 + 1))
        return false;
    Parser parser = {.reader = reader, .style.gap = {1, {dialect->separator}}};
    const char *hole = NULL; // spreadsheets leave empty rows around a table, but not in it
    for (Bytes line; (line = take_filled_line(&rows)).length;) {
        Fields fields = fields_of(line, dialect->separator);
        if (line.data == dialect->rule.data)
            continue;
        if (!fields_remain(&fields)) {
            if (reader->rows && !hole)
                hole = line.data;
            continue;
        }
        if (hole)
            return reader_refuse_line(reader, hole,
                                      "is a row of empty cells. Give every cell a value, such as 0 "
                                      "for open ground, or remove the line.");
        if (dialect->labelled)
            take_field(&fields);
        if (!parse_row(&parser, fields) || !reader_end_row(reader, line))
            return false;
    }
    return true;
}
