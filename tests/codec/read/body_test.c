// Unwrapping a body, and the strict check of the JSON around its grid.
#define ZLIB_CONST
#include <stdlib.h>
#include <zlib.h>

#include "base/buffer_store.h"
#include "codec/read/json.h"
#include "codec/read/rig.h"
#include "support/test.h"

static void append_gzip(Buffer *out, Bytes text)
{
    z_stream stream = {.next_in = (const Bytef *)text.data, .avail_in = (uInt)text.length};
    ck_assert_int_eq(deflateInit2(&stream, 1, Z_DEFLATED, 16 + MAX_WBITS, 8, 0), Z_OK);
    stream.avail_out = (uInt)deflateBound(&stream, text.length);
    stream.next_out = (Bytef *)buffer_reserve(out, stream.avail_out);
    ck_assert_int_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
    out->length += stream.total_out;
    deflateEnd(&stream);
}

static Buffer repeated(const char *before, const char *piece, size_t count, const char *after)
{
    Buffer text = buffer_make(NULL, 16 * MIB);
    buffer_put(&text, before);
    for (size_t i = 0; i < count; i++)
        buffer_put(&text, piece);
    buffer_put(&text, after);
    return text;
}

static Buffer gzipped_zeros(size_t count)
{
    Buffer text = repeated("", "0", count, ""), packed = buffer_make(NULL, MIB);
    append_gzip(&packed, buffer_bytes(&text));
    buffer_release(&text);
    return packed;
}

