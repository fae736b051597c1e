// `edits` by example. property_test.c has them under random rules.
#include "codec/ask.h"
#include "support/test.h"

static const Example answers[] = {
    {"/solve?edits={'open':[[0,1]],'wall':[]}&path", "['S#G']", "'breaks':0,'path'"},
    {"/solve?edits={'wall':[[1,0],[1,0]]}&path&coords=xy", "['S.G']", "'broken':[[1,0]]"},
    {"/solve?edits={'open':[[0,0]]}", "['#.']", "'distance':2"},
    {"/solve?edits={'wall':[[0,2]]}", "['S.G.']", "'goal':[0,2],'reachable':true,"},
    {"/solve?edits={'solid':'value:D'}&max_breaks=9", "['SDG']", "'reachable':false"},
    {"/solve?edits={'open':[[1,2]]}&goal=border", "['###','#S#','###']", "'goal':[1,2]"},
    {"/solve?edits={'open':[[0,2]]}&links={'from':[0,0],'to':[0,2]}", "['.@@']", "'cost':1}"},
    {"/solve?edits={'solid':[[0,1]]}&format=ascii", "['S.G']", "S@G"},
    {"/field?edits={'solid':[[0,1]]}", "['S..']", "[[0,-1,-1]]"},
    {"/grid?edits={'solid':'value:D','open':[[0,0],[0,1]]}&costs={'~':3}&one_way={'>':'up'}",
     "['~>D~']", "'cells':['..@.'],'costs':[[1,1,1,3]],'one_way':[],"},
    {"/solve?costs={'.':2}&path_format=waypoints",
     "{'grid':['S.#.G'],'queries':[{'edits':{'open':[[0,2]]}}]}",
     "'breaks':0,'cost':6,'length':4,"},
    {"/solve?edits={'solid':[[0,1]]}&format=plain",
     "{'grid':['S.G'],'queries':[{'edits':{'open':[[0,1]]}},{},{'edits':{'open':[[0,0]]}}]}",
     "3\n-1\n-1\n"},
    {"/solve", "{'grid':['S.G'],'queries':[{'edits':{'open':[[5,5]]}},{}]}",
     "'pointer':'/queries/0/edits/open/0'}},{'start'"},
    {"/solve", "{'grid':['S.G'],'queries':[{'edits':{'wall':[[0,0]]}},{}]}", "start_blocked"},
};

TEST_EACH(edits_come_before_all_else, COUNT_OF(answers))
{
    expect_example(answers[round]);
}

static const struct {
    const char *target;
    ProblemCode code;
    const char *pointer, *part;
} refusals[] = {
    {"/solve?edits=[[0,1]]", PROBLEM_INVALID_FIELD, "/edits", "an object such as"},
    {"/solve?edits={'open':[0,1]}", PROBLEM_INVALID_FIELD, "/edits/open", "[[0,1],[2,3]]"},
    {"/solve?edits={'walls':[]}", PROBLEM_UNKNOWN_FIELD, "/edits/walls", "'wall' or 'solid'"},
    {"/solve?edits={'solid':[[0,1]],'open':[[0,2],[0,1]]}", PROBLEM_INVALID_FIELD, "/edits",
     "[0,1] (row 0, column 1) in both 'open' and 'solid'"},
    {"/field?edits={'wall':[[0,1],[1,0]]}", PROBLEM_OUT_OF_BOUNDS, "/edits/wall/1", "off the grid"},
};

TEST_EACH(bad_edits_are_named, COUNT_OF(refusals))
{
    expect_problem(ask_under((Conditions){0}, refusals[round].target, "['S.G']"),
                   refusals[round].code, refusals[round].pointer, refusals[round].part);
}

TEST(a_start_that_an_edit_blocks_casts_no_doubt_on_the_legend)
{
    const Reply *reply =
        ask_under((Conditions){0}, "/solve?edits={'wall':[[0,0]]}&start=0,0", "['001']");
    expect_problem(reply, PROBLEM_START_BLOCKED, "/start", "is a wall because of edits");
    ck_assert_uint_eq(reply->problem.suggestions_length, 0);
}

// A copy for each query would be three times the work that is allowed.
TEST(a_short_query_with_edits_does_not_copy_a_large_grid)
{
    Buffer body = buffer_make(NULL, 2 * MIB);
    buffer_put(&body, "{'costs':{'0':2},'path':true,'start':[0,0],'goal':[0,2],'grid':[");
    for (int row = 0; row < 1000; row++)
        buffer_print(&body, "%s'%01000d'", row ? "," : "", 0);
    for (int query = 0; query < 200; query++)
        buffer_print(&body, "%s{'edits':{'wall':[[0,1]]}},", query ? "" : "],'queries':[");
    buffer_put(&body, "{}]}");
    const Reply *reply =
        ask_under((Conditions){.meter.work_limit = 8000000}, "/solve", text_of(&body));
    expect_answer_has(reply, "'cost':3,'path':[[0,0],[0,1],[0,2]],'broken':[[0,1]]},");
    expect_answer_has(reply, "'cost':4,'path':[[0,0],[0,1],[0,2]],'broken':[]}]");
    buffer_release(&body);
}

TEST(edits_are_taken_up_to_the_limit_and_refused_past_it)
{
    const char *target = "/solve?edits={'open':'value:0'}";
    Buffer body = buffer_make(NULL, MIB);
    buffer_print(&body, "['%0*d']", MAX_EDITS, 0);
    expect_answer_has(ask_under((Conditions){0}, target, text_of(&body)), "'reachable':true");
    body.length = 0;
    buffer_print(&body, "['%0*d']", MAX_EDITS + 1, 0);
    expect_problem(ask_under((Conditions){0}, target, text_of(&body)), PROBLEM_REQUEST_TOO_LARGE,
                   "/edits", "more than 100000 cells");
    buffer_release(&body);
}
