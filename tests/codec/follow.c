#include "codec/follow.h"

#include "codec/read/json_scan.h"
#include "support/test.h"

static bool is_same(Bytes one, Bytes other)
{
    return one.length == other.length && memcmp(one.data, other.data, one.length) == 0;
}

static Bytes unescape_in_place(Bytes string)
{
    char *out = (char *)string.data;
    uint32_t code_point;
    size_t length;
    for (const char *at = string.data + 1;
         (length = json_character(at, bytes_end(string), &code_point)); at += length)
        out += utf8_encode(code_point, out);
    return bytes_between(string.data, out);
}

// Replaces the options of that name with a JSON value, which a query string takes without quotes.
static void lay_over(Followed *followed, Bytes name, Bytes json)
{
    size_t count = 0;
    for (size_t i = 0; i < followed->job.option_count; i++) {
        if (!is_same(followed->options[i].name, name))
            followed->options[count++] = followed->options[i];
    }
    REQUIRE(count < MOST_FOLLOWED_OPTIONS, "too many options");
    if (!bytes_equal(json, "null"))
        followed->options[count++] =
            (Option){name, *json.data == '"' ? unescape_in_place(json) : json};
    followed->job.option_count = count;
}

void follow_suggestion(const Job *job, Suggestion suggestion, Followed *followed)
{
    static Arena arena;
    if (!arena.base) {
        codec_init();
        REQUIRE(arena_open(&arena, 256 * MIB), "no arena");
    }
    *followed = (Followed){.job = *job};
    followed->job.options = followed->options;
    followed->job.store = NULL;
    for (size_t i = 0; i < job->option_count; i++)
        followed->options[i] = job->options[i];
    const char *at = followed->json, *end = stpcpy(followed->json, suggestion.options);
    while (json_take(&at, end, '{') || json_take(&at, end, ',')) {
        const char *key = at, *value = json_skim(key, end) + 1;
        at = strchr("[{\"", *value) ? json_skim(value, end) : value + strcspn(value, ",}");
        lay_over(followed, bytes_between(key + 1, value - 2), bytes_between(value, at));
    }
    job_run(&followed->job, &arena, &(Meter){0}, &followed->reply);
}

void check_suggestions(const Job *job, const Problem *problem)
{
    size_t refusal = strcspn(problem->detail, ".");
    for (Suggestion each = {0}; next_suggestion(problem, &each);) {
        Followed followed;
        follow_suggestion(job, each, &followed);
        const Problem *next = &followed.reply.problem;
        bool is_repeated =
            next->code == problem->code && strncmp(next->detail, problem->detail, refusal) == 0;
        REQUIRE(!is_repeated && next->code != PROBLEM_UNKNOWN_FIELD &&
                    next->code != PROBLEM_INVALID_FIELD,
                "%.*s\nwas refused: %s\nand with %s: %s", (int)MIN(job->body.length, 300),
                job->body.data, problem->detail, each.options, next->detail);
        buffer_release(&followed.reply.answer);
    }
}
