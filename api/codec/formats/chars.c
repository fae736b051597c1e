// Rows of characters, one for each cell. A space is a cell too, so which blanks count depends on
// the grid's width.
#include "codec/formats/text.h"
#include "codec/read/lines.h"
#include "codec/utf8.h"

size_t measure_chars(Bytes rows, Bytes *widest)
{
    *widest = take_filled_line(&rows);
    size_t width = count_characters(trim_end(*widest));
    if (trim_end(*widest).length == widest->length)
        return width; // a wider row could only make the grid ragged
    for (Bytes line; (line = take_filled_line(&rows)).length;) {
        Bytes filled = trim_end(line);
        if (filled.length > width && count_characters(filled) > width) {
            width = count_characters(filled);
            *widest = line;
        }
    }
    return width;
}

// The end of the line at `at` if that is blank and no row, or else `at`.
static const char *skip_blank_line(const char *at, const char *end, size_t width)
{
    const char *after = skip_blanks(at, end);
    if (after < end && !is_line_end(*after))
        return at;
    bool is_row = (size_t)(after - at) >= width && !contains((Bytes){at, width}, '\t');
    return is_row ? at : after;
}

static bool refuse_bytes(Reader *reader, const char *at)
{
    return reader_refuse_cell(reader, PROBLEM_MALFORMED_BODY, at,
                              "is not valid UTF-8. Save the file as UTF-8.");
}

// Adds cells up to the grid's width or the line's end. Returns where it stopped, or NULL.
static const char *read_row(Reader *reader, const char *at, const char *end)
{
    GridBuilder *builder = &reader->builder;
    for (size_t full = builder_count(builder) + reader->cols; builder_count(builder) < full;) {
        at = builder_add_run(builder, bytes_between(at, end), full - builder_count(builder),
                             (RunStyle){0});
        if (builder_count(builder) == full || at == end || is_line_end(*at))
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
    if (at == end || is_line_end(*at))
        return reader_end_row(reader, bytes_between(row, at));
    Bytes line = first_filled_line(bytes_between(row, end));
    return reader_refuse_row(reader, row, count_characters(trim_end(line)));
}

bool read_chars(Reader *reader, Bytes rows, size_t width, const char *model, size_t expected_rows)
{
    if (!reader->is_sized)
        reader->reading->input = "chars";
    if (width == 0)
        return true;
    if (!reader_begin(reader, LAYOUT_TEXT, rows.data, rows.length))
        return false;
    reader->cols = width;
    reader->model_row = model;
    for (const char *at = rows.data, *end = bytes_end(rows); at < end;) {
        const char *row = at;
        at = skip_blank_line(row, end, reader->rows < expected_rows ? width : SIZE_MAX);
        if (at > row || is_line_end(*at)) {
            at += at < end;
            continue;
        }
        at = read_row(reader, row, end);
        if (!at || !end_row(reader, row, skip_blanks(at, end), end))
            return false;
        at = skip_blanks(at, end);
    }
    return true;
}
