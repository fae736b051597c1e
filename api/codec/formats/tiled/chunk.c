#include "codec/formats/tiled/chunk.h"

#include <endian.h>
#include <inttypes.h>

#define ZSTD_STATIC_LINKING_ONLY // for a context in memory of our own
#include <zstd.h>
#include <zstd_errors.h>

#include "codec/formats/tiled/refuse.h"
#include "codec/phrase.h"
#include "codec/read/decimal.h"
#include "codec/read/json_scan.h"
#include "codec/zlib_stream.h"

enum { ZLIB_OR_GZIP = 32 + MAX_WBITS, WORK_PER_CHUNK = 256 };

typedef struct {
    Reader *reader;
    const TiledFile *map;
    const TiledLayer *layer;
    const TiledChunk *chunk;
    uint32_t *ids; // with room for one more, by which too many show
    size_t count;
} Unpacker;

static PRINTF_LIKE(2, 3) bool refuse(const Unpacker *unpacker, const char *format, ...)
{
    Phrase fault = {0};
    va_list arguments;
    va_start(arguments, format);
    phrase_add_list(&fault, format, arguments);
    va_end(arguments);
    return refuse_in_file(unpacker->reader, PROBLEM_INVALID_GRID, unpacker->map,
                          unpacker->chunk->at,
                          "the layer \"%s\" %s. Save the map again from Tiled.",
                          shown(unpacker->layer->name).text, fault.text);
}

static bool check_length(const Unpacker *unpacker, size_t bytes)
{
    const TiledChunk *chunk = unpacker->chunk;
    size_t wanted = unpacker->count * sizeof(uint32_t);
    if (bytes > wanted)
        return refuse(unpacker, "has more tiles than %" PRId64 " rows of %" PRId64 " hold",
                      chunk->height, chunk->width);
    return bytes == wanted ||
           refuse(unpacker, "has too few tiles for %" PRId64 " rows of %" PRId64 ": only %zu",
                  chunk->height, chunk->width, bytes / sizeof(uint32_t));
}

static bool read_csv(const Unpacker *unpacker, Bytes text)
{
    enum { MOST_DIGITS = 10 };
    const char *end = bytes_end(text), *at = json_skip_space(text.data, end);
    size_t count = 0;
    for (; at < end && count <= unpacker->count; count++) {
        const char *start = at;
        uint64_t id = 0;
        for (; at < end && is_digit(*at) && at - start <= MOST_DIGITS; at++)
            id = 10 * id + (uint64_t)(*at - '0');
        bool is_id = at > start && at - start <= MOST_DIGITS && id <= UINT32_MAX;
        if (!is_id || !(json_take(&at, end, ',') || at == end || is_digit(*at))) {
            size_t width = (size_t)MAX(unpacker->chunk->width, 1);
            Bytes found = {start, MIN((size_t)(end - start), (size_t)12)};
            return refuse(unpacker, "has no tile id at row %zu, column %zu of its data, but: %s",
                          count / width, count % width, excerpt(found).text);
        }
        unpacker->ids[count] = (uint32_t)id;
        at = json_skip_space(at, end);
    }
    return check_length(unpacker, count * sizeof(uint32_t));
}

enum { DIGIT = 64, PASSED_OVER = 1 };

#define DIGITS_2(n) DIGIT + (n), DIGIT + (n) + 1
#define DIGITS_10(n) \
    DIGITS_2(n), DIGITS_2((n) + 2), DIGITS_2((n) + 4), DIGITS_2((n) + 6), DIGITS_2((n) + 8)
#define LETTERS(n) \
    DIGITS_10(n), DIGITS_10((n) + 10), DIGITS_2((n) + 20), DIGITS_2((n) + 22), DIGITS_2((n) + 24)

static const uint8_t base64[256] = {
    ['A'] = LETTERS(0),   ['a'] = LETTERS(26),  ['0'] = DIGITS_10(52), ['+'] = DIGIT + 62,
    ['/'] = DIGIT + 63,   ['='] = PASSED_OVER,  [' '] = PASSED_OVER,   ['\t'] = PASSED_OVER,
    ['\n'] = PASSED_OVER, ['\r'] = PASSED_OVER,
};

