// The grid as a PNG, with the answer in words as its title.
#include <math.h>
#include <stdlib.h>

#include "codec/png_memory.h"
#include "codec/write/painting.h"

// In pixels. A small map is enlarged until its longer side reaches FULL_SIDE.
enum { FULL_SIDE = 1000, LARGEST_CELL = 32 };

enum { FAST_COMPRESSION = 1, WORK_PER_BYTE = 4 };

static bool open_painting(Painting *painting, const Scene *scene, Writer *writer)
{
    Point extent = scene_extent(scene), tip = {0, 0};
    Hex hex = scene_hex(scene);
    // Half a cell's shift, and a wall between two cells, each need a second pixel.
    int32_t least = hex != HEX_NONE || scene->sides ? 2 : 1;
    int32_t cell = (int32_t)ceil(FULL_SIDE / MAX(extent.x, extent.y));
    cell = MIN(MAX(cell, least), LARGEST_CELL);
    int32_t wall = scene->sides ? MAX(cell / 8, 1) : 0;
    if (hex != HEX_NONE)
        *(hex_shifts_rows(hex) ? &tip.y : &tip.x) = cell * (0.5 / HEX_PITCH - 0.5);

    double middle = (cell + wall) / 2.0;
    *painting =
        (Painting){scene, .cell = cell, .wall = wall, .origin = {middle + tip.x, middle + tip.y}};
    Point size = {extent.x * cell + wall + 2 * tip.x, extent.y * cell + wall + 2 * tip.y};
    return canvas_open(&painting->canvas, size, painting_is_ruled(painting) ? INK_WHITE : MARK_OPEN,
                       scene->answer->arena, writer);
}

static png_color colour_of(Ink ink)
{
    const char *text = ink == INK_WHITE   ? "#ffffff"
                       : ink == INK_SWEEP ? "#bcd9fa"
                                          : mark_colours[ink];
    unsigned long rgb = strtoul(text + 1, NULL, 16);
    return (png_color){(png_byte)(rgb >> 16), (png_byte)(rgb >> 8), (png_byte)rgb};
}

// With sound arguments, libpng can only run out of memory.
static _Noreturn void on_error(png_structp png, const char *message)
{
    (void)message;
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, const char *message)
{
    (void)png, (void)message;
}

static void on_write(png_structp png, uint8_t *bytes, size_t length)
{
    const Writer *writer = png_get_io_ptr(png);
    buffer_append(writer->out, (Bytes){(const char *)bytes, length});
}

static void on_flush(png_structp png)
{
    (void)png;
}

static void write_head(png_structp png, png_infop info, const Painting *painting)
{
    png_color palette[INK_COUNT];
    for (Ink ink = 0; ink < INK_COUNT; ink++)
        palette[ink] = colour_of(ink);
    Phrase headline = scene_headline(painting->scene);
    png_text title = {
        .compression = PNG_TEXT_COMPRESSION_NONE, .key = (char[]){"Title"}, .text = headline.text};

    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_compression_level(png, FAST_COMPRESSION);
    png_set_check_for_invalid_index(png, 0);
    png_set_IHDR(png, info, (uint32_t)painting->canvas.width, (uint32_t)painting->canvas.height, 4,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, INK_COUNT);
    png_set_text(png, info, &title, 1);
    png_write_info(png, info);
}

static void write_rows(png_structp png, const Canvas *canvas)
{
    for (size_t y = 0; y < (size_t)canvas->height; y++) {
        writer_spend(canvas->writer, (canvas->stride + 8) * WORK_PER_BYTE);
        if (!writer_ok(canvas->writer))
            return;
        png_write_row(png, canvas->bytes + y * canvas->stride);
    }
    png_write_end(png, NULL);
}

static bool encode(png_structp png, png_infop info, const Painting *painting)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_write_fn(png, painting->canvas.writer, on_write, on_flush);
    write_head(png, info, painting);
    write_rows(png, &painting->canvas);
    return true;
}

void write_png(Writer *writer, const Answer *answer)
{
    Scene scene;
    Painting painting;
    if (!scene_open(&scene, writer, answer) || !open_painting(&painting, &scene, writer))
        return;
    paint_ground(&painting);
    paint_route(&painting);
    if (!writer_ok(writer))
        return;
    PngMemory memory = {.arena = answer->arena};
    png_structp png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning,
                                                &memory, allocate_for_png, free_for_png);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (!info || !encode(png, info, &painting) || memory.ran_out)
        writer->status = STATUS_OUT_OF_MEMORY;
}
