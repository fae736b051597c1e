#include "codec/image_file.h"

#include <stdlib.h>

#include "support/test.h"

int channels_of(Encoding encoding)
{
    if (encoding.colour_type == PNG_COLOR_TYPE_PALETTE)
        return 1;
    return (encoding.colour_type & PNG_COLOR_MASK_COLOR ? 3 : 1) +
           (encoding.colour_type & PNG_COLOR_MASK_ALPHA ? 1 : 0);
}

static size_t pack_row(const Image *image, int row, uint8_t *bytes)
{
    int channels = channels_of(image->encoding), depth = image->encoding.depth;
    size_t length = divide_up((size_t)image->cols * (size_t)(channels * depth), 8), bit = 0;
    memset(bytes, 0, length);
    for (int i = 0; i < image->cols * channels; i++) {
        unsigned sample = image->pixels[row * image->cols + i / channels][i % channels];
        for (int place = depth - 1; place >= 0; place--, bit++)
            bytes[bit / 8] |= (uint8_t)((sample >> place & 1) << (7 - bit % 8));
    }
    return length;
}

static void write_netpbm(const Image *image, uint8_t *bytes, Buffer *out)
{
    int kind = image->encoding.netpbm, channels = channels_of(image->encoding);
    buffer_print(out, "P%d\n# 9 by 9\n%d %d", kind, image->cols, image->rows);
    if (kind % 3 != 1)
        buffer_print(out, "\t%u", image->encoding.maxval);
    buffer_put(out, "\n");
    for (int row = 0; kind > 3 && row < image->rows; row++)
        buffer_append(out, (Bytes){(const char *)bytes, pack_row(image, row, bytes)});
    for (int i = 0; kind <= 3 && i < image->rows * image->cols * channels; i++)
        buffer_print(out, "%u%s", image->pixels[i / channels][i % channels],
                     i % 11 == 10 ? "\n"
                     : kind == 1  ? ""
                                  : " ");
}

static void on_write(png_structp png, uint8_t *bytes, size_t length)
{
    buffer_append(png_get_io_ptr(png), (Bytes){(const char *)bytes, length});
}

static void write_png_file(const Image *image, uint8_t *bytes, Buffer *out)
{
    Encoding encoding = image->encoding;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, out, on_write, NULL);
    png_set_IHDR(png, info, (uint32_t)image->cols, (uint32_t)image->rows, encoding.depth,
                 encoding.colour_type, encoding.is_interlaced, 0, 0);
    png_set_gAMA(png, info, 1.0); // which must change nothing
    int entries = encoding.colour_type == PNG_COLOR_TYPE_PALETTE ? (int)encoding.maxval + 1 : 0;
    const uint16_t *clear = image->clear;
    if (entries)
        png_set_PLTE(png, info, image->palette, entries);
    if (encoding.has_trns)
        png_set_tRNS(png, info, image->alphas, entries,
                     entries ? NULL : &(png_color_16){0, clear[0], clear[1], clear[2], clear[0]});
    png_set_check_for_invalid_index(png, 0); // so that a faulty file can be written
    png_write_info(png, info);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        for (int row = 0; row < image->rows; row++) {
            pack_row(image, row, bytes);
            png_write_row(png, bytes);
        }
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
}

Buffer image_file(const Image *image)
{
    Buffer out = buffer_make(NULL, 64 * MIB);
    uint8_t *bytes = malloc(8 * (size_t)image->cols);
    (image->encoding.netpbm ? write_netpbm : write_png_file)(image, bytes, &out);
    free(bytes);
    return out;
}

Buffer sketch_file(const char *sketch)
{
    static const char names[] = "#._uby";
    static const uint16_t colours[][4] = {{0, 0, 0, 255},   {255, 255, 255, 255},
                                          {0, 0, 0, 0},     {205, 205, 205, 255},
                                          {0, 0, 255, 255}, {255, 255, 0, 255}};
    Image image = {.encoding = {.colour_type = PNG_COLOR_TYPE_RGBA, .depth = 8},
                   .cols = (int)strcspn(sketch, "\n"),
                   .pixels = calloc(strlen(sketch), sizeof *image.pixels)};
    for (size_t count = 0; *sketch; sketch++) {
        if (*sketch == '\n')
            image.rows++;
        else
            memcpy(image.pixels[count++], colours[strchr(names, *sketch) - names], sizeof *colours);
    }
    Buffer file = image_file(&image);
    free(image.pixels);
    return file;
}