TEST(encodings_and_binary_files_are_told_by_content)
{
    static const struct {
        Bytes body;
        const char *expected;
    } examples[] = {
        {TEXT("\377\3760\0001\0\r\0\n\0\x3e\xd8\xf1\xdd.\0"), ".#/.."},
        {TEXT("\376\377\0[\0\"\0001\0\"\0]"), "#"},
        {TEXT("0\0001\0\n\0"), ".#"},
        {TEXT("\0000\0001"), ".#"},
        {TEXT("\377\3760\0\n\0001"), "malformed_body: UTF-16 at line 2, column 1"},
        {TEXT("\377\376\x3e\xd8.\0"), "malformed_body: UTF-16"},
        {TEXT("\377\376\0\0000\0\0\0"), "unsupported_media: binary"},
        {TEXT("%PDF-1.7"), "unsupported_media: PDF"},
        {TEXT("PK\3\4"), "unsupported_media: CSV"},
        {TEXT("010\0\0"), "unsupported_media: binary"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        expect_bytes(examples[i].body, "wall=1", examples[i].expected);
}

TEST(gzip_is_read_whole_or_not_at_all)
{
    Buffer packed = buffer_make(NULL, MIB);
    append_gzip(&packed, (Bytes)TEXT("\377\3760\0001\0\n\0"));
    size_t first_length = packed.length;
    append_gzip(&packed, (Bytes)TEXT("1\0000\0"));
    expect_bytes(buffer_bytes(&packed), "gzip", ".#/#.");
    expect_bytes(buffer_bytes(&packed), "", ".#/#.");
    for (size_t length = 0; length < packed.length; length++)
        expect_bytes((Bytes){packed.data, length}, "gzip",
                     length == first_length ? ".#" : "malformed_body: gzip");
    packed.data[packed.length - 5] ^= 1;
    expect_bytes(buffer_bytes(&packed), "gzip", "malformed_body: incorrect data check");
    expect((Example){"010\n", "gzip", "malformed_body: not valid gzip"});
    buffer_release(&packed);
}

TEST(inflating_stops_at_the_limit_the_budget_and_the_meter)
{
    Buffer packed = gzipped_zeros(300000);
    ReadRig rig;
    read_rig_open(&rig, "gzip");
    rig.job.limits.max_body = 300000;
    ck_assert(read_rig_run(&rig, buffer_bytes(&packed)));
    ck_assert_int_eq(rig.reading.grid.cols, 300000);

    rig.job.limits.max_body--;
    ck_assert(!read_rig_run(&rig, buffer_bytes(&packed)));
    ck_assert_int_eq(rig.problem.code, PROBLEM_BODY_TOO_LARGE);

    rig.job.store = buffer_store_open(128 * KIB);
    ck_assert(!read_rig_run(&rig, buffer_bytes(&packed)));
    ck_assert_int_eq(rig.problem.code, PROBLEM_OVERLOADED);
    ck_assert_uint_eq(buffer_store_usage(rig.job.store).held, 0);

    rig.meter = (Meter){.work_limit = 5000};
    ck_assert(!read_rig_run(&rig, buffer_bytes(&packed)));
    ck_assert(rig.problem.outgrew_workspace);
    ck_assert_uint_lt(rig.meter.work, 20000);
    buffer_store_close(rig.job.store);
    read_rig_close(&rig);
    buffer_release(&packed);
}

TEST(what_cjson_would_misread_is_malformed)
{
    static const char *const bodies[] = {
        "{\"a\":01}",
        "{\"a\":1.}",
        "{\"a\":-}",
        "{\"a\":1e}",
        "{\"a\":.5}",
        "{\"a\":NaN}",
        "{\"a\\uZZZZ\":1}",
        "{\"a\":\"\xff\"}",
        "{\"a\":\"\n\"}",
        "{\"a\":\"\\udc00\"}",
        "{\"a\":1} 1",
        "{\"a\":1,}",
        "{,}",
        "{a:1}",
        "{\"a\" 1}",
        "{\"a\":[1,]}",
        "{\"a\":[1}}",
        "{\"a\":{\"b\"}}",
        "{\"a\":{\"b\":1,}}",
        "{\"a\":\f1}",
        "{\"a\":[[]1]}",
        "{\"a\":nul}",
        "{",
    };
    for (size_t i = 0; i < COUNT_OF(bodies); i++)
        expect((Example){bodies[i], "", "malformed_body: line 1, column"});
    expect((Example){"{\r\n \"é\": x}", "", "malformed_body: line 2, column 7"});
}

TEST(cjson_gets_the_request_without_its_grid_and_with_numbers_it_can_read)
{
    ReadRig rig;
    read_rig_open(&rig, "");
    ck_assert(
        read_rig_run(&rig, bytes_of("{\"a\":[{},-1e999],\"grid\":[\"0\"],\"\\\"1e999\":1e-999}")));
    ck_assert_str_eq(rig.fields, "{\"a\":[{},-1e308],\"grid\":null,\"\\\"1e999\":1e-307}");

    Buffer text = repeated("{\"grid\":\"0\",\"a\":25", "0", 70, "}");
    ck_assert(read_rig_run(&rig, buffer_bytes(&text)));
    ck_assert_ptr_nonnull(strstr(rig.fields, ":25e70  "));
    buffer_release(&text);
    read_rig_close(&rig);
}

TEST(depth_and_values_are_limited_outside_the_grid)
{
    for (size_t extra = 0; extra < 2; extra++) {
        Buffer deep = repeated("{\"grid\":\"0\",\"a\":", "[", MAX_JSON_DEPTH - 1 + extra, "");
        Buffer closers = repeated("", "]", MAX_JSON_DEPTH - 1 + extra, "}");
        buffer_append(&deep, buffer_bytes(&closers));
        expect_bytes(buffer_bytes(&deep), "", extra ? "request_too_large: 32 deep" : ".");
        Buffer many = repeated("{\"grid\":[[0]],\"a\":[", "1,", MAX_JSON_VALUES - 2 + extra, "1]}");
        expect_bytes(buffer_bytes(&many), "", extra ? "request_too_large: 200000" : ".");
        buffer_release(&deep);
        buffer_release(&closers);
        buffer_release(&many);
    }
    Buffer grid = repeated("", "[", 100000, "");
    expect_bytes(buffer_bytes(&grid), "", "request_too_large: 32 deep");
    buffer_release(&grid);
}

TEST(an_option_is_checked_like_a_body)
{
    Problem problem;
    size_t values = 1;
    ck_assert(json_check_option("costs", bytes_of(" {\"~\":[3]} "), &values, &problem));
    ck_assert_uint_eq(values, 4);
    ck_assert(!json_check_option("costs", bytes_of("{\"~\":03}"), &values, &problem));
    ck_assert_int_eq(problem.code, PROBLEM_INVALID_FIELD);
    ck_assert_ptr_nonnull(strstr(problem.detail, "costs is not valid JSON at column 6"));
    ck_assert(!json_check_option("start", bytes_of("[1e999,0]"), &values, &problem));
    ck_assert(!json_check_option("start", (Bytes){0}, &values, &problem));
}

TEST(a_long_text_in_utf16_may_be_split_within_a_character)
{
    Buffer body = buffer_make(NULL, MIB), cells = buffer_make(NULL, MIB);
    buffer_put(&body, "\377\376");
    for (int i = 0; i < 5000; i++) {
        buffer_put(&body, "\x3e\xd8\xf1\xdd");
        buffer_put(&cells, "#");
    }
    buffer_append(&cells, (Bytes)TEXT("\0"));
    expect_bytes(buffer_bytes(&body), "wall=🧱", cells.data);
    buffer_release(&body);
    buffer_release(&cells);
}
