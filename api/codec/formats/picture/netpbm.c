#include "codec/formats/picture/netpbm.h"

#include <inttypes.h>

#include "codec/escape.h"
#include "codec/phrase.h"
#include "codec/read/decimal.h"
#include "codec/read/lines.h"

enum {
    LARGEST_MAXVAL = 65535,
    STRETCH = 1024, // pixels taken at a time: a multiple of 8, so each begins on a byte
};

// P1 to P3 are these in decimal, and P4 to P6 the same in binary.
typedef enum {
    BITMAP,
    GREYMAP,
    PIXMAP,
} Kind;

typedef struct {
    Reader *reader;
    Pixels *pixels;
    const char *at, *end;
    Kind kind;
    bool is_plain;
} Decoder;

static bool is_space(char character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static const char *skip_comment(const char *at, const char *end)
{
    if (at < end && *at == '#')
        while (at < end && !is_line_end(*at))
            at++;
    return at;
}

static const char *skip_space(const char *at, const char *end)
{
    while ((at = skip_comment(at, end)) < end && is_space(*at))
        at++;
    return at;
}

// As in a grid of two columns whose first row is "P1".
static bool is_two_wide(Bytes text)
{
    for (Bytes line; (line = take_filled_line(&text)).length;)
        if (trim(line).length != 2)
            return false;
    return true;
}

bool is_netpbm(Bytes body)
{
    enum { LONGEST_LEAD = 1024 }; // or all of a drawing in spaces and # would pass for comments
    const char *end = bytes_end(body);
    const char *at = skip_space(body.data, body.data + MIN(body.length, (size_t)LONGEST_LEAD));
    if (end - at < 4 || at[0] != 'P' || at[1] < '1' || at[1] > '6' ||
        skip_space(at + 2, end) == at + 2)
        return false;
    // Titles such as "P1 P2 P3" are no picture.
    at = skip_space(at + 2, end);
    return at < end && is_digit(*at) && !is_two_wide(body);
}

static const char *name_of(const Decoder *decoder)
{
    static const char *const names[] = {[BITMAP] = "PBM", [GREYMAP] = "PGM", [PIXMAP] = "PPM"};
    return names[decoder->kind];
}

// A large number becomes UINT64_MAX. False if there is none, or something else is joined to it.
static bool take_number(Decoder *decoder, uint64_t *number)
{
    const char *at = decoder->at = skip_space(decoder->at, decoder->end);
    for (*number = 0; at < decoder->end && is_digit(*at); at++)
        *number = *number < UINT32_MAX ? *number * 10 + (uint64_t)(*at - '0') : UINT64_MAX;
    if (at == decoder->at || (at < decoder->end && !is_space(*at) && *at != '#'))
        return false;
    decoder->at = at;
    return true;
}

static bool refuse_word(const Decoder *decoder, const char *word, const char *what, uint64_t least,
                        uint64_t most)
{
    const char *end = word;
    while (end < decoder->end && !is_space(*end))
        end++;
    Phrase range = {0};
    phrase_add(&range, most == UINT64_MAX ? "up" : "to %" PRIu64, most);
    return reader_refuse_line(decoder->reader, word,
                              "has \"%s\" for the %s's %s, which must be a whole number from "
                              "%" PRIu64 " %s. Correct it, or save the picture again.",
                              excerpt(bytes_between(word, end)).text, name_of(decoder), what, least,
                              range.text);
}

static bool take_header_number(Decoder *decoder, const char *what, uint64_t most, uint64_t *number)
{
    const char *word = skip_space(decoder->at, decoder->end);
    if (word == decoder->end)
        return fail_at(decoder->reader->problem, PROBLEM_INVALID_GRID, decoder->reader->root,
                       "The %s is cut short before its %s. Save it again, and send all of it.",
                       name_of(decoder), what);
    return (take_number(decoder, number) && *number >= 1 && *number <= most) ||
           refuse_word(decoder, word, what, 1, most);
}

static bool take_header(Decoder *decoder, PixelFormat *format)
{
    uint64_t maxval = 1;
    if (!take_header_number(decoder, "width", UINT64_MAX, &format->cols) ||
        !take_header_number(decoder, "height", UINT64_MAX, &format->rows) ||
        (decoder->kind != BITMAP &&
         !take_header_number(decoder, "maxval", LARGEST_MAXVAL, &maxval)))
        return false;
    format->maxval = (uint32_t)maxval;
    format->channels = decoder->kind == PIXMAP ? 3 : 1;
    format->depth = maxval > UINT8_MAX ? 16 : decoder->kind == BITMAP && !decoder->is_plain ? 1 : 8;
    format->has_palette = decoder->kind == BITMAP;
    format->palette[0] = (PaletteEntry){255, 255, 255, OPAQUE};
    format->palette[1] = (PaletteEntry){0, 0, 0, OPAQUE};
    return true;
}

// One byte of white space ends the header. A header written on Windows ends in two.
static void skip_to_raster(Decoder *decoder)
{
    const PixelFormat *format = &decoder->pixels->format;
    Bytes rest = bytes_between(skip_comment(decoder->at, decoder->end), decoder->end);
    size_t raster = format->rows * pixels_bytes(format, format->cols);
    bool ends_in_two = bytes_start_with(rest, "\r\n") && rest.length >= raster + 2;
    decoder->at = rest.data + MIN(rest.length, 1U + ends_in_two);
}

static bool refuse_short(const Decoder *decoder, Cell first)
{
    const Reader *reader = decoder->reader;
    return fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                   "The %s is cut short at byte %zu, in row %d of the %" PRIu64
                   " that it declares. Save it again, and send all of it.",
                   name_of(decoder), reader->text.length, first.row, decoder->pixels->format.rows);
}

