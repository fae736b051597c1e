#include "codec/formats/picture/picture.h"

#include <math.h>

#include "codec/formats/picture/frame.h"
#include "codec/formats/picture/netpbm.h"
#include "codec/formats/picture/png_file.h"
#include "codec/formats/picture/threshold.h"
#include "codec/formats/picture/unsupported.h"

enum { CELLS_PER_PAYMENT = 1 << 16 };

bool is_picture(Bytes body)
{
    return is_png(body) || is_netpbm(body) || unsupported_picture_kind(body);
}

static bool decode(Reader *reader, Pixels *pixels)
{
    if (is_png(reader->text))
        return decode_png(reader, pixels);
    if (is_netpbm(reader->text))
        return decode_netpbm(reader, pixels);
    const char *kind = unsupported_picture_kind(reader->text);
    if (kind)
        return fail(reader->problem, PROBLEM_UNSUPPORTED_MEDIA,
                    "The body is %s image. Save it as PNG, which is read, as are PBM, PGM and PPM.",
                    kind);
    return fail_at(
        reader->problem, PROBLEM_INVALID_GRID, reader->root,
        "\"input\" is \"image\", but the grid does not begin as a PNG, PBM, PGM or PPM does. "
        "Send the picture's own bytes as the body, or leave \"input\" out.");
}

static bool is_open(const Legend *legend, CellValue value)
{
    Meaning meaning;
    return legend_explain(legend, value, &meaning) != VERDICT_OK || meaning.kind == CELL_OPEN;
}

// Adds cells until the builder holds `end`.
static bool add_pixels(Reader *reader, const uint64_t *dark, size_t end)
{
    GridBuilder *builder = &reader->builder;
    while (builder_count(builder) < end) {
        Verdict verdict =
            builder_add_plane(builder, dark, MIN(end, builder_count(builder) + CELLS_PER_PAYMENT));
        CellValue value = plane_has(dark, builder_count(builder));
        Bytes source = {reader->text.data, 0};
        if ((verdict != VERDICT_OK && !reader_refuse_value(reader, verdict, value, source)) ||
            !reader_pay(reader, source.data))
            return false;
    }
    return true;
}

static bool add_margin(Reader *reader, size_t end)
{
    return reader_add_outside(reader, end - builder_count(&reader->builder));
}

static bool add_trimmed(Reader *reader, const Walls *walls, const Frame *frame)
{
    Box box = frame->box;
    size_t cols = reader->cols;
    Cell *border = ARENA_KEEP(reader->arena, Cell, frame->open_count);
    if (!border)
        return fail_with_status(reader->problem, STATUS_OUT_OF_MEMORY);
    frame_list_open(walls, frame, border);
    reader->reading->border = (CellList){border, frame->open_count};
    reader_note(reader,
                "The margin is solid: all outside %srows %d to %d and columns %d to %d. With "
                "trim=false it is open.",
                frame->hull.edge ? "the maze's outline, in " : "", box.first.row, box.last.row,
                box.first.col, box.last.col);

    for (int32_t row = box.first.row; row <= box.last.row; row++) {
        Span span = frame_span(frame, row);
        if (!add_margin(reader, (size_t)row * cols + (size_t)span.first) ||
            !add_pixels(reader, walls->plane, (size_t)row * cols + (size_t)span.last + 1))
            return false;
    }
    return add_margin(reader, (size_t)walls->rows * cols);
}

static bool has_margin(const Walls *walls, const Frame *frame)
{
    bool fills = cell_equal(frame->box.first, (Cell){0, 0}) &&
                 cell_equal(frame->box.last, (Cell){walls->rows - 1, walls->cols - 1});
    return frame->has_walls && (frame->hull.edge || !fills);
}

static bool keep_gaps(Reader *reader, const Walls *walls, const Frame *frame)
{
    if (!frame_has_two_gaps(*frame)) {
        const Legend *legend = &reader->legend;
        Walls light = {walls->plane, UINT64_MAX, walls->rows, walls->cols};
        reader->reading->has_light_walls = !legend_is_customised(legend) && !legend->has_terrain &&
                                           !legend_names(legend, 0) && !legend_names(legend, 1) &&
                                           frame_has_two_gaps(frame_round_all(&light));
        return true;
    }
    Cell *gaps = arena_keep_copy(reader->arena, frame->gaps, 2, sizeof *gaps);
    if (!gaps)
        return fail_with_status(reader->problem, STATUS_OUT_OF_MEMORY);
    reader->reading->gaps = (CellList){gaps, 2};
    reader->reading->frame = frame->box;
    reader->reading->is_tilted = frame->hull.edge;
    return true;
}

static bool add_cells(Reader *reader, const Pixels *pixels)
{
    bool dark_is_open = is_open(&reader->legend, 1);
    Walls walls = {.plane = pixels->dark,
                   .flip = dark_is_open ? UINT64_MAX : 0,
                   .rows = (int32_t)pixels->format.rows,
                   .cols = (int32_t)pixels->format.cols};
    Frame frame = {0};
    Status status = dark_is_open != is_open(&reader->legend, 0)
                        ? frame_find(&walls, reader->arena, reader->meter, &frame)
                        : STATUS_OK;
    if (status != STATUS_OK)
        return fail_with_status(reader->problem, status);
    size_t cells = pixels->format.rows * pixels->format.cols;
    reader->cols = pixels->format.cols;
    if (!keep_gaps(reader, &walls, &frame) ||
        !reader_begin(reader, LAYOUT_PIXELS, reader->text.data, cells))
        return false;
    Choice trim = reader->options->trim;
    if ((trim == CHOICE_AUTO ? frame.is_framed : trim == CHOICE_YES) && has_margin(&walls, &frame))
        return add_trimmed(reader, &walls, &frame);
    return add_pixels(reader, pixels->dark, cells);
}

bool read_picture(Reader *reader)
{
    const ReadOptions *options = reader->options;
    if (options->header == CHOICE_YES) {
        fail_at(reader->problem, PROBLEM_INVALID_FIELD, "/header",
                "header cannot be used with a picture (input image), which has no lines to skip. "
                "Leave it out.");
        return suggest(reader->problem, "nothing is skipped", "{\"header\":false}");
    }
    Reading *reading = reader->reading;
    reading->is_map = reading->has_max_breaks = reading->has_no_corners = true;
    double threshold = options->has_threshold ? options->threshold : DEFAULT_THRESHOLD;
    Pixels pixels = {.threshold = (uint32_t)lround(threshold * PER_LEVEL)};
    if (!decode(reader, &pixels))
        return false;
    pixels_end(&pixels);
    return (options->has_threshold || check_default_threshold(reader, &pixels)) &&
           add_cells(reader, &pixels);
}
