// Reading a PNG, against libpng decoding its rows and dropping them.

#include <png.h>
#include <stdlib.h>

#include "../grids/families.h"
#include "../harness/decoder.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "../harness/workspace.h"
#include "sections.h"

typedef struct {
    const char *name;
    int colour_type, depth;
} Kind;

static const Kind kinds[] = {
    {"1-bit grey", PNG_COLOR_TYPE_GRAY, 1},
    {"8-bit grey", PNG_COLOR_TYPE_GRAY, 8},
    {"8-bit palette", PNG_COLOR_TYPE_PALETTE, 8},
    {"RGB", PNG_COLOR_TYPE_RGB, 8},
    {"RGBA", PNG_COLOR_TYPE_RGBA, 8},
};

enum { WIDEST_PIXEL = 4 };

static void on_write(png_structp png, uint8_t *bytes, size_t length)
{
    buffer_append(png_get_io_ptr(png), (Bytes){(const char *)bytes, length});
}

// Black on white, with libpng's default filters and compression.
static Buffer png_of(const Map *map, const Kind *kind)
{
    Buffer file = buffer_make(NULL, SIZE_MAX / 2);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    uint8_t *row = malloc((size_t)map->cols * WIDEST_PIXEL);
    REQUIRE(info && row, "out of memory");
    png_set_write_fn(png, &file, on_write, NULL);
    png_set_IHDR(png, info, (uint32_t)map->cols, (uint32_t)map->rows, kind->depth,
                 kind->colour_type, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    bool has_palette = kind->colour_type == PNG_COLOR_TYPE_PALETTE;
    if (has_palette)
        png_set_PLTE(png, info, (png_color[]){{0, 0, 0}, {255, 255, 255}}, 2);
    png_write_info(png, info);
    png_set_packing(png);
    size_t channels = png_get_channels(png, info);
    uint8_t white = has_palette ? 1 : 255;
    for (int32_t y = 0; y < map->rows; y++) {
        for (size_t i = 0; i < (size_t)map->cols * channels; i++) {
            bool is_alpha = i % channels == 3;
            row[i] = is_alpha || map_kind(map, (Cell){y, (int32_t)(i / channels)}) == CELL_OPEN
                         ? white
                         : 0;
        }
        png_write_row(png, row);
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    free(row);
    return file;
}

static void on_read(png_structp png, uint8_t *into, size_t length)
{
    const char **at = png_get_io_ptr(png);
    memcpy(into, *at, length);
    *at += length;
}

// No transform, and no copy of the row.
static void decode_and_drop(void *file)
{
    const char *at = ((const Buffer *)file)->data;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, (void *)&at, on_read);
    png_set_check_for_invalid_index(png, 0);
    png_read_info(png, info);
    for (uint32_t left = png_get_image_height(png, info); left > 0; left--)
        png_read_row(png, NULL, NULL);
    png_read_end(png, info);
    png_destroy_read_struct(&png, &info, NULL);
}

static void measure(const Map *map, const Kind *kind)
{
    Decoder decoder = {.form = &(Form){.name = kind->name},
                       .map = map,
                       .body = png_of(map, kind),
                       .arena = workspace_open()};
    Contender contenders[] = {warmed(decode_and_drop, &decoder.body),
                              warmed(decoder_run, &decoder)};
    RACE(contenders);
    decoder_close(&decoder);
    cell_text("%s", map->name);
    cell_text("%s", kind->name);
    cell_ms(contenders[0].ms);
    cell_ms(contenders[1].ms);
    cell_judged(contenders[1].ms / contenders[0].ms, WITHIN(1.5, 1.1));
}

void bench_pictures(void)
{
    static const Family families[] = {FAMILY_RANDOM_20, FAMILY_MAZE};
    table_begin("Pictures",
                "From a PNG's bytes to the checked grid, against libpng decoding its rows and "
                "dropping them.",
                "Family|Pixels|libpng|gridsolve|Ratio" TARGET_HEADINGS);
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (!setup_selects(family_name(families[i])))
            continue;
        Map map = family_generate(families[i], setup.variant);
        for (const Kind *kind = kinds; kind < kinds + COUNT_OF(kinds); kind++)
            measure(&map, kind);
        map_free(&map);
    }
    table_end();
}
