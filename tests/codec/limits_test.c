// Whatever runs out, a job ends in the right answer or in the problem that says what ran out.
#include <stdlib.h>

#include "base/buffer_store.h"
#include "codec/ask.h"
#include "support/test.h"

#define GRID "'grid':['S1..~','.1@1.','~.1.G']"

static const char *const jobs[][2] = {
    {"/solve", "{" GRID ",'wall':1,'path':true,'tradeoff':true}"},
    {"/solve?wall=1&wall=[2,3]&goals=0,4&goals=[[2,4]]&path&start={'x':0,'y':1}", "{" GRID "}"},
    {"/solve", "{" GRID ",'costs':{'~':2.5},'diagonal':'always','queries':[{'path':true},"
               "{'start':[0,1]},{'goal':[1,2],'closest':true},{'minimize':'breaks'}]}"},
    {"/solve?format=ascii&tradeoff", "{" GRID ",'wall':1}"},
    {"/solve?format=svg", "{" GRID ",'costs':{'~':2}}"},
    {"/solve?format=ascii&goal=border", "A maze\n+-+ +\n|S  |\n+ +-+\n"},
    {"/solve?format=plain", "2 3 1\n010\n110\n"},
    {"/field", "{" GRID ",'wall':1}"},
    {"/field?costs=values", "1,2.5\n0,4\n"},
};

static bool fits(Conditions conditions, int job, const char *right)
{
    return is_answered(ask_under(conditions, jobs[job][0], jobs[job][1]), bytes_of(right));
}

TEST_EACH(every_arena_size_gives_the_answer_or_asks_for_more, COUNT_OF(jobs))
{
    char *right = strdup(ask(jobs[round][0], jobs[round][1]));
    ck_assert(!fits((Conditions){.arena_size = 32}, round, right));
    // Every size that an arena can have, and in longer strides past what this layer needs.
    size_t size = 32;
    for (int answers = 0; answers < 64; size += size < 32 * KIB ? 32 : size / 64) {
        REQUIRE(size < 16 * MIB, "never answered");
        answers += fits((Conditions){.arena_size = size}, round, right);
    }
    free(right);
}

TEST_EACH(every_work_limit_gives_the_answer_or_asks_for_more, COUNT_OF(jobs))
{
    char *right = strdup(ask(jobs[round][0], jobs[round][1]));
    uint64_t limit = 1;
    while (!fits((Conditions){.meter.work_limit = limit}, round, right))
        limit += 1 + limit / 64;
    ck_assert_uint_gt(limit, 1);
    free(right);
}

static Conditions with_max_answer(size_t max_answer)
{
    Conditions conditions = {.limits = DEFAULT_LIMITS};
    conditions.limits.max_answer = max_answer;
    return conditions;
}

static void expect_exact_limit(const char *target, const char *body)
{
    size_t length = strlen(ask(target, body));
    ck_assert_uint_eq(ask_under(with_max_answer(length), target, body)->answer.length, length);
    expect_problem(ask_under(with_max_answer(length - 1), target, body), PROBLEM_ANSWER_TOO_LARGE,
                   "", "--max-answer");
    expect_problem(ask_under(with_max_answer(length / 3), target, body), PROBLEM_ANSWER_TOO_LARGE,
                   "", "--max-answer");
}

TEST_EACH(the_answer_limit_is_exact, COUNT_OF(jobs))
{
    expect_exact_limit(jobs[round][0], jobs[round][1]);
}

static const char *const long_answers[] = {
    "/solve?path&max_breaks=9999", "/field", "/field?diagonal=always", "/solve?format=ascii",
    "/solve?format=svg",
};

TEST_EACH(the_limit_is_exact_for_long_answers, COUNT_OF(long_answers))
{
    Buffer body = buffer_make(NULL, MIB);
    print_random_grid(&body, 12, 3000, 10, 1);
    expect_exact_limit(long_answers[round], text_of(&body));
    buffer_release(&body);
}

