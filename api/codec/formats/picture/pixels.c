#include "codec/formats/picture/pixels.h"

#include "base/bits.h"
#include "grid/word.h"

enum {
    BLOCK = 64,
    MATCHED_SHADES = 3, // in a block; a pixel of any other is taken alone
};

static Colour colour_over_white(const PixelFormat *format, uint64_t pixel, bool *is_stray)
{
    uint64_t samples[4] = {0}, most = format->maxval;
    for (unsigned i = 0; i < format->channels; i++) {
        unsigned after = (format->channels - 1 - i) * format->depth;
        samples[i] = pixel >> after & ((1U << format->depth) - 1);
        *is_stray |= samples[i] > most;
    }
    uint64_t alpha = format->channels % 2 ? most : samples[format->channels - 1];
    if (format->has_palette) {
        PaletteEntry entry = format->palette[pixel];
        samples[0] = entry.red, samples[1] = entry.green, samples[2] = entry.blue;
        alpha = entry.alpha, most = OPAQUE;
    } else if (format->channels < 3) {
        samples[1] = samples[2] = samples[0];
    }
    if (format->has_clear && pixel == format->clear)
        alpha = 0;
    Colour colour = {.scale = most * most, .is_clear = alpha == 0};
    for (size_t i = 0; i < 3; i++)
        colour.channels[i] = MIN(samples[i], most) * alpha + most * (most - alpha);
    return colour;
}

// Rounded down, which changes no comparison with a threshold.
static uint32_t brightness_of(Colour colour)
{
    uint64_t luma = 299 * colour.channels[0] + 587 * colour.channels[1] + 114 * colour.channels[2];
    return (uint32_t)(luma * (LEVELS - 1) / colour.scale);
}

static void count_shade(Pixels *pixels, const Shade *shade)
{
    pixels->at_level[shade->level] += shade->count;
}

static void note_colour(Pixels *pixels, Colour colour, uint32_t brightness)
{
    if (!pixels->first_colour.scale) {
        pixels->first_colour = colour;
        pixels->darkest = brightness;
    }
    pixels->has_several_colours |=
        memcmp(colour.channels, pixels->first_colour.channels, sizeof colour.channels) != 0;
    pixels->has_clear |= colour.is_clear;
    pixels->has_paint |= !colour.is_clear;
    pixels->darkest = MIN(pixels->darkest, brightness);
    pixels->lightest = MAX(pixels->lightest, brightness);
}

static NEVER_INLINE void replace_shade(Pixels *pixels, Shade *shade, uint64_t pixel)
{
    count_shade(pixels, shade);
    Colour colour = colour_over_white(&pixels->format, pixel, &pixels->has_stray);
    uint32_t brightness = brightness_of(colour);
    note_colour(pixels, colour, brightness);
    *shade = (Shade){.pixel = pixel,
                     .level = (uint8_t)(brightness / PER_LEVEL),
                     .is_known = true,
                     .is_dark = brightness < pixels->threshold};
}

// `bits`, the size of a pixel, is a constant from here down to `add_run`.

static ALWAYS_INLINE Shade *shade_of(Pixels *pixels, uint64_t pixel, unsigned bits)
{
    Shade *shade = &pixels->shades[bits <= 8 ? pixel : pixel * UINT64_C(0x9e3779b97f4a7c15) >> 56];
    if (UNLIKELY(!shade->is_known || shade->pixel != pixel))
        replace_shade(pixels, shade, pixel);
    return shade;
}

static ALWAYS_INLINE uint64_t big_end_word(const uint8_t *bytes)
{
    return __builtin_bswap64(load_word((const char *)bytes));
}

static ALWAYS_INLINE uint64_t pixel_at(const uint8_t *block, size_t index, unsigned bits)
{
    return big_end_word(block + index * bits / 8) << (index * bits % 8) >> (64 - bits);
}

// The lowest `width` bits of every `period`.
static ALWAYS_INLINE uint64_t low_bits_of_each(unsigned width, unsigned period)
{
    return UINT64_MAX / (UINT64_MAX >> (64 - period)) * (UINT64_MAX >> (64 - width));
}

// A bit for each field of the word that is zero, in the same order.
static ALWAYS_INLINE uint64_t zero_fields(uint64_t word, unsigned bits)
{
    if (bits == 8)
        return gather_answers(bytes_below(word, 1));
    uint64_t low = low_bits_of_each(bits - 1, bits);
    uint64_t zeros = ~(((word & low) + low) | word | low) >> (bits - 1);
#pragma GCC unroll 5
    for (unsigned width = 1; width * bits < 64; width *= 2)
        zeros =
            (zeros | zeros >> width * (bits - 1)) & low_bits_of_each(2 * width, 2 * width * bits);
    return zeros;
}

