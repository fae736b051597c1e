#include "codec/formats/formats.h"

#include "codec/formats/advice.h"
#include "codec/formats/json/json_grid.h"
#include "codec/formats/literal.h"
#include "codec/formats/maze/maze.h"
#include "codec/formats/maze/strings.h"
#include "codec/formats/maze/thin_walls.h"
#include "codec/formats/picture/picture.h"
#include "codec/formats/text/moving_ai.h"
#include "codec/formats/text/text.h"
#include "codec/formats/text/wrapping.h"
#include "codec/formats/tiled/tiled.h"
#include "codec/read/cell.h"
#include "codec/read/json.h"
#include "codec/read/json_scan.h"
#include "codec/read/source_code.h"

typedef struct {
    const char *name; // as in INPUT_NAMES

    // Whether a body bears the format's signature. This is asked before the request's fields are
    // known, and before a body that begins with a brace is taken for a request. NULL for the
    // formats that have no signature.
    bool (*recognise)(Bytes body);

    // Whether text without a signature is in this format, given the legend and the options. What
    // suits no format is plain text.
    bool (*suits)(const Reader *reader);

    // Feeds `reader->text` to the builder, and leaves the width in `reader->cols`. A stated
    // `input` brings any body here, recognised or not.
    bool (*read)(Reader *reader);

    bool is_binary;       // recognised and read before any decoding of text
    bool is_never_ragged; // so `ragged` would mean nothing
    bool has_companions;  // it may refer to other files
    bool pool_only; // its library cannot be stopped part of the way, so no I/O thread may run it
} GridFormat;

static const GridFormat formats[INPUT_COUNT] = {
    [INPUT_JUDGE] = {.name = "judge", .read = read_text},
    [INPUT_CHARS] = {.name = "chars", .read = read_text},
    [INPUT_VALUES] = {.name = "values", .read = read_text},
    [INPUT_MAP] = {.name = "map", .suits = is_moving_ai, .read = read_moving_ai},
    [INPUT_IMAGE] = {.name = "image",
                     .recognise = is_picture,
                     .read = read_picture,
                     .is_binary = true,
                     .is_never_ragged = true,
                     .pool_only = true},
    [INPUT_MAZE] = {.name = "maze", .suits = is_maze, .read = read_maze, .is_never_ragged = true},
    [INPUT_JSON] = {.name = "json", .read = read_json},
    [INPUT_LITERAL] = {.name = "literal", .suits = is_literal, .read = read_literal},
    [INPUT_TILED] = {.name = "tiled",
                     .recognise = is_tiled,
                     .read = read_tiled,
                     .is_never_ragged = true,
                     .has_companions = true,
                     .pool_only = true},
};

enum { WORK_PER_RULE = 16 };

static InputForm find_signature(Bytes body, bool only_binary)
{
    for (InputForm form = INPUT_AUTO + 1; form < INPUT_COUNT; form++) {
        const GridFormat *format = &formats[form];
        if (format->recognise && (format->is_binary || !only_binary) && format->recognise(body))
            return form;
    }
    return INPUT_AUTO;
}

static bool opens_with(Bytes text, char opener)
{
    const char *at = text.data;
    return json_take(&at, bytes_end(text), opener);
}

bool body_open(Body *body, const Job *job, Arena *arena, Meter *meter, Problem *problem)
{
    static const char nothing[BUFFER_SLACK];
    *body = (Body){.job = job, .text = job->body.length ? job->body : (Bytes){nothing, 0}};
    if (!body_unwrap(body, arena, meter, problem))
        return false;
    body->signed_as = find_signature(body->text, true);
    if (!body->signed_as) {
        if (!body_decode(body, meter, problem))
            return false;
        body->signed_as = find_signature(body->text, false);
    }
    if (!body->signed_as && opens_as_request(body->text)) {
        body->kind = BODY_REQUEST;
        return json_split_request(body->text, &body->grid, &body->fields, arena, meter, problem);
    }
    body->grid = body->text;
    return true;
}

