// Random Tiled maps: whole, cut short, and in too little memory.
#include "codec/ask.h"
#include "codec/tiled/sample.h"
#include "support/test.h"

static void expect_lines(const Reply *reply, const char *lines)
{
    for (const char *end; (end = strchr(lines, '\n')); lines = end + 1) {
        char line[1024] = {0};
        expect_answer_has(reply, memcpy(line, lines, (size_t)(end - lines)));
    }
}

TEST(random_maps_come_back_in_every_style)
{
    for (int seed = 0; seed < 5 * (SAMPLE_STYLES + 1); seed++) {
        Buffer body = buffer_make(NULL, MIB), wanted = buffer_make(NULL, MIB);
        write_sample(seed / 5 % SAMPLE_STYLES, (uint64_t)seed, &body, &wanted);
        expect_lines(ask_under((Conditions){.arena_size = MIB}, "/grid", text_of(&body)),
                     text_of(&wanted));
        buffer_release(&body);
        buffer_release(&wanted);
    }
}

// Every allocation, the libraries' too, takes at least 64 bytes, so each fails in turn. zstd's
// context is one large block, which wider steps cross.
TEST_EACH(each_allocation_may_fail, 3)
{
    // Forms of TMX with <tile> elements, of infinite JSON with gzip, and of JSON with zstd.
    static const int styles[] = {24, 24 + 12 + 6 + 4, 24 + 6 + 5};
    Buffer body = buffer_make(NULL, MIB), wanted = buffer_make(NULL, MIB);
    write_sample(styles[round], 7, &body, &wanted);
    const Reply *reply;
    for (Conditions given = {.arena_size = 64};; given.arena_size += round < 2 ? 64 : 2048) {
        reply = ask_under(given, "/grid", text_of(&body));
        if (!reply->problem.code)
            break;
        REQUIRE(reply->problem.outgrew_workspace, "%s", reply->problem.detail);
    }
    expect_lines(reply, text_of(&wanted));
    buffer_release(&body);
    buffer_release(&wanted);
}

TEST_EACH(a_map_that_is_cut_short_is_refused, 12)
{
    Buffer body = buffer_make(NULL, MIB), wanted = buffer_make(NULL, MIB);
    write_sample(round, 3, &body, &wanted);
    for (body.length -= 2; body.length > 100; body.length -= 1 + body.length / 32)
        expect_problem(ask_under((Conditions){.arena_size = MIB}, "/grid", text_of(&body)),
                       PROBLEM_MALFORMED_BODY, "", "of the map, the ");
    buffer_release(&body);
    buffer_release(&wanted);
}
