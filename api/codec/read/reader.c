#include "codec/read/reader.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "codec/phrase.h"
#include "codec/read/cell.h"
#include "codec/read/lines.h"

_Static_assert((int)PACK_OVERREAD <= (int)BUFFER_SLACK, "kernels may read past the body's end");

enum { BYTES_PER_UNIT = 8, WORK_PER_REFUSAL = 8 };

static size_t max_cells(const Reader *reader)
{
    return MIN(reader->options->max_cells, GRID_MAX_CELLS);
}

size_t reader_line(const Reader *reader, const char *at)
{
    return place_in(reader->whole, at).line;
}

bool reader_begin(Reader *reader, Layout layout, const char *start, size_t most_cells)
{
    reader->layout = layout;
    reader->paid_up_to = start;
    size_t capacity = MIN(MAX(most_cells, reader->padded_cells), max_cells(reader));
    Status status = builder_open(&reader->builder, &reader->legend, capacity, reader->arena);
    return status == STATUS_OK || fail_with_status(reader->problem, status);
}

static bool refuse_size(Reader *reader, const char *size)
{
    return fail_at(reader->problem, PROBLEM_GRID_TOO_LARGE, reader->root,
                   "The grid%s has more cells than the limit of %zu. Send a smaller grid, or raise "
                   "--max-cells.",
                   size, max_cells(reader));
}

bool reader_check_size(Reader *reader, uint64_t rows, uint64_t cols)
{
    uint64_t cells;
    if (!__builtin_mul_overflow(rows, cols, &cells) && cells <= max_cells(reader))
        return true;
    char size[64] = ", at the size declared,";
    if (rows != UINT64_MAX && cols != UINT64_MAX)
        snprintf(size, sizeof size, ", at %" PRIu64 " by %" PRIu64 ",", rows, cols);
    return refuse_size(reader, size);
}

bool reader_expect_header(Reader *reader, bool has_header)
{
    return reader->options->header != (has_header ? CHOICE_NO : CHOICE_YES) ||
           fail_at(reader->problem, PROBLEM_INVALID_FIELD, "/header",
                   "This grid is read as input=%s, which has %s header, so header=%s cannot go "
                   "with it. Leave it out.",
                   reader->reading->input, has_header ? "a" : "no", has_header ? "false" : "true");
}

bool reader_pay(Reader *reader, const char *at)
{
    uint64_t work = (uint64_t)(at - reader->paid_up_to) / BYTES_PER_UNIT + reader->builder.work + 1;
    reader->paid_up_to = at;
    reader->builder.work = 0;
    return spend_or_fail(reader->meter, work, reader->problem);
}

static size_t cells_in_row(const Reader *reader)
{
    return builder_count(&reader->builder) - reader->row_start;
}

bool reader_repeat(Reader *reader, CellValue value, size_t count)
{
    for (size_t end = builder_count(&reader->builder) + count;;) {
        Verdict verdict =
            builder_repeat(&reader->builder, value, end - builder_count(&reader->builder));
        if (verdict == VERDICT_OK)
            return true;
        if (!reader_refuse_value(reader, verdict, value, (Bytes){0}))
            return false;
    }
}

bool reader_end_row(Reader *reader, Bytes source)
{
    size_t length = cells_in_row(reader);
    if (reader->rows == 0 && reader->cols == 0) {
        reader->cols = length;
        reader->model_row = source.data;
    }
    if (length != reader->cols || length == 0) {
        if (!reader->options->ragged)
            return reader_refuse_row(reader, source.data, length);
        reader->has_short_rows = true;
        reader->cols = MAX(reader->cols, length);
        CellKind padding = reader->options->ragged == RAGGED_OPEN ? CELL_OPEN : CELL_SOLID;
        if (reader->padded_cells &&
            !reader_repeat(reader, VALUE_OF_KIND(padding), reader->cols - length))
            return false;
    }
    reader->rows++;
    reader->row_start = builder_count(&reader->builder);
    return reader_pay(reader, bytes_end(source));
}