static bool open_legend(Reader *reader)
{
    static const char *const pointers[] = {[RULE_OPEN] = "/open",
                                           [RULE_WALL] = "/wall",
                                           [RULE_SOLID] = "/solid",
                                           [RULE_COST] = "/costs",
                                           [RULE_STRENGTH] = "/strengths"};
    const LegendFields *fields = &reader->options->legend;
    if (!spend_or_fail(reader->meter, (fields->rule_count + fields->sought_count) * WORK_PER_RULE,
                       reader->problem))
        return false;
    Status status = legend_open(&reader->legend, fields, reader->arena);
    if (status != STATUS_OK)
        return fail_with_status(reader->problem, status);
    const LegendRule *one = reader->legend.conflict[0], *other = reader->legend.conflict[1];
    if (!one)
        return true;
    const char *first = pointers[MIN(one->kind, other->kind)];
    const char *second = pointers[MAX(one->kind, other->kind)];
    if (first == second)
        return fail_at(reader->problem, PROBLEM_INVALID_FIELD, first,
                       "The value %s is in \"%s\" twice. Give it once.",
                       cell_value_text(one->value).text, first + 1);
    return fail_at(reader->problem, PROBLEM_INVALID_FIELD, second,
                   "The value %s is in both \"%s\" and \"%s\". Take it out of one of them.",
                   cell_value_text(one->value).text, first + 1, second + 1);
}

static bool check_picture_options(const Reader *reader, InputForm form)
{
    if (form == INPUT_IMAGE)
        return true;
    if (reader->body->signed_as == INPUT_IMAGE &&
        memchr(reader->text.data, '\0', reader->text.length)) {
        fail_at(reader->problem, PROBLEM_INVALID_FIELD, "/input",
                "\"input\" is \"%s\", but the body is a binary picture.", formats[form].name);
        return suggest(reader->problem, "it is read as a picture", "{\"input\":\"image\"}");
    }
    return !reader->options->has_threshold ||
           fail_at(
               reader->problem, PROBLEM_INVALID_FIELD, "/threshold",
               "\"threshold\" is for a picture, and this grid is not read as one. Leave it out.");
}

static bool read_as(Reader *reader, InputForm form)
{
    const GridFormat *format = &formats[form];
    const Multipart *sent = &reader->body->form;
    if (sent->file_count > 1 && !format->has_companions)
        return fail(reader->problem, PROBLEM_INVALID_GRID,
                    "The form's first file, \"%s\", is no Tiled map, so \"%s\" would go unread. "
                    "Send one file, or the map first; give options as fields, not files.",
                    excerpt(sent->files[0].name).text, excerpt(sent->files[1].name).text);
    if (!check_picture_options(reader, form))
        return false;
    if (reader->options->layers && form != INPUT_TILED)
        return fail_at(reader->problem, PROBLEM_INVALID_FIELD, "/layer",
                       "\"layer\" is for a Tiled map, and this grid is not read as one. Leave it "
                       "out.");
    if (reader->options->ragged && format->is_never_ragged)
        return fail_at(reader->problem, PROBLEM_INVALID_FIELD, "/ragged",
                       "\"ragged\" pads short rows of text or JSON, and this grid is read as "
                       "input=%s, which has none. Leave it out.",
                       format->name);
    if (format->pool_only && reader->meter->work_limit)
        return fail_with_status(reader->problem, STATUS_OUT_OF_WORK);
    reader->reading->input = format->name;
    return format->read(reader);
}

// How a reader stood before its first cell.
typedef struct {
    Bytes whole, text;
    Arena arena;
    size_t cols, note_count;
} Mark;

static Mark mark_of(const Reader *reader)
{
    return (Mark){reader->whole, reader->text, *reader->arena, reader->cols,
                  reader->reading->note_count};
}

static void start_again(Reader *reader, const Mark *mark)
{
    reader->whole = mark->whole;
    reader->text = mark->text;
    arena_restore(reader->arena, mark->arena);
    reader->cols = mark->cols;
    reader->reading->note_count = mark->note_count;
    reader->rows = reader->row_start = 0;
    reader->problem->code = PROBLEM_NONE;
    if (reader->census)
        *reader->census = (Census){0};
}

static InputForm find_suited(const Reader *reader)
{
    for (InputForm form = INPUT_AUTO + 1; form < INPUT_COUNT; form++) {
        if (formats[form].suits && formats[form].suits(reader))
            return form;
    }
    return INPUT_AUTO;
}

// A body that opens with a bracket is JSON if it is valid, and else perhaps source code.
static bool read_bracketed(Reader *reader)
{
    Mark mark = mark_of(reader);
    if (read_as(reader, INPUT_JSON))
        return true;
    if (reader->problem->code != PROBLEM_MALFORMED_BODY)
        return false;
    if (!is_literal(reader)) {
        // It may yet be a drawing, as advice will find out.
        reader->layout = LAYOUT_TEXT;
        reader->fault = reader->text.data;
        reader->has_brackets = true;
        return false;
    }
    start_again(reader, &mark);
    return read_as(reader, INPUT_LITERAL);
}

