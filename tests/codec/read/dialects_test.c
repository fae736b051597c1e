// A grid comes back from /grid as itself or is refused, and then the suggestions lead to it.
#include "codec/ask.h"
#include "codec/follow.h"
#include "codec/read/sample.h"
#include "support/test.h"

enum { ROUNDS = 4, SAMPLES_PER_ROUND = 5000 };

// Whether the job gives the cells, at once or by way of so many refusals.
// NOLINTNEXTLINE(misc-no-recursion): only so deep
static bool leads_to(const Job *job, Reply *reply, const char *cells, int refusals)
{
    bool found = !reply->problem.code && strstr(text_of(&reply->answer), cells);
    for (Suggestion each = {0}; !found && refusals && next_suggestion(&reply->problem, &each);) {
        Followed followed;
        follow_suggestion(job, each, &followed);
        found = leads_to(&followed.job, &followed.reply, cells, refusals - 1);
        buffer_release(&followed.reply.answer);
    }
    return found;
}

TEST_EACH(no_dialect_comes_back_as_other_cells, ROUNDS)
{
    size_t refused = 0;
    for (int i = 0; i < SAMPLES_PER_ROUND; i++) {
        Sample sample = sample_make((uint64_t)round * SAMPLES_PER_ROUND + (uint64_t)i);
        const char *body = text_of(&sample.body);
        Job job = {.kind = JOB_GRID,
                   .body = buffer_bytes(&sample.body),
                   .options = sample.options,
                   .option_count = sample.option_count,
                   .limits = DEFAULT_LIMITS};
        Followed sent;
        follow_suggestion(&job, (Suggestion){.options = ""}, &sent);
        Reply *reply = &sent.reply;
        check_suggestions(&job, &reply->problem);
        refused += reply->problem.code != PROBLEM_NONE;
        REQUIRE(leads_to(&job, reply, text_of(&sample.cells), sample.most_refusals),
                "%s\nwith %s=%s should give %s, but gave\n%s\n", body,
                job.option_count ? job.options->name.data : "",
                job.option_count ? job.options->value.data : "", sample.cells.data,
                reply->problem.code ? reply->problem.detail : reply->answer.data);
        buffer_release(&reply->answer);
        sample_free(&sample);
    }
    ck_assert_uint_gt(refused, SAMPLES_PER_ROUND / 20);
    ck_assert_uint_lt(refused, SAMPLES_PER_ROUND / 2);
}