bool reader_add_outside(Reader *reader, size_t count)
{
    GridBuilder *builder = &reader->builder;
    if (count && !reader->outside) {
        size_t words = plane_words(builder->capacity);
        reader->reading->outside = reader->outside =
            arena_keep_zeroed(reader->arena, words, sizeof(uint64_t));
        if (!reader->outside)
            return fail_with_status(reader->problem, STATUS_OUT_OF_MEMORY);
    }
    size_t first = builder_count(builder);
    Verdict verdict = builder_repeat(builder, VALUE_OF_KIND(CELL_SOLID), count);
    if (verdict != VERDICT_OK)
        return reader_refuse_value(reader, verdict, VALUE_OF_KIND(CELL_SOLID), (Bytes){0});
    for (size_t done = 0; done < count; done += 64)
        plane_add(reader->outside, first + done, UINT64_MAX >> (64 - MIN(count - done, 64)));
    return true;
}

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

bool reader_refuse_row(Reader *reader, const char *source, size_t length)
{
    static const Way padded[MOST_WAYS] = {{"ragged", "open", "short rows end in open ground"},
                                          {"ragged", "solid", "short rows end in solid cells"}};
    reader->ways = padded;
    if (reader->layout == LAYOUT_TEXT)
        return reader_refuse_line(reader, source,
                                  "has %zu cell%s, but line %zu makes the grid %zu wide. Give "
                                  "every row the same number of cells.",
                                  length, plural(length), reader_line(reader, reader->model_row),
                                  reader->cols);
    if (reader->rows == 0)
        return reader_refuse_json_row(reader, "is empty. A grid needs at least one cell.");
    return reader_refuse_json_row(
        reader, "has %zu cell%s, but row 0 has %zu. Give every row the same number of cells.",
        length, plural(length), reader->cols);
}

static PRINTF_LIKE(2, 0) void go_on(Problem *problem, const char *format, va_list arguments)
{
    size_t length = strlen(problem->detail);
    vsnprintf(problem->detail + length, sizeof problem->detail - length, format, arguments);
}

bool reader_refuse_json_row(Reader *reader, const char *format, ...)
{
    char pointer[sizeof reader->problem->pointer];
    snprintf(pointer, sizeof pointer, "%s/%zu", reader->root, reader->rows);
    fail_at(reader->problem, PROBLEM_INVALID_GRID, pointer, "Row %zu ", reader->rows);
    va_list arguments;
    va_start(arguments, format);
    go_on(reader->problem, format, arguments);
    va_end(arguments);
    return false;
}

void reader_note(Reader *reader, const char *format, ...)
{
    if (reader->options->omits_notes)
        return;
    Phrase note = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&note, format, arguments);
    va_end(arguments);
    Reading *reading = reader->reading;
    char *kept =
        reading->note_count < MOST_NOTES ? ARENA_KEEP(reader->arena, char, note.length + 1) : NULL;
    if (kept)
        reading->notes[reading->note_count++] = memcpy(kept, note.text, note.length + 1);
}

bool reader_refuse_line(Reader *reader, const char *source, const char *format, ...)
{
    reader->fault = source;
    fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root, "Line %zu ",
            reader_line(reader, source));
    va_list arguments;
    va_start(arguments, format);
    go_on(reader->problem, format, arguments);
    va_end(arguments);
    return false;
}

bool reader_refuse_doubt(Reader *reader, const char *source, const Doubt *doubt)
{
    reader->ways = doubt->ways;
    return reader_refuse_line(reader, source, "%s", doubt->text);
}

static void point_at_cell(const Reader *reader, char *pointer, size_t size)
{
    const char *root = reader->root;
    if (reader->layout == LAYOUT_ROW_STRINGS)
        snprintf(pointer, size, "%s/%zu", root, reader->rows);
    else if (reader->layout == LAYOUT_NESTED)
        snprintf(pointer, size, "%s/%zu/%zu", root, reader->rows, cells_in_row(reader));
    else if (reader->layout == LAYOUT_FLAT)
        snprintf(pointer, size, "%s/cells/%zu", root, builder_count(&reader->builder));
    else
        snprintf(pointer, size, "%s%s", root, reader->layout == LAYOUT_PACKED ? "/bits" : "");
}

