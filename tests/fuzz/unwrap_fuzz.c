// gzip and UTF-16. The input is unwrapped as it is, and also after being compressed here, since
// mutation seldom gets past a checksum.
#define ZLIB_CONST
#include <zlib.h>

#include "codec/read/unwrap.h"
#include "fuzz/fuzz.h"

static void require_round_trip(Bytes text, size_t limit)
{
    static Bytef packed[64 * KIB];
    z_stream stream = {.next_in = (const Bytef *)text.data,
                       .avail_in = (uInt)text.length,
                       .next_out = packed,
                       .avail_out = sizeof packed};
    FUZZ_REQUIRE(deflateInit2(&stream, 1, Z_DEFLATED, 16 + 9, 1, Z_DEFAULT_STRATEGY) == Z_OK);
    bool deflated = deflate(&stream, Z_FINISH) == Z_STREAM_END;
    deflateEnd(&stream);
    if (!deflated)
        return;
    Buffer out = buffer_make(NULL, limit);
    Problem problem;
    if (unwrap_gzip((Bytes){(char *)packed, stream.total_out}, &out, fuzz_arena(), &(Meter){0},
                    &problem))
        FUZZ_REQUIRE(out.length == text.length && memcmp(out.data, text.data, text.length) == 0);
    else
        FUZZ_REQUIRE(problem.code == PROBLEM_BODY_TOO_LARGE && text.length > limit);
    buffer_release(&out);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_reader(data, size, INPUT_AUTO);
    if (size)
        require_round_trip((Bytes){(const char *)data, size}, 1 + 16U * data[0]);
    return 0;
}
