// What the readers of all formats share: the builder that they feed, the count of rows, and the
// way that a fault is told.
#pragma once

#include "codec/read/doubt.h"
#include "codec/read/read.h"
#include "grid/builder.h"

// What a position in the grid looks like to the user.
typedef enum {
    LAYOUT_TEXT,
    LAYOUT_ROW_STRINGS,
    LAYOUT_NESTED,
    LAYOUT_FLAT,
    LAYOUT_PACKED,
    LAYOUT_PIXELS, // or a map's tiles
} Layout;

typedef struct {
    const Body *body;
    const ReadOptions *options;
    Arena *arena;
    Meter *meter;
    Problem *problem;
    Reading *reading;

    Bytes whole;      // in which lines and columns are counted
    Bytes text;       // the part of that which holds the grid
    const char *root; // the grid's JSON pointer
    Layout layout;

    Legend legend;
    GridBuilder builder;
    size_t rows;           // that are complete
    size_t cols;           // 0 until known
    size_t row_start;      // the cells in the complete rows
    const char *model_row; // the line that gave `cols`
    const char *paid_up_to;
    uint64_t *outside; // the reading's

    // Ragged rows are read twice: once to find the size, and then to pad them to it.
    bool has_short_rows;
    size_t padded_cells; // 0 the first time

    // For advice, should the grid be refused.
    bool is_typed;         // it is text without a signature, so its form may have been mistaken
    bool has_brackets;     // or quotes, so its line ends do not matter
    bool is_sized;         // the text declares its size
    const char *fault;     // where the problem lies
    const Way *ways;       // MOST_WAYS that might settle it, or NULL
    Verdict refused_value; // if the legend is the cause
    Census *census;        // if set, refused values are counted here and the reading goes on
} Reader;

#define NO_NEXT_CELL SIZE_MAX

static inline Reader reader_make(const Body *body, const ReadOptions *options, Arena *arena,
                                 Meter *meter, Reading *reading, Problem *problem)
{
    return (Reader){.body = body,
                    .options = options,
                    .arena = arena,
                    .meter = meter,
                    .problem = problem,
                    .reading = reading,
                    .whole = body->text,
                    .text = body->text,
                    .root = body->kind == BODY_REQUEST ? "/grid" : ""};
}

// The number of the line that holds `at`. This is slow: it is for messages.
size_t reader_line(const Reader *reader, const char *at);

// Like `fail`, all of these that return bool give false once there is a problem.

// Gets ready for a grid of at most `most_cells`, which begins at `start`.
bool reader_begin(Reader *reader, Layout layout, const char *start, size_t most_cells);

// Refuses a declared size that is over the limit.
bool reader_check_size(Reader *reader, uint64_t rows, uint64_t cols);

// Refuses a `header` that says otherwise, for a format that always has a header or never does.
bool reader_expect_header(Reader *reader, bool has_header);

// Spends on the meter for all that was read before `at`.
bool reader_pay(Reader *reader, const char *at);

// Ends a row that was read from `source`, and pads it if `ragged` says so.
bool reader_end_row(Reader *reader, Bytes source);

// Adds `count` cells of one value.
bool reader_repeat(Reader *reader, CellValue value, size_t count);

// Adds `count` cells that `trim` leaves out of the map. They are solid, and a position on one is
// refused with the suggestion trim=false.
bool reader_add_outside(Reader *reader, size_t count);

// Refuses the JSON row that is being read. The message begins "Row N ".
bool reader_refuse_json_row(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

// Refuses the row at `source` for having `length` cells.
bool reader_refuse_row(Reader *reader, const char *source, size_t length);

// Refuses the cell that would come next, for what the builder said of its value. During a
// census, counts the value and adds an open cell in its place.
bool reader_refuse_value(Reader *reader, Verdict verdict, CellValue value, Bytes source);

// Refuses the cell that would come next, whose text is no value at all.
bool reader_refuse_word(Reader *reader, Bytes word);

// Refuses the cell that would come next. The message says where it is, and goes on with `format`.
bool reader_refuse_cell(Reader *reader, ProblemCode code, const char *source, const char *format,
                        ...) PRINTF_LIKE(4, 5);

// Refuses a text grid for what stands at `source`. The message begins "Line N ".
bool reader_refuse_line(Reader *reader, const char *source, const char *format, ...)
    PRINTF_LIKE(3, 4);

// Refuses a text grid for a doubt about the line at `source`.
bool reader_refuse_doubt(Reader *reader, const char *source, const Doubt *doubt);

// Adds a sentence to the reading's notes, if there is room for it.
void reader_note(Reader *reader, const char *format, ...) PRINTF_LIKE(2, 3);

// Calls reader_pay if enough work has built up, so that a long row can be stopped.
static inline bool reader_pay_if_due(Reader *reader, const char *at)
{
    return reader->builder.work < 1024 || reader_pay(reader, at);
}

// Adds one cell, which was read from `source`. `gap` is how many bytes then lead to the next cell
// of the row, or NO_NEXT_CELL.
static inline bool reader_add(Reader *reader, CellValue value, Bytes source, size_t gap)
{
    Bytes token = {source.data, gap == NO_NEXT_CELL ? 0 : source.length + gap};
    Verdict verdict = builder_add(&reader->builder, value, token);
    return verdict == VERDICT_OK ? reader_pay_if_due(reader, source.data)
                                 : reader_refuse_value(reader, verdict, value, source);
}

// Records the text between two cells, so that builder_add_run expects it after each. Returns its
// length.
static inline size_t follow_gap(RunStyle *style, Bytes gap)
{
    if (gap.length <= LONGEST_TOKEN)
        style->gap = (Gap){(uint16_t)gap.length, {gap.data[0], gap.data[1]}};
    return gap.length;
}