bool reader_refuse_cell(Reader *reader, ProblemCode code, const char *source, const char *format,
                        ...)
{
    size_t row = reader->rows, col = cells_in_row(reader);
    if (reader->layout == LAYOUT_FLAT || reader->layout == LAYOUT_PACKED ||
        reader->layout == LAYOUT_PIXELS) {
        row = col / reader->cols;
        col %= reader->cols;
    }
    char pointer[sizeof reader->problem->pointer];
    point_at_cell(reader, pointer, sizeof pointer);
    reader->fault = source;
    if (reader->layout == LAYOUT_TEXT) {
        TextPlace place = place_in(reader->whole, source);
        fail_at(reader->problem, code, pointer,
                "The cell at line %zu, column %zu (row %zu, col %zu) ", place.line, place.column,
                row, col);
    } else {
        fail_at(reader->problem, code, pointer, "The cell at row %zu, col %zu ", row, col);
    }
    va_list arguments;
    va_start(arguments, format);
    go_on(reader->problem, format, arguments);
    va_end(arguments);
    return false;
}

bool reader_refuse_word(Reader *reader, Bytes word)
{
    return reader_refuse_cell(reader, PROBLEM_UNKNOWN_CELL, word.data,
                              "is %s. Make it a number without leading zeros, true, false or one "
                              "character.",
                              excerpt(word).text);
}

static void count_value(Census *census, CellValue value)
{
    size_t i = 0;
    while (i < census->count && census->values[i] != value)
        i++;
    if (value >= VALUE_AMOUNT || value_is_invisible(value)) {
        census->has_nameless = true;
    } else if (i == MOST_UNKNOWN) {
        census->has_more = true;
    } else {
        census->count += i == census->count;
        census->values[i] = value;
        census->cells[i]++;
    }
}

static bool explain_value(Reader *reader, Verdict verdict, CellValue value, Bytes source)
{
    static const Way as_costs[MOST_WAYS] = {
        {"costs", "values", "each number is the cost of its cell, and 0 or less is solid"}};
    if (verdict == VERDICT_COST_OUT_OF_RANGE) {
        reader->refused_value = verdict;
        return reader_refuse_cell(reader, PROBLEM_INVALID_GRID, source.data,
                                  "is %s, and \"costs\": \"values\" takes costs from 0.001 to "
                                  "1000000. Scale the values, and write -1 for a solid cell.",
                                  source.length ? excerpt(source).text
                                                : cell_value_text(value).text);
    }
    if (value >= VALUE_AMOUNT) {
        reader->ways = as_costs;
        bool is_missing = bytes_equal(source, "null");
        return reader_refuse_cell(reader, is_missing ? PROBLEM_INVALID_GRID : PROBLEM_UNKNOWN_CELL,
                                  source.data, "is %s, which is not a whole number of 32 bits.",
                                  excerpt(source).text);
    }
    Excerpt shown = cell_value_text(value);
    if (value_is_invisible(value))
        return reader_refuse_cell(reader, PROBLEM_UNKNOWN_CELL, source.data,
                                  "is %s, a character that cannot be seen. Remove it wherever it "
                                  "stands.",
                                  shown.text);
    reader->refused_value = verdict;
    return reader_refuse_cell(reader, PROBLEM_UNKNOWN_CELL, source.data,
                              "is %s, which the legend does not know.", shown.text);
}

bool reader_refuse_value(Reader *reader, Verdict verdict, CellValue value, Bytes source)
{
    if (reader->census &&
        (verdict == VERDICT_UNKNOWN_VALUE || verdict == VERDICT_COST_OUT_OF_RANGE)) {
        count_value(reader->census, value);
        verdict = builder_add(&reader->builder, VALUE_OF_KIND(CELL_OPEN), (Bytes){0});
        if (verdict == VERDICT_OK)
            return spend_or_fail(reader->meter, WORK_PER_REFUSAL, reader->problem);
    }
    if (verdict == VERDICT_OUT_OF_MEMORY)
        return fail_with_status(reader->problem, STATUS_OUT_OF_MEMORY);
    if (verdict == VERDICT_TOO_MANY_CELLS)
        return refuse_size(reader, "");
    return explain_value(reader, verdict, value, source);
}
