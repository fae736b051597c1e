// Problem documents, and users' text inside them.
#include "codec/ask.h"
#include "codec/escape.h"
#include "support/test.h"

TEST(a_problem_keeps_any_text_as_a_json_string)
{
    Problem problem;
    Buffer out = buffer_make(NULL, KIB);
    fail_at(&problem, PROBLEM_INVALID_FIELD, "/a\"", "%s", "\\ \n \xff é \xe2\x80\xa8");
    problem_write(&problem, &out);
    ck_assert_str_eq(text_of(&out),
                     "{\"type\":\"urn:gridsolve:problem:invalid_field\","
                     "\"title\":\"Invalid field\",\"status\":422,\"code\":\"invalid_field\","
                     "\"detail\":\"\\\\ \\u000a \\ufffd é \\u2028\",\"pointer\":\"/a\\\"\"}");
    buffer_release(&out);
}

TEST(an_excerpt_spells_out_what_a_terminal_would_act_on)
{
    Excerpt safe = excerpt(bytes_of("a\033[2J\xff\xc2\x9b"));
    ck_assert_str_eq(safe.text, "a\\u001b[2J\\xff\\u009b");
}

TEST(an_excerpt_is_cut_between_characters)
{
    Excerpt cut = excerpt(bytes_of("€€€€€€€€€€€€€€€€€€€€€€€€€€€€€€"));
    ck_assert_str_eq(cut.text, "€€€€€€€€€€€€€€€€€€€...");
}

TEST(a_suggestion_is_written_whole_or_not_at_all)
{
    Problem problem;
    Buffer out = buffer_make(NULL, KIB);
    fail_at(&problem, PROBLEM_INVALID_GRID, "", "Choose.");
    suggest(&problem, "\"a\" is it", "{\"layer\":%s}", json_quoted(bytes_of("\"a\"")).text);
    suggest(&problem, "too long", "{\"trim\":%4000s}", "true");
    suggest(&problem, "b", "{\"trim\":true}");
    problem_write(&problem, &out);
    ck_assert_str_eq(strstr(text_of(&out), "\"suggestions\""),
                     "\"suggestions\":[{\"means\":\"\\\"a\\\" is it\",\"options\":{\"layer\":"
                     "\"\\\"a\\\"\"}},{\"means\":\"b\",\"options\":{\"trim\":true}}]}");
    fail_at(&problem, PROBLEM_INVALID_GRID, "", "Another.");
    ck_assert(!next_suggestion(&problem, &(Suggestion){0}));
    buffer_release(&out);
}
