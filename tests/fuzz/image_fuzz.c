// PNG and Netpbm files. Checksums would keep the fuzzer from a PNG's pixels, so each input is also
// wrapped in a sound file: its first bytes choose the header, and the rest is palette and rows.
#include <png.h>
#include <zlib.h>

#include "codec/formats/picture/picture.h"
#include "fuzz/fuzz.h"

enum { CHOICE, WIDTH, HEIGHT, DEPTH, COLOUR_TYPE, FLAGS, PALETTE_SIZE, CHOOSING_BYTES };

static void put_chunk(Buffer *file, const char *type, const uint8_t *data, size_t length)
{
    uint8_t word[4];
    png_save_uint_32(word, (uint32_t)length);
    buffer_append(file, (Bytes){(const char *)word, sizeof word});
    buffer_put(file, type);
    buffer_append(file, (Bytes){(const char *)data, length});
    png_save_uint_32(word, (uint32_t)crc32_z(crc32_z(0, (const Bytef *)type, 4), data, length));
    buffer_append(file, (Bytes){(const char *)word, sizeof word});
}

static void fuzz_wrapped(const uint8_t *data, size_t size)
{
    static const uint8_t depths[] = {1, 2, 4, 8, 16}, types[] = {0, 2, 3, 4, 6},
                         channels[] = {1, 3, 1, 2, 4};
    static uint8_t rows[16 * KIB], packed[sizeof rows + KIB];
    size_t type = data[COLOUR_TYPE] % COUNT_OF(types), rest = size - CHOOSING_BYTES;
    uint8_t depth = depths[data[DEPTH] % COUNT_OF(depths)], height = data[HEIGHT] % 8;
    uint8_t header[13] = {
        [3] = data[WIDTH], [7] = height, depth, types[type], [12] = data[FLAGS] & 1};

    // An interlaced picture takes the bytes as they are; the rows of another get their filter.
    size_t stride = 1 + divide_up((size_t)data[WIDTH] * depth * channels[type], 8);
    size_t length = header[12] ? MIN(rest, sizeof rows) : stride * height;
    for (size_t i = 0; i < length; i++)
        rows[i] = (uint8_t)(data[CHOOSING_BYTES + i % rest] % (header[12] || i % stride ? 256 : 5));
    uLongf packed_length = sizeof packed;
    FUZZ_REQUIRE(compress2(packed, &packed_length, rows, length, Z_NO_COMPRESSION) == Z_OK);

    Buffer file = buffer_make(NULL, MIB);
    buffer_append(&file, (Bytes){(const char *)&data[CHOICE], 1});
    buffer_put(&file, "\x89PNG\r\n\x1a\n");
    put_chunk(&file, "IHDR", header, sizeof header);
    if (data[PALETTE_SIZE])
        put_chunk(&file, "PLTE", data, MIN(3 * (size_t)data[PALETTE_SIZE], size));
    if (data[FLAGS] / 2)
        put_chunk(&file, "tRNS", data, MIN((size_t)data[FLAGS] / 2, size));
    put_chunk(&file, "IDAT", packed, packed_length);
    put_chunk(&file, "IEND", data, 0);
    fuzz_reader((const uint8_t *)file.data, file.length, INPUT_IMAGE);
    buffer_release(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size > 0 && is_picture((Bytes){(const char *)data + 1, size - 1}))
        fuzz_reader(data, size, INPUT_IMAGE);
    if (size > CHOOSING_BYTES)
        fuzz_wrapped(data, size);
    return 0;
}
