#include "codec/formats/picture/png_file.h"

#include "codec/escape.h"
#include "codec/phrase.h"
#include "codec/png_memory.h"

enum {
    // libpng unpacks whatever follows the last row, however much that comes to. In a sound file
    // it is a checksum.
    MOST_AFTER_LAST_ROW = 4096,
};

typedef struct {
    Reader *reader;
    Pixels *pixels;
    PngMemory memory;
    const char *at;
    const char *last_row_end; // while libpng is looking for the end of the pixels
    size_t rows_left;         // over all passes
    Cell row;                 // the first cell of the row that is being read
    size_t step;              // from each of its cells to the next
    bool is_in_pixels;
} Decoder;

bool is_png(Bytes body)
{
    return bytes_start_with(body, "\x89PNG");
}

static _Noreturn void give_up(png_structp png)
{
    png_longjmp(png, 1);
}

static _Noreturn void refuse(png_structp png, const char *fault, const char *why)
{
    const Decoder *decoder = png_get_error_ptr(png);
    const Reader *reader = decoder->reader;
    Phrase where = {0};
    if (decoder->is_in_pixels)
        phrase_add(&where, ", in row %d", decoder->row.row);
    fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
            "The PNG is %s at byte %zu%s%s%s. Save it again, and send all of it.", fault,
            (size_t)(decoder->at - reader->text.data), where.text, *why ? ": " : "", why);
    give_up(png);
}

static _Noreturn void on_error(png_structp png, const char *message)
{
    if (((const Decoder *)png_get_error_ptr(png))->memory.ran_out)
        give_up(png);
    refuse(png, "corrupt", excerpt(bytes_of(message)).text);
}

// Surplus pixels and a wrong checksum are only warnings to libpng.
static void on_warning(png_structp png, const char *message)
{
    if (((const Decoder *)png_get_error_ptr(png))->is_in_pixels)
        on_error(png, message);
}

static void pay(png_structp png, const Reader *reader, uint64_t work)
{
    if (!spend_or_fail(reader->meter, work, reader->problem))
        give_up(png);
}

static void on_read(png_structp png, uint8_t *into, size_t length)
{
    Decoder *decoder = png_get_io_ptr(png);
    const char *end = bytes_end(decoder->reader->text);
    if (length > (size_t)(end - decoder->at)) {
        decoder->at = end;
        refuse(png, "cut short", "");
    }
    if (decoder->last_row_end && decoder->at - decoder->last_row_end > MOST_AFTER_LAST_ROW)
        png_error(png, "IDAT: Too much image data");
    pay(png, decoder->reader, pixels_work(length));
    memcpy(into, decoder->at, length);
    decoder->at += length;
}

// This is a "transform", since that is called before libpng reads on past the last row.
static void on_row(png_structp png, png_row_infop info, uint8_t *samples)
{
    Decoder *decoder = png_get_io_ptr(png);
    pixels_add(decoder->pixels, samples, info->width, decoder->row, decoder->step);
    if (decoder->pixels->has_stray)
        png_error(png, "a pixel is not in the palette");
    pay(png, decoder->reader, pixels_work(info->rowbytes));
    if (--decoder->rows_left == 0)
        decoder->last_row_end = decoder->at;
}

static void describe_palette(png_structp png, png_infop info, PixelFormat *format)
{
    png_colorp colours = NULL;
    uint8_t *alphas = NULL;
    int count = 0, alpha_count = 0;
    png_get_PLTE(png, info, &colours, &count);
    png_get_tRNS(png, info, &alphas, &alpha_count, NULL);
    for (int i = 0; i < count; i++)
        format->palette[i] = (PaletteEntry){colours[i].red, colours[i].green, colours[i].blue,
                                            i < alpha_count ? alphas[i] : OPAQUE};
    format->has_palette = true;
    format->maxval = (uint32_t)count - 1;
}

