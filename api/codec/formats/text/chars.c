// Rows of characters, one for each cell. A space is a cell too, so which blanks count depends on
// the grid's width.
#include "codec/formats/text/parsers.h"
#include "codec/read/lines.h"
#include "codec/utf8.h"

static bool ends_line(const char *at, const char *end)
{
    return at == end || is_line_end(*at);
}

// The end of the line at `at` if that is blank and no row, or else `at`.
static const char *skip_blank_line(const char *at, const char *end, const Dialect *dialect,
                                   bool is_row_due)
{
    const char *after = skip_blanks(at, end);
    if (!ends_line(after, end))
        return at;
    bool is_row = is_row_due && (size_t)(after - at) >= dialect->indent + dialect->width &&
                  !contains((Bytes){at + dialect->indent, dialect->width}, '\t');
    return is_row ? at : after;
}

static bool refuse_bytes(Reader *reader, const char *at)
{
    return reader_refuse_cell(reader, PROBLEM_MALFORMED_BODY, at,
                              "is not valid UTF-8. Save the file as UTF-8.");
}

// Adds cells up to the grid's width or the line's end. Returns where it stopped, or NULL.
static const char *parse_row(Reader *reader, const char *at, const char *end)
{
    GridBuilder *builder = &reader->builder;
    for (size_t full = builder_count(builder) + reader->cols; builder_count(builder) < full;) {
        at = builder_add_run(builder, bytes_between(at, end), full - builder_count(builder),
                             (RunStyle){0});
        if (builder_count(builder) == full || ends_line(at, end))
            break;
        if (*at == '\t' && ends_line(skip_blanks(at, end), end))
            break;
        uint32_t code_point = 0;
        size_t length = utf8_decode(at, end, &code_point);
        if (length ? !reader_add(reader, value_of_character(code_point), (Bytes){at, length}, 0)
                   : !refuse_bytes(reader, at))
            return NULL;
        at += length;
    }
    return at;
}

static bool end_row(Reader *reader, const char *row, const char *at, const char *end)
{
    if (ends_line(at, end))
        return reader_end_row(reader, bytes_between(row, at));
    Bytes line = first_filled_line(bytes_between(row, end));
    return reader_refuse_row(reader, row, count_characters(trim_end(line)));
}

bool parse_chars(Reader *reader, const Dialect *dialect)
{
    Bytes rows = dialect->rows;
    if (dialect->width == 0)
        return true;
    if (!reader_begin(reader, LAYOUT_TEXT, rows.data, rows.length))
        return false;
    reader->cols = dialect->width;
    reader->model_row = dialect->model;
    for (const char *at = rows.data, *end = bytes_end(rows); at < end;) {
        const char *line = at;
        at = skip_blank_line(line, end, dialect, reader->rows < dialect->height);
        if (at > line || is_line_end(*at)) {
            at += at < end;
            continue;
        }
        const char *row = skip_blanks(line, line + MIN(dialect->indent, (size_t)(end - line)));
        at = parse_row(reader, row, end);
        if (!at || !end_row(reader, row, skip_blanks(at, end), end))
            return false;
        at = skip_blanks(at, end);
    }
    return true;
}