// A bitmap's digits need nothing between them.
static bool take_sample(Decoder *decoder, uint64_t *sample)
{
    if (decoder->kind != BITMAP)
        return take_number(decoder, sample);
    *sample = (uint64_t)(*decoder->at++ - '0');
    return true;
}

// Stores decimal samples as a binary file would.
static bool add_plain(Decoder *decoder, Cell first, size_t count)
{
    const PixelFormat *format = &decoder->pixels->format;
    uint8_t samples[STRETCH * 3 * 2], *next = samples;
    for (size_t left = count * format->channels; left > 0; left--) {
        const char *word = decoder->at = skip_space(decoder->at, decoder->end);
        uint64_t sample;
        if (word == decoder->end)
            return refuse_short(decoder, first);
        if (!take_sample(decoder, &sample) || sample > format->maxval)
            return refuse_word(decoder, word, "sample", 0, format->maxval);
        if (format->depth == 16)
            *next++ = (uint8_t)(sample >> 8);
        *next++ = (uint8_t)sample;
    }
    pixels_add(decoder->pixels, samples, count, first, 1);
    return true;
}

static bool add_binary(Decoder *decoder, Cell first, size_t count)
{
    const Reader *reader = decoder->reader;
    size_t length = pixels_bytes(&decoder->pixels->format, count);
    if (length > (size_t)(decoder->end - decoder->at))
        return refuse_short(decoder, first);
    pixels_add(decoder->pixels, (const uint8_t *)decoder->at, count, first, 1);
    decoder->at += length;
    return !decoder->pixels->has_stray ||
           fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                   "Row %d of the %s has a sample over its maxval of %u. Save it again.", first.row,
                   name_of(decoder), decoder->pixels->format.maxval);
}

static bool add_row(Decoder *decoder, int32_t row)
{
    size_t cols = decoder->pixels->format.cols;
    for (size_t col = 0; col < cols; col += STRETCH) {
        const char *start = decoder->at;
        Cell first = {row, (int32_t)col};
        size_t count = MIN(cols - col, (size_t)STRETCH);
        if (!(decoder->is_plain ? add_plain : add_binary)(decoder, first, count) ||
            !spend_or_fail(decoder->reader->meter, pixels_work((size_t)(decoder->at - start)),
                           decoder->reader->problem))
            return false;
    }
    return true;
}

// After a binary raster only one line end is let pass: more might be pixels.
static bool check_end(const Decoder *decoder)
{
    const Reader *reader = decoder->reader;
    const PixelFormat *format = &decoder->pixels->format;
    Bytes rest = bytes_between(
        decoder->is_plain ? skip_space(decoder->at, decoder->end) : decoder->at, decoder->end);
    return rest.length == 0 || bytes_equal(rest, "\n") || bytes_equal(rest, "\r\n") ||
           fail_at(reader->problem, PROBLEM_INVALID_GRID, reader->root,
                   "The %s declares %" PRIu64 " rows of %" PRIu64
                   " pixels, but goes on after them, "
                   "at byte %zu. Correct its size, or send one picture at a time.",
                   name_of(decoder), format->rows, format->cols,
                   (size_t)(rest.data - reader->text.data));
}

bool decode_netpbm(Reader *reader, Pixels *pixels)
{
    const char *end = bytes_end(reader->text), *magic = skip_space(reader->text.data, end);
    int number = magic[1] - '1';
    Decoder decoder = {.reader = reader,
                       .pixels = pixels,
                       .at = magic + 2,
                       .end = end,
                       .kind = (Kind)(number % 3),
                       .is_plain = number < 3};
    if (!take_header(&decoder, &pixels->format) || !pixels_begin(pixels, reader))
        return false;
    if (!decoder.is_plain)
        skip_to_raster(&decoder);
    for (int32_t row = 0; (uint64_t)row < pixels->format.rows; row++)
        if (!add_row(&decoder, row))
            return false;
    return check_end(&decoder);
}
