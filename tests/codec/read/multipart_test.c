// Multipart forms: what is read, and what is refused.
#include "codec/ask.h"
#include "support/test.h"

#define PART(parameters, content) \
    "--b\r\nContent-Disposition: form-data; " parameters "\r\n\r\n" content "\r\n"
#define FIELD(name, value) PART("name='" name "'", value)
#define GRID PART("name='map'; filename='a;b=c.txt'", "010\r\n010\r\n000")
#define END "--b--\r\n"

static const Reply *post(const char *content_type, const char *target, const char *body)
{
    return ask_under((Conditions){.multipart = content_type}, target, body);
}

static const struct {
    const char *content_type, *body;
} spellings[] = {
    {"multipart/form-data; boundary=b", GRID FIELD("max_breaks", "0") END},
    {"multipart/form-data; charset=utf-8; Boundary=\"b\"",
     "A preamble\r\n" FIELD("max_breaks", "0") GRID "--b-- \r\nAn epilogue"},
    {"multipart/form-data", GRID FIELD("max_breaks", "0") "--b--"},
    {NULL, FIELD("grid", "010\n010\n000") FIELD("max_breaks", "0") END},
    {NULL, PART("name='tiles'; filename=''", "") GRID FIELD("max_breaks", "0") END},
    {NULL, PART("name='r'; filename='blob'", "{'grid':['010','010','000'],'max_breaks':1}")
               FIELD("max_breaks", "0") END},
    {NULL, "--b\nContent-Type: text/plain\ncontent-disposition:form-data;name=m;"
           "filename*=utf-8''m\n\n010\n010\n000\n--b \nContent-Disposition: form-data; "
           "name=max_breaks\n\n0\r\n--b--\n"},
};

TEST_EACH(a_form_is_read_however_it_is_spelt, COUNT_OF(spellings))
{
    expect_answer(
        post(spellings[round].content_type, "/solve?goal=0,2&format=plain", spellings[round].body),
        "7\n");
}

TEST(the_query_string_overrides_a_form_s_fields)
{
    const char *form =
        GRID FIELD("goals", "0,2") FIELD("goals", "2,2") FIELD("max_breaks", "3") END;
    expect_answer_has(post(NULL, "/grid", form), "'goals':[[0,2],[2,2]],'max_breaks':3");
    expect_answer_has(post(NULL, "/grid?goals=1,0", form), "'goals':[[1,0]],'max_breaks':3");
    expect_answer_has(post(NULL, "/grid?goal=1,0&max_breaks=2", form),
                      "'goals':[[1,0]],'max_breaks':2");
}

TEST(a_line_that_only_begins_like_the_boundary_is_content)
{
    const char *form = FIELD("wall", "b") FIELD("grid", "....\r\n--b.\r\n....") END;
    expect_answer_has(post(NULL, "/grid?input=chars", form), "['....','..#.','....']");
}

static const struct {
    const char *body;
    ProblemCode code;
    const char *detail;
} faults[] = {
    {"010\n000\n", PROBLEM_MALFORMED_BODY, "no boundary to match"},
    {"", PROBLEM_MALFORMED_BODY, "no boundary to match"},
    {GRID FIELD("path", "1"), PROBLEM_MALFORMED_BODY, "cut short in part 2"},
    {GRID "--b\r\n\r\n1\r\n" END, PROBLEM_MALFORMED_BODY, "Part 2 of the form has no Content-Disp"},
    {"--b\r\nContent-Disposition: form-data; name=grid\r\n010\r\n" END, PROBLEM_MALFORMED_BODY,
     "no empty line"},
    {PART("name=grid\r\nContent-Transfer-Encoding: base64", "MDEw") END, PROBLEM_MALFORMED_BODY,
     "Content-Transfer-Encoding"},
    {FIELD("map", "level.tmx") END, PROBLEM_INVALID_GRID, "put @ before"},
    {GRID PART("name=start; filename=start.txt", "1,0") END, PROBLEM_INVALID_GRID,
     "'start.txt' would go unread"},
    {GRID FIELD("strat", "1,0") END, PROBLEM_UNKNOWN_FIELD, "Did you mean 'start'"},
};

TEST_EACH(a_faulty_form_is_refused_with_the_cause, COUNT_OF(faults))
{
    expect_problem(post("multipart/form-data; boundary=b", "/solve", faults[round].body),
                   faults[round].code, "", faults[round].detail);
}

TEST(a_form_has_limits)
{
    Buffer form = buffer_make(NULL, MIB);
    buffer_put(&form, GRID);
    for (int i = 1; i < MAX_FORM_PARTS; i++)
        buffer_put(&form, FIELD("goals", "2,2"));
    size_t full = form.length;
    buffer_put(&form, END);
    expect_answer(post(NULL, "/solve?format=plain", text_of(&form)), "5\n");
    form.length = full;
    buffer_put(&form, FIELD("goals", "2,2") END);
    expect_problem(post(NULL, "/solve", text_of(&form)), PROBLEM_REQUEST_TOO_LARGE, "",
                   "more than 1000 parts");
    form.length = 0;
    buffer_print(&form, PART("name=%*s", "0") END, MAX_PART_HEADERS, "grid");
    expect_problem(post(NULL, "/solve", text_of(&form)), PROBLEM_MALFORMED_BODY, "", "too long");
    buffer_release(&form);
}