// Stops when `room` is full.
static bool decode_base64(const Unpacker *unpacker, Bytes text, char *out, size_t room,
                          size_t *length)
{
    uint32_t bits = 0, bit_count = 0;
    size_t filled = 0;
    for (size_t i = 0; i < text.length && filled < room; i++) {
        uint8_t digit = base64[(uint8_t)text.data[i]];
        if (!digit)
            return refuse(unpacker, "is not base64 at: %s",
                          excerpt((Bytes){text.data + i, MIN(text.length - i, (size_t)12)}).text);
        if (digit == PASSED_OVER)
            continue;
        bits = bits << 6 | (uint32_t)(digit - DIGIT);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            out[filled++] = (char)(bits >> bit_count);
        }
    }
    *length = filled;
    return true;
}

static size_t room_of(const Unpacker *unpacker)
{
    return (unpacker->count + 1) * sizeof(uint32_t);
}

static bool inflate_ids(const Unpacker *unpacker, Bytes packed)
{
    z_stream stream = zlib_stream(unpacker->reader->arena);
    stream.next_in = (const Bytef *)packed.data;
    stream.avail_in = (uInt)MIN(packed.length, (size_t)UINT_MAX);
    stream.next_out = (Bytef *)unpacker->ids;
    stream.avail_out = (uInt)room_of(unpacker);
    int result = inflateInit2(&stream, ZLIB_OR_GZIP);
    if (result == Z_OK)
        result = inflate(&stream, Z_FINISH);
    if (result == Z_MEM_ERROR)
        return refuse_for_memory(unpacker->reader);
    if (result == Z_STREAM_END || stream.avail_out == 0)
        return check_length(unpacker, stream.total_out);
    return refuse(unpacker, "is not valid %s (%s)", unpacker->layer->compression,
                  stream.msg ? stream.msg : "it is cut short");
}

// In one call, zstd needs no window of its own, whatever size the stream asks for.
static bool unzstd_ids(const Unpacker *unpacker, Bytes packed)
{
    size_t size = ZSTD_estimateDCtxSize();
    void *memory = arena_scratch(unpacker->reader->arena, 1, size);
    ZSTD_DCtx *context = memory ? ZSTD_initStaticDCtx(memory, size) : NULL;
    if (!context)
        return refuse_for_memory(unpacker->reader);
    size_t result =
        ZSTD_decompressDCtx(context, unpacker->ids, room_of(unpacker), packed.data, packed.length);
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall)
        return check_length(unpacker, SIZE_MAX);
    if (ZSTD_isError(result))
        return refuse(unpacker, "is not valid zstd (%s)", ZSTD_getErrorName(result));
    return check_length(unpacker, result);
}

static bool read_base64(const Unpacker *unpacker, Bytes text)
{
    const char *compression = unpacker->layer->compression;
    size_t length = 0;
    if (!compression || !*compression)
        return decode_base64(unpacker, text, (char *)unpacker->ids, room_of(unpacker), &length) &&
               check_length(unpacker, length);
    bool is_zstd = text_is(compression, "zstd");
    if (!is_zstd && !text_is(compression, "zlib") && !text_is(compression, "gzip"))
        return refuse(unpacker, "has the compression \"%s\", which is not zlib, gzip or zstd",
                      shown(compression).text);
    size_t room = text.length / 4 * 3 + 3;
    char *packed = ARENA_SCRATCH(unpacker->reader->arena, char, room);
    if (!packed)
        return refuse_for_memory(unpacker->reader);
    return decode_base64(unpacker, text, packed, room, &length) &&
           (is_zstd ? unzstd_ids : inflate_ids)(unpacker, (Bytes){packed, length});
}

static bool unpack(const Unpacker *unpacker, Bytes text)
{
    const char *encoding = unpacker->layer->encoding;
    if (!encoding || !*encoding || text_is(encoding, "csv"))
        return read_csv(unpacker, text);
    if (!text_is(encoding, "base64"))
        return refuse(unpacker, "has the encoding \"%s\", which is neither csv nor base64",
                      shown(encoding).text);
    if (!read_base64(unpacker, text))
        return false;
    for (size_t i = 0; i < unpacker->count; i++)
        unpacker->ids[i] = le32toh(unpacker->ids[i]);
    return true;
}

const uint32_t *unpack_chunk(Reader *reader, const TiledFile *map, const TiledLayer *layer,
                             const TiledChunk *chunk)
{
    size_t count = (size_t)chunk->width * (size_t)chunk->height;
    if (!spend_or_fail(reader->meter, WORK_PER_CHUNK + count + chunk->data.length, reader->problem))
        return NULL;
    uint32_t *ids = ARENA_SCRATCH(reader->arena, uint32_t, count + 1);
    Unpacker unpacker = {reader, map, layer, chunk, ids, count};
    return (ids ? unpack(&unpacker, chunk->data) : refuse_for_memory(reader)) ? ids : NULL;
}