// Which of a block's pixels are this one. The first is in the highest bit.
static ALWAYS_INLINE uint64_t match(const uint8_t *block, uint64_t pixel, unsigned bits)
{
    uint64_t matches = 0;
    if (bits > 16) {
        uint64_t stored = __builtin_bswap64(pixel << (64 - bits)), mask = UINT64_MAX >> (64 - bits);
#pragma GCC unroll 8
        for (size_t i = 0; i < BLOCK; i++)
            matches += matches + ((load_word((const char *)block + i * bits / 8) & mask) == stored);
        return matches;
    }
    uint64_t repeated = pixel * low_bits_of_each(1, bits);
#pragma GCC unroll 8
    for (size_t i = 0; i < bits; i++)
        matches = matches << (BLOCK / bits % 64) |
                  zero_fields(big_end_word(block + 8 * i) ^ repeated, bits);
    return matches;
}

// Counts the pixels of one shade, and returns them if it is dark.
static ALWAYS_INLINE uint64_t take_shade(Pixels *pixels, uint64_t pixel, uint64_t same,
                                         unsigned bits)
{
    Shade *shade = shade_of(pixels, pixel, bits);
    shade->count += count_bits(same);
    return same & -(uint64_t)shade->is_dark;
}

// Returns the dark ones among the block's first `count` pixels, the first in the lowest bit.
static ALWAYS_INLINE uint64_t sort_block(Pixels *pixels, const uint8_t *block, size_t count,
                                         unsigned bits)
{
    uint64_t dark = 0, left = UINT64_MAX << (BLOCK - count);
    if (bits == 1) {
        uint64_t ones = big_end_word(block) & left, zeros = left ^ ones;
        return reverse_bits((ones ? take_shade(pixels, 1, ones, bits) : 0) |
                            (zeros ? take_shade(pixels, 0, zeros, bits) : 0));
    }
    for (size_t round = 0; left && round < MATCHED_SHADES; round++) {
        uint64_t pixel = pixel_at(block, (size_t)__builtin_clzll(left), bits);
        uint64_t same = match(block, pixel, bits) & left;
        dark |= take_shade(pixels, pixel, same, bits);
        left ^= same;
    }
    for (; left; left &= left - 1) {
        unsigned bit = (unsigned)__builtin_ctzll(left);
        Shade *shade = shade_of(pixels, pixel_at(block, BLOCK - 1 - bit, bits), bits);
        shade->count++;
        dark |= (uint64_t)shade->is_dark << bit;
    }
    return reverse_bits(dark);
}

static ALWAYS_INLINE void place(uint64_t *plane, uint64_t dark, size_t index, size_t step)
{
    if (step == 1) {
        plane_add(plane, index, dark);
        return;
    }
    for (; dark; dark &= dark - 1)
        plane_add(plane, index + step * (size_t)__builtin_ctzll(dark), 1);
}

static ALWAYS_INLINE void add_run(Pixels *pixels, const uint8_t *samples, size_t count,
                                  size_t index, size_t step, unsigned bits)
{
    const uint8_t *end = samples + divide_up(count * bits, 8);
    for (size_t done = 0; done < count; done += BLOCK) {
        const uint8_t *block = samples + done * bits / 8;
        size_t reach = BLOCK * bits / 8 + sizeof(uint64_t);
        if ((size_t)(end - block) < reach)
            block = memcpy(pixels->last_block, block, (size_t)(end - block));
        uint64_t dark = sort_block(pixels, block, MIN(count - done, (size_t)BLOCK), bits);
        place(pixels->dark, dark, index + done * step, step);
    }
}

void pixels_add(Pixels *pixels, const uint8_t *samples, size_t count, Cell first, size_t step)
{
    size_t index = (size_t)first.row * pixels->format.cols + (size_t)first.col;
#define SIZE(bits)                                          \
    case bits:                                              \
        add_run(pixels, samples, count, index, step, bits); \
        break;
    switch (pixels->format.depth * pixels->format.channels) {
        SIZE(1) SIZE(2) SIZE(4) SIZE(8) SIZE(16) SIZE(24) SIZE(32) SIZE(48) SIZE(64)
    }
#undef SIZE
}

bool pixels_begin(Pixels *pixels, Reader *reader)
{
    const PixelFormat *format = &pixels->format;
    if (!reader_check_size(reader, format->rows, format->cols))
        return false;
    size_t words = plane_words(format->rows * format->cols);
    pixels->dark = arena_scratch_zeroed(reader->arena, words, sizeof *pixels->dark);
    return pixels->dark || fail_with_status(reader->problem, STATUS_OUT_OF_MEMORY);
}

void pixels_end(Pixels *pixels)
{
    for (size_t i = 0; i < COUNT_OF(pixels->shades); i++)
        count_shade(pixels, &pixels->shades[i]);
}