static void describe(png_structp png, png_infop info, PixelFormat *format)
{
    unsigned depth = png_get_bit_depth(png, info);
    uint64_t most = (1U << depth) - 1;
    *format = (PixelFormat){.rows = png_get_image_height(png, info),
                            .cols = png_get_image_width(png, info),
                            .depth = depth,
                            .channels = png_get_channels(png, info),
                            .maxval = (uint32_t)most};
    png_color_16p clear = NULL;
    if (png_get_color_type(png, info) == PNG_COLOR_TYPE_PALETTE) {
        describe_palette(png, info, format);
    } else if (png_get_tRNS(png, info, NULL, NULL, &clear)) {
        format->has_clear = true;
        format->clear = format->channels == 1
                            ? clear->gray & most
                            : ((clear->red & most) << depth | (clear->green & most)) << depth |
                                  (clear->blue & most);
    }
}

// The cells of an interlaced picture come in seven passes, each a coarser grid laid over it.
typedef struct {
    Cell first;
    Cell step;
} Pass;

static const Pass whole_picture[] = {{{0, 0}, {1, 1}}};
static const Pass adam7[] = {{{0, 0}, {8, 8}}, {{0, 4}, {8, 8}}, {{4, 0}, {8, 4}}, {{0, 2}, {4, 4}},
                             {{2, 0}, {4, 2}}, {{0, 1}, {2, 2}}, {{1, 0}, {2, 1}}};

static size_t rows_in(Pass pass, const PixelFormat *format)
{
    if ((size_t)pass.first.row >= format->rows || (size_t)pass.first.col >= format->cols)
        return 0;
    return divide_up(format->rows - (size_t)pass.first.row, (size_t)pass.step.row);
}

static void read_rows(png_structp png, Decoder *decoder, const Pass *passes, size_t count)
{
    const PixelFormat *format = &decoder->pixels->format;
    for (size_t i = 0; i < count; i++)
        decoder->rows_left += rows_in(passes[i], format);
    png_set_read_user_transform_fn(png, on_row);
    png_start_read_image(png);
    decoder->is_in_pixels = true;
    for (const Pass *pass = passes; pass < passes + count; pass++) {
        decoder->row = pass->first;
        decoder->step = (size_t)pass->step.col;
        for (size_t left = rows_in(*pass, format); left > 0; left--) {
            png_read_row(png, NULL, NULL);
            decoder->row.row += pass->step.row;
        }
    }
    decoder->is_in_pixels = false;
    decoder->last_row_end = NULL;
}

static bool decode(png_structp png, png_infop info, Decoder *decoder)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_read_fn(png, decoder, on_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Chunks that do not bear on the pixels are skipped, so none is ever unpacked or stored.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_set_chunk_malloc_max(png, 0);
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_set_check_for_invalid_index(png, 0);

    png_read_info(png, info);
    describe(png, info, &decoder->pixels->format);
    if (!pixels_begin(decoder->pixels, decoder->reader))
        return false;
    if (png_get_interlace_type(png, info) == PNG_INTERLACE_ADAM7)
        read_rows(png, decoder, adam7, COUNT_OF(adam7));
    else
        read_rows(png, decoder, whole_picture, COUNT_OF(whole_picture));
    png_read_end(png, info);
    return true;
}

bool decode_png(Reader *reader, Pixels *pixels)
{
    static const char signature[] = "\x89PNG\r\n\x1a\n";
    if (memcmp(reader->text.data, signature, MIN(reader->text.length, strlen(signature))) != 0)
        return fail_at(reader->problem, PROBLEM_MALFORMED_BODY, reader->root,
                       "The PNG's line ends have been changed, as if it were text. Send its bytes "
                       "as they are: with curl, use --data-binary @FILE in place of -d.");
    Decoder decoder = {
        .reader = reader, .pixels = pixels, .memory.arena = reader->arena, .at = reader->text.data};
    png_structp png =
        png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &decoder, on_error, on_warning,
                                 &decoder.memory, allocate_for_png, free_for_png);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    bool decoded = info && decode(png, info, &decoder);
    return decoder.memory.ran_out ? fail_with_status(reader->problem, STATUS_OUT_OF_MEMORY)
                                  : decoded;
}
