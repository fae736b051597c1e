#include "codec/formats/text/moving_ai.h"

#include "codec/escape.h"
#include "codec/formats/text/parsers.h"
#include "codec/read/decimal.h"
#include "codec/read/fields.h"

typedef struct {
    uint64_t height, width;
    const char *height_line, *width_line;
} MapHeader;

bool is_moving_ai(const Reader *reader)
{
    Bytes text = reader->text, first = trim(take_filled_line(&text));
    if (reader->options->header == CHOICE_NO || !bytes_start_with(first, "type"))
        return false;
    Bytes second = trim(take_filled_line(&text));
    return bytes_start_with(first, "type octile") || bytes_start_with(second, "height") ||
           bytes_start_with(second, "width");
}

// Reads the line into the header; false if it does not belong there.
static bool parse_header_line(Bytes line, MapHeader *header)
{
    Fields fields = fields_of(line, BLANK_SEPARATOR);
    Bytes key = take_field(&fields);
    if (bytes_equal(key, "type"))
        return !header->height && !header->width;
    bool is_height = bytes_equal(key, "height");
    uint64_t *size = is_height ? &header->height : &header->width;
    *(is_height ? &header->height_line : &header->width_line) = line.data;
    Decimal number;
    return (is_height || bytes_equal(key, "width")) && *size == 0 &&
           decimal_parse(take_field(&fields), &number) && decimal_to_count(number, size) &&
           *size > 0 && !fields_remain(&fields);
}

static bool take_header(Reader *reader, Bytes *rest, MapHeader *header)
{
    for (Bytes last = *rest;;) {
        Bytes line = take_filled_line(rest);
        if (header->height && header->width && bytes_equal(trim(line), "map"))
            return true;
        last = line.length ? line : last;
        if (!parse_header_line(line, header))
            return reader_refuse_line(reader, last.data,
                                      "is \"%s\"%s, but a Moving AI map begins with four lines: "
                                      "\"type octile\", \"height N\", \"width M\" and \"map\".",
                                      excerpt(last).text, line.length ? "" : " and is the last");
    }
}

bool read_moving_ai(Reader *reader)
{
    MapHeader header = {0};
    Bytes rows = reader->text;
    reader->is_sized = true;
    reader->legend.moving_ai = true;
    reader->reading->is_map = true;
    reader->reading->has_max_breaks = true;
    if (!reader_expect_header(reader, true) || !take_header(reader, &rows, &header) ||
        !reader_check_size(reader, header.height, header.width))
        return false;
    Dialect dialect = {.rows = rows, .width = header.width, .model = header.width_line};
    if (reader->options->trim == CHOICE_YES)
        dialect.indent = SIZE_MAX / 2; // a map has no blank cells, so any amount is indentation
    if (!parse_chars(reader, &dialect))
        return false;
    if (reader->rows == header.height)
        return true;
    return reader_refuse_line(
        reader, header.height_line,
        "gives a height of %zu, but the map has %zu rows. The file may be cut "
        "short; if not, correct the height.",
        (size_t)header.height, reader->rows);
}