// A request's grid that is an array or an object.
static bool read_member(Reader *reader)
{
    InputForm form = reader->options->input;
    Bytes grid = reader->body->grid;
    if (form == INPUT_TILED || (!form && is_tiled(grid))) {
        reader->whole = reader->text = grid;
        return read_as(reader, INPUT_TILED);
    }
    bool is_joined;
    return join_maze_strings(reader, grid, &is_joined) &&
           read_as(reader, is_joined ? INPUT_MAZE : INPUT_JSON);
}

// Text that bears no signature.
static bool read_typed(Reader *reader)
{
    InputForm form = reader->options->input;
    bool is_joined;
    reader->is_typed = true;
    if (!join_maze_strings(reader, reader->text, &is_joined))
        return false;
    if (is_joined)
        return read_as(reader, INPUT_MAZE);
    if (!form && reader->body->kind == BODY_GRID) {
        if (!check_is_no_request(reader))
            return false;
        if (opens_with(reader->text, '[') || opens_with(reader->text, '{'))
            return read_bracketed(reader);
    }
    form = form ? form : find_suited(reader);
    return read_as(reader, form ? form : INPUT_CHARS);
}

static bool read_cells(Reader *reader)
{
    const Body *body = reader->body;
    InputForm form = reader->options->input, signed_as = body->signed_as;
    if (body->kind == BODY_REQUEST) {
        if (*body->grid.data != '"')
            return read_member(reader);
        if (!unescape_json_text(reader))
            return false;
    }
    if (!signed_as) {
        strip_wrapping(reader);
        if (reader->text.data != body->text.data)
            signed_as = find_signature(reader->text, false);
    }
    if (form ? formats[form].recognise != NULL : signed_as)
        return read_as(reader, form ? form : signed_as);
    return read_typed(reader);
}

// Reads short rows again, now that the grid's size is known.
static bool read_padded(Reader *reader, const Mark *mark)
{
    size_t rows = reader->rows, cols = reader->cols;
    if (!reader_check_size(reader, rows, cols))
        return false;
    start_again(reader, mark);
    reader->cols = cols;
    reader->padded_cells = rows * cols;
    reader_note(reader, "Short rows were padded on the right.");
    return read_cells(reader);
}

static bool is_zeros_and_ones(const Reader *reader)
{
    const Legend *legend = &reader->legend;
    AsciiSet met = reader->builder.met;
    return !reader->reading->layers && !legend_is_customised(legend) && !legend->has_terrain &&
           !legend_names(legend, 0) && ascii_set_has(met, '1') && !ascii_set_has(met, '#') &&
           !ascii_set_has(met, '.');
}

static bool finish(Reader *reader)
{
    if (builder_count(&reader->builder) == 0)
        return fail_at(
            reader->problem, PROBLEM_INVALID_GRID, reader->root,
            "The grid is empty. Send at least one cell, as in {\"grid\":[\"010\",\"110\"]}.");
    Reading *reading = reader->reading;
    reading->is_zeros_and_ones = is_zeros_and_ones(reader);
    Status status = builder_finish(&reader->builder, reader->cols, &reading->grid, &reading->starts,
                                   &reading->goals);
    if (status == STATUS_OK)
        status = builder_keep_sought(&reader->builder, reader->cols, &reading->sought);
    if (status == STATUS_OK && reading->sides)
        status = add_thin_walls(reading, reader->arena);
    return status == STATUS_OK || fail_with_status(reader->problem, status);
}

static bool read_whole(Reader *reader)
{
    if (!open_legend(reader))
        return false;
    Mark mark = mark_of(reader);
    return read_cells(reader) && (!reader->has_short_rows || read_padded(reader, &mark)) &&
           finish(reader);
}

bool read_grid(const Body *body, const ReadOptions *options, Arena *arena, Meter *meter,
               Reading *reading, Problem *problem)
{
    *reading = (Reading){0};
    if (!body->grid.data)
        return fail_at(problem, PROBLEM_INVALID_FIELD, "/grid",
                       "The request has no \"grid\". Add one, as in {\"grid\":[\"010\",\"110\"]}.");
    Reader reader = reader_make(body, options, arena, meter, reading, problem);
    size_t mark = arena->scratch;
    bool read = read_whole(&reader);
    if (!read)
        advise(&reader, read_whole);
    arena_drop_scratch(arena, mark);
    return read;
}