static Buffer batch_of(int count, const char *query)
{
    Buffer body = buffer_make(NULL, MIB);
    buffer_put(&body, "{'grid':['010'],'queries':[");
    for (int i = 0; i < count; i++)
        buffer_print(&body, "%s%s", i ? "," : "", query);
    buffer_put(&body, "]}");
    text_of(&body);
    return body;
}

TEST(the_limits_hold_over_a_batch)
{
    Buffer body = batch_of(300, "{'start':[0,1]},{'path':true}");
    expect_exact_limit("/solve", body.data);

    Conditions conditions = {.limits = DEFAULT_LIMITS};
    conditions.limits.max_queries = 600;
    expect_answer_has(ask_under(conditions, "/solve", body.data), "'results'");
    conditions.limits.max_queries = 599;
    expect_problem(ask_under(conditions, "/solve", body.data), PROBLEM_REQUEST_TOO_LARGE,
                   "/queries", "lists 600, and the limit is 599");
    expect_problem(ask_under((Conditions){.meter.deadline = 1}, "/solve", body.data),
                   PROBLEM_DEADLINE_EXCEEDED, "", "--solve-timeout");
    buffer_release(&body);
}

// No search runs here, so only the writer can notice the deadline.
TEST(a_batch_of_errors_still_meets_its_deadline)
{
    Buffer body = batch_of(2000, "{}");
    Meter late = {.deadline = 1, .next_check = 200000};
    expect_problem(ask_under((Conditions){.meter = late}, "/solve?start=0,1", body.data),
                   PROBLEM_DEADLINE_EXCEEDED, "", "time limit");
    buffer_release(&body);
}

// Each goal is a pin, and the pins are nearly all of the work.
TEST(the_pins_of_a_drawing_count_as_work)
{
    Buffer body = buffer_make(NULL, MIB);
    buffer_put(&body, "S");
    for (int i = 0; i < 2000; i++)
        buffer_put(&body, "G");
    Conditions conditions = {.meter.work_limit = 100000};
    expect_answer_has(ask_under(conditions, "/solve?format=ascii", text_of(&body)), "GGG");
    ck_assert(ask_under(conditions, "/solve?format=svg", body.data)->problem.outgrew_workspace);
    buffer_release(&body);
}

TEST(an_answer_over_the_shared_budget_is_overloaded)
{
    BufferStore *store = buffer_store_open(64 * KIB);
    Buffer body = batch_of(3000, "{}");
    expect_problem(ask_under((Conditions){.store = store}, "/solve", body.data), PROBLEM_OVERLOADED,
                   "", "again");
    ck_assert_uint_eq(buffer_store_usage(store).held, 0);
    ask("/solve", "['0']"); // lets go of the reply that points to the store
    buffer_store_close(store);
    buffer_release(&body);
}

// Each runs out of memory in its search.
static const struct {
    const char *target;
    int wall_percent;
    const char *remedies;
} limited[] = {
    {"/solve?max_breaks=3&path&hex=odd_r", 20,
     "else lower max_breaks, or leave out the path, or send"},
    {"/solve?max_breaks=3&path&turn_cost=1", 20,
     "else lower max_breaks, or leave out turn_cost, or"},
    {"/solve?minimize=breaks&hex=odd_r", 40, "Or else send a smaller grid."},
    {"/field?max_breaks=3", 0, "Or else send a smaller grid."},
    {"/field?max_breaks=0&diagonal=always", 20, "Or else send a smaller grid."},
};

TEST_EACH(a_limit_names_only_remedies_that_would_help, COUNT_OF(limited))
{
    Buffer body = buffer_make(NULL, MIB);
    print_random_grid(&body, 300, 300, limited[round].wall_percent, 1);
    Conditions tight = {.arena_size = 128 * KIB};
    expect_problem(ask_under(tight, limited[round].target, text_of(&body)),
                   PROBLEM_SEARCH_TOO_LARGE, "", limited[round].remedies);
    buffer_release(&body);
}
