// Judge input: a line "N M" or "N M K", then the rows, as characters or as separated values.
#include <inttypes.h>

#include "codec/formats/guess.h"
#include "codec/formats/text.h"
#include "codec/read/fields.h"

// Blanks at the ends of rows are cells as far as the size line asks for them.
static bool read_sized_chars(Reader *reader, const SizeLine *size, Bytes rows)
{
    Bytes widest;
    size_t filled = measure_chars(rows, &widest);
    size_t padded = filled + widest.length - trim_end(widest).length;
    size_t height = size->numbers[0], width = size->numbers[1];
    bool upright = filled <= width && width <= padded;
    bool turned = filled <= height && height <= padded && height != width;
    if (turned && (!upright || count_filled_lines(rows) > height))
        return read_chars(reader, rows, height, size->line.data, width);
    return read_chars(reader, rows, width, size->line.data, height);
}

static char separator_under(const Reader *reader, const SizeLine *size, Bytes rows)
{
    char separator = choose_separator(reader, rows);
    if (separator != NO_SEPARATOR || reader->options->input == INPUT_CHARS)
        return separator;
    Bytes row = trim_end(first_filled_line(rows));
    bool too_wide = count_characters(row) != size->numbers[1];
    return too_wide && may_be_spaced_characters(rows) ? BLANK_SEPARATOR : NO_SEPARATOR;
}

bool read_judge(Reader *reader, const SizeLine *size, Bytes rows)
{
    if (!reader_check_size(reader, size->numbers[0], size->numbers[1]))
        return false;
    reader->is_sized = true;
    reader->reading->input = "judge";
    reader->reading->has_max_breaks = size->count == 3;
    reader->reading->max_breaks = size->numbers[2];
    char separator = separator_under(reader, size, rows);
    if (separator == NO_SEPARATOR ? !read_sized_chars(reader, size, rows)
                                  : !read_values(reader, rows, separator, false))
        return false;
    if (size_fits(size, reader->rows, reader->cols))
        return true;
    return reader_refuse_line(
        reader, size->line.data,
        "gives a size of %" PRIu64 " by %" PRIu64 ", but the rows under it "
        "make %zu by %zu. The file may be cut short; if not, correct the size.",
        size->numbers[0], size->numbers[1], reader->rows, reader->cols);
}
