#include "codec/read/unwrap.h"

#include <errno.h>
#include <iconv.h>

#include "codec/limits.h"
#include "codec/read/lines.h"
#include "codec/zlib_stream.h"

enum {
    SMALLEST_STEP = 1024, // of bytes in or out, between two looks at the meter
    LARGEST_STEP = 64 * 1024
};

static bool fail_for_room(const Buffer *out, Problem *problem)
{
    if (out->fault == BUFFER_OVER_BUDGET)
        return fail(problem, PROBLEM_OVERLOADED,
                    "There is no memory free to unpack the body just now. Send it again shortly; "
                    "if it keeps happening, raise --buffer-memory.");
    return fail(problem, PROBLEM_BODY_TOO_LARGE,
                "Unpacked, the body is larger than the limit of %zu bytes. Send the grid as row "
                "strings or packed bits, or raise %s.",
                out->limit, flag_to_raise("--max-body", out->limit, out->store));
}

bool is_gzip(Bytes bytes)
{
    return bytes_start_with(bytes, "\x1f\x8b");
}

static bool fail_to_inflate(const z_stream *stream, int result, Problem *problem)
{
    if (result == Z_MEM_ERROR)
        return fail_with_status(problem, STATUS_OUT_OF_MEMORY);
    return fail(problem, PROBLEM_MALFORMED_BODY,
                "The body is not valid gzip (%s). Compress it again, or send it as it is without "
                "Content-Encoding.",
                stream->msg ? stream->msg : "it is cut short");
}

// Inflates a little more of `*rest`. A byte past the limit lands in the buffer's slack, and tells
// a body that is too large from one that just fits.
static bool inflate_step(z_stream *stream, Bytes *rest, Buffer *out, int *result, Problem *problem)
{
    size_t step = MIN(MAX(out->length, (size_t)SMALLEST_STEP), (size_t)LARGEST_STEP);
    size_t room = MIN(step, out->limit - out->length);
    stream->next_out = (Bytef *)buffer_reserve(out, room);
    if (!stream->next_out)
        return fail_for_room(out, problem);
    stream->avail_out = (uInt)MAX(room, 1);
    stream->next_in = (const Bytef *)rest->data;
    stream->avail_in = (uInt)MIN(step, rest->length);
    *result = inflate(stream, Z_NO_FLUSH);
    *rest = bytes_between((const char *)stream->next_in, bytes_end(*rest));

    size_t length = (size_t)((char *)stream->next_out - out->data);
    if (length > out->limit)
        return fail_for_room(out, problem);
    out->length = length;
    return *result == Z_OK || *result == Z_STREAM_END || fail_to_inflate(stream, *result, problem);
}

// A gzip file may be several, one after another.
static bool inflate_members(z_stream *stream, Bytes rest, Buffer *out, Meter *meter,
                            Problem *problem)
{
    for (int result = Z_OK; result != Z_STREAM_END || rest.length;) {
        if (result == Z_STREAM_END)
            inflateReset(stream);
        size_t length_before = out->length, rest_before = rest.length;
        if (!inflate_step(stream, &rest, out, &result, problem) ||
            !spend_or_fail(meter, out->length - length_before + rest_before - rest.length, problem))
            return false;
    }
    return true;
}

bool unwrap_gzip(Bytes bytes, Buffer *out, Arena *arena, Meter *meter, Problem *problem)
{
    size_t mark = arena->scratch;
    z_stream stream = zlib_stream(arena);
    int result = inflateInit2(&stream, GZIP_ONLY);
    bool inflated = result == Z_OK ? inflate_members(&stream, bytes, out, meter, problem)
                                   : fail_to_inflate(&stream, result, problem);
    arena_drop_scratch(arena, mark); // all that inflateEnd would free
    return inflated;
}

static bool is_big_endian(Bytes bytes)
{
    return bytes.data[0] == '\0' || bytes.data[0] == '\xfe';
}

static uint32_t unit_at(const char *at, bool big_endian)
{
    return (uint32_t)(uint8_t)at[!big_endian] << 8 | (uint8_t)at[big_endian];
}

static bool is_ascii_text(uint32_t unit)
{
    return unit >= '\t' && unit <= '~';
}

bool is_utf16(Bytes bytes)
{
    if (bytes.length < 2)
        return false;
    uint32_t first = unit_at(bytes.data, is_big_endian(bytes));
    uint32_t second = bytes.length >= 4 ? unit_at(bytes.data + 2, is_big_endian(bytes)) : first;
    return first == 0xfeff || (is_ascii_text(first) && is_ascii_text(second));
}

static bool fail_to_decode(Bytes decoded, Problem *problem)
{
    decoded = without_byte_order_mark(decoded);
    TextPlace place = place_in(decoded, bytes_end(decoded));
    return fail(problem, PROBLEM_MALFORMED_BODY,
                "The body is not valid UTF-16 at line %zu, column %zu: it may be cut short, or "
                "have been sent with curl -d in place of --data-binary. Save it as UTF-8.",
                place.line, place.column);
}

// A piece's UTF-8 always fits, since iconv does its work twice when it runs out of room.
static bool convert(iconv_t converter, Bytes bytes, Buffer *out, Meter *meter, Problem *problem)
{
    enum { PIECE = 8 * 1024 };
    char *at = (char *)bytes.data; // iconv only reads it
    for (const char *end = bytes_end(bytes); at < end && !out->fault;) {
        char text[PIECE / 2 * 3], *filled = text;
        size_t room = sizeof text, left = MIN((size_t)(end - at), (size_t)PIECE);
        bool is_last = at + left == end;
        bool is_valid = iconv(converter, &at, &left, &filled, &room) != SIZE_MAX ||
                        (errno == EINVAL && !is_last); // the piece ends within a character
        buffer_append(out, bytes_between(text, filled));
        if (!is_valid)
            return fail_to_decode(buffer_bytes(out), problem);
        if (!spend_or_fail(meter, sizeof text - room, problem))
            return false;
    }
    return !out->fault || fail_for_room(out, problem);
}

bool unwrap_utf16(Bytes bytes, Buffer *out, Meter *meter, Problem *problem)
{
    iconv_t converter = iconv_open("UTF-8", is_big_endian(bytes) ? "UTF-16BE" : "UTF-16LE");
    if ((intptr_t)converter == -1)
        return fail(problem, PROBLEM_OVERLOADED,
                    "The converter for UTF-16 could not be loaded. Send the body again, or save "
                    "it as UTF-8.");
    bool converted = convert(converter, bytes, out, meter, problem);
    iconv_close(converter);
    return converted;
}
