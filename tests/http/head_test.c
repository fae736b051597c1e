// The parsers of a request's target and headers.
#include "http/head.h"

#include "http/auth.h"
#include "http/cors.h"
#include "support/test.h"

// Names and values in turn, up to a NULL.
typedef const char *const Headers[5];

static Head head_of(Headers headers)
{
    Head head = {0};
    for (size_t i = 0; headers[i]; i += 2)
        head_add_header(&head, bytes_of(headers[i]), bytes_of(headers[i + 1]));
    return head;
}

static const struct {
    Headers headers;
    const char *fault; // NULL if it is sound
} framings[] = {
    {{"content-length", "007 "}, NULL},
    {{"Content-Length", "18446744073709551615"}, NULL},
    {{"TRANSFER-ENCODING", "Chunked"}, NULL},
    {{"X_b3.id!", ""}, NULL},
    {{"Content-Length", "18446744073709551616"}, "not a number"},
    {{"Content-Length", ""}, "not a number"},
    {{"Content-Length", "-1"}, "not a number"},
    {{"Content-Length", "0x10"}, "not a number"},
    {{"Content-Length", "1 1"}, "not a number"},
    {{"Content-Length", "1", "content-length", "1"}, "twice"},
    {{"Host", "a", "Host", "a"}, "twice"},
    {{"Content-Length", "0", "Transfer-Encoding", "chunked"}, "both"},
    {{"Transfer-Encoding", "identity"}, "only be"},
    {{"Transfer-Encoding", "chunked "}, "only be"},
    {{"Transfer-Encoding", ""}, "only be"},
    {{"Content-Length ", "1"}, "name"},
    {{"\vContent-Length", "1"}, "name"},
    {{"", "1"}, "name"},
    {{"X", "1\rContent-Length: 1"}, "carriage return"},
};

TEST_EACH(framing_has_one_reading_or_is_refused, COUNT_OF(framings))
{
    Head head = head_of(framings[round].headers);
    Problem problem = {0};
    const char *fault = framings[round].fault;
    head.host = "test";
    ck_assert_int_eq(head_check_framing(&head, "HTTP/1.1", &problem), !fault);
    ck_assert(!fault || (problem.code == PROBLEM_BAD_REQUEST && strstr(problem.detail, fault)));
}

TEST(only_http_1_0_may_leave_out_the_host)
{
    ck_assert(head_check_framing(&(Head){0}, "HTTP/1.0", &(Problem){0}));
    ck_assert(!head_check_framing(&(Head){0}, "HTTP/1.1", &(Problem){0}));
}

static const struct {
    const char *value;
    bool accepted;
} encodings[] = {
    {"gzip", true},
    {"deflate, GZip, br", true},
    {"br;q=1.0, gzip ; q=0.001", true},
    {"*", true},
    {"*;q=0, x-gzip", true},
    {"", false},
    {"identity", false},
    {"gzipped,,;=", false},
    {"gzip;q=0", false},
    {"gzip; q=0.000 , br", false},
    {"gzip;q=0, *", false},
    {"*, gzip;q=0", false},
};

TEST_EACH(gzip_is_accepted_by_name_or_star_unless_its_weight_is_0, COUNT_OF(encodings))
{
    Head head = head_of((Headers){"Accept-Encoding", encodings[round].value});
    ck_assert_int_eq(head.accepts_gzip, encodings[round].accepted);
}

TEST(a_nul_matters_in_the_path_but_not_in_the_query)
{
    Head head = {0};
    head_add_target(&head, "/solve?wall=%00");
    ck_assert_ptr_null(head.fault);
    head_add_target(&head, "/solve%00?wall=0");
    ck_assert_ptr_nonnull(head.fault);
}

TEST(a_whole_url_gives_its_path)
{
    ck_assert_str_eq(path_of_target("HTTP://a:80/solve"), "/solve");
    ck_assert_str_eq(path_of_target("https://a"), "/");
    ck_assert_str_eq(path_of_target("//a/solve"), "//a/solve");
    ck_assert_str_eq(path_of_target("*"), "*");
}

static const struct {
    Headers headers;
    bool readable, gzip;
} media[] = {
    {{"Content-Encoding", "GZip "}, true, true},
    {{"Content-Encoding", "x-gzip"}, true, true},
    {{"Content-Encoding", "identity"}, true, false},
    {{"Content-Type", "application/x-www-form-urlencoded"}, true, false},
    {{"Content-Encoding", "deflate"}, false, false},
    {{"Content-Encoding", "gzip", "Content-Encoding", "gzip"}, false, true},
    {{"Content-Type", "Multipart/form-data; boundary=x"}, true, false},
};

TEST_EACH(only_plain_and_gzip_bodies_are_read, COUNT_OF(media))
{
    Head head = head_of(media[round].headers);
    ck_assert_int_eq(head_check_media(&head, &(Problem){0}), media[round].readable);
    ck_assert_int_eq(head.gzip, media[round].gzip);
}

static const struct {
    const char *authorization;
    bool accepted;
} guesses[] = {
    {"Bearer abab", true},  {"bearer   abab ", true},   {"Bearer ab", false},
    {"Bearer abaB", false}, {"Bearer abababab", false}, {"Bearer ", false},
    {"Bearerabab", false},  {"Basic abab", false},      {"abab", false},
};

TEST_EACH(only_the_whole_key_is_accepted, COUNT_OF(guesses))
{
    Head head = head_of((Headers){"Authorization", guesses[round].authorization});
    ck_assert_int_eq(auth_check(head.authorization, "abab", &(Problem){0}),
                     guesses[round].accepted);
    ck_assert(auth_check(head.authorization, "", &(Problem){0}));
}

static const struct {
    const char *list;
    bool valid;
} origin_lists[] = {
    {"*", true},
    {"http://[::1]:80, capacitor://localhost,null,", true},
    {"", false},
    {"a.example", false},
    {"https://a.example/", false},
    {"https://*.example", false},
    {"https://a.example,*", false},
    {"https://", false},
};

TEST_EACH(an_origin_that_could_never_match_is_refused, COUNT_OF(origin_lists))
{
    ck_assert_int_eq(cors_list_is_valid(origin_lists[round].list), origin_lists[round].valid);
}

TEST(an_origin_must_match_a_whole_entry)
{
    const char *list = "https://A.example,http://b.example:81";
    ck_assert_str_eq(cors_allowed_origin(list, "https://a.example"), "https://a.example");
    ck_assert_ptr_null(cors_allowed_origin(list, "http://b.example"));
    ck_assert_ptr_null(cors_allowed_origin(list, "http://b.example:811"));
    ck_assert_ptr_null(cors_allowed_origin(list, list));
    ck_assert_ptr_null(cors_allowed_origin(list, NULL));
}
