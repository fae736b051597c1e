#include "codec/write/gzip.h"

#include "codec/zlib_stream.h"

enum {
    MEMORY_LEVEL = 8, // zlib's default
    STEP = 16 * 1024, // bytes in and out, between two looks at the meter
    WORK_PER_BYTE = 4,
};

static Status deflate_all(z_stream *stream, Bytes rest, Buffer *out, Meter *meter)
{
    for (int result = Z_OK; result != Z_STREAM_END;) {
        stream->next_out = (Bytef *)buffer_reserve(out, STEP);
        if (!stream->next_out)
            break;
        stream->avail_out = STEP;
        stream->next_in = (const Bytef *)rest.data;
        stream->avail_in = (uInt)MIN(rest.length, (size_t)STEP);
        result = deflate(stream, rest.length <= STEP ? Z_FINISH : Z_NO_FLUSH);
        out->length += STEP - stream->avail_out;
        size_t taken = (size_t)((const char *)stream->next_in - rest.data);
        rest = (Bytes){rest.data + taken, rest.length - taken};
        TRY(meter_spend(meter, taken * WORK_PER_BYTE));
    }
    return STATUS_OK;
}

Status write_gzip(Bytes bytes, Buffer *out, Arena *arena, Meter *meter)
{
    size_t mark = arena->scratch;
    z_stream stream = zlib_stream(arena);
    int result = deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, GZIP_ONLY, MEMORY_LEVEL,
                              Z_DEFAULT_STRATEGY);
    Status status = result == Z_OK ? deflate_all(&stream, bytes, out, meter) : STATUS_OUT_OF_MEMORY;
    arena_drop_scratch(arena, mark);
    return status;
}
