#include "codec/ask.h"

#include <stdlib.h>

#include "codec/follow.h"
#include "support/random.h"
#include "support/test.h"

enum { MOST_OPTIONS = 16 };

const char *text_of(Buffer *buffer)
{
    char *end = buffer_reserve(buffer, 0);
    if (!end)
        abort();
    *end = '\0';
    return buffer->data;
}

static Buffer requoted(const char *text)
{
    Buffer copy = buffer_make(NULL, SIZE_MAX / 2);
    buffer_put(&copy, text);
    text_of(&copy);
    for (char *at = copy.data; (at = strchr(at, '\''));)
        *at = '"';
    return copy;
}

static size_t split_options(const char *target, Option *options)
{
    size_t count = 0;
    for (const char *at = strchrnul(target, '?'); *at; count++) {
        REQUIRE(count < MOST_OPTIONS, "too many options in %s", target);
        const char *name = at + 1;
        const char *equals = name + strcspn(name, "=&");
        at = strchrnul(name, '&');
        options[count] = (Option){bytes_between(name, equals),
                                  equals < at ? bytes_between(equals + 1, at) : (Bytes){0}};
    }
    return count;
}

static JobKind kind_of(const char *target)
{
    JobKind kind = 0;
    while (!bytes_start_with(bytes_of(target), job_specs[kind].route))
        REQUIRE(++kind < JOB_KIND_COUNT, "no job at %s", target);
    return kind;
}

const Reply *ask_bytes(Conditions conditions, const char *target, Bytes body)
{
    static Reply reply;
    static bool ready;
    if (!ready)
        codec_init();
    ready = true;
    buffer_release(&reply.answer);

    Buffer target_text = requoted(target);
    Buffer body_text = buffer_make(NULL, SIZE_MAX / 2);
    buffer_append(&body_text, body);
    text_of(&body_text);
    Option options[MOST_OPTIONS];
    Job job = {
        .kind = kind_of(target),
        .body = buffer_bytes(&body_text),
        .options = options,
        .option_count = split_options(target_text.data, options),
        .limits = conditions.limits.max_cells ? conditions.limits : DEFAULT_LIMITS,
        .store = conditions.store,
        .prefer_plain = conditions.prefer_plain,
        .colour = conditions.colour,
        .multipart = conditions.multipart,
    };
    Arena arena;
    REQUIRE(arena_open(&arena, conditions.arena_size ? conditions.arena_size : 64 * MIB), "mmap");
    job_run(&job, &arena, &conditions.meter, &reply);
    arena_close(&arena);
    check_suggestions(&job, &reply.problem);
    buffer_release(&target_text);
    buffer_release(&body_text);
    if (reply.problem.code)
        REQUIRE(reply.answer.length == 0, "a problem came with an answer");
    else
        text_of(&reply.answer);
    return &reply;
}

const Reply *ask_under(Conditions conditions, const char *target, const char *body)
{
    Buffer text = requoted(body);
    const Reply *reply = ask_bytes(conditions, target, buffer_bytes(&text));
    buffer_release(&text);
    return reply;
}

static const char *answer_of(const Reply *reply)
{
    REQUIRE(!reply->problem.code, "%s: %s", problem_name(reply->problem.code),
            reply->problem.detail);
    return reply->answer.data;
}

const char *ask(const char *target, const char *body)
{
    return answer_of(ask_under((Conditions){0}, target, body));
}

void expect_answer(const Reply *reply, const char *answer)
{
    Buffer wanted = requoted(answer);
    REQUIRE(strcmp(answer_of(reply), wanted.data) == 0, "got\n%.900s\nnot\n%.900s",
            answer_of(reply), wanted.data);
    buffer_release(&wanted);
}

static void expect_part(const char *text, const char *part)
{
    Buffer wanted = requoted(part);
    REQUIRE(strstr(text, wanted.data), "%s\nis not in\n%.1800s", wanted.data, text);
    buffer_release(&wanted);
}

void expect_answer_has(const Reply *reply, const char *part)
{
    expect_part(answer_of(reply), part);
}

void expect_problem(const Reply *reply, ProblemCode code, const char *pointer, const char *part)
{
    const Problem *problem = &reply->problem;
    REQUIRE(problem->code == code, "got %s, not %s: %.900s", problem_name(problem->code),
            problem_name(code), problem->code ? problem->detail : reply->answer.data);
    REQUIRE(strcmp(problem->pointer, pointer) == 0, "the pointer is \"%s\", not \"%s\": %s",
            problem->pointer, pointer, problem->detail);
    expect_part(problem->detail, part);
}

bool is_answered(const Reply *reply, Bytes right)
{
    if (reply->problem.code) {
        REQUIRE(reply->problem.outgrew_workspace, "%s", reply->problem.detail);
        return false;
    }
    REQUIRE(reply->answer.length == right.length &&
                memcmp(reply->answer.data, right.data, right.length) == 0,
            "got\n%.900s\nnot\n%.*s", reply->answer.data, (int)MIN(right.length, (size_t)900),
            right.data);
    return true;
}

Buffer answer_copy(const Reply *reply)
{
    Buffer copy = buffer_make(NULL, SIZE_MAX / 2);
    buffer_append(&copy, (Bytes){answer_of(reply), reply->answer.length});
    return copy;
}

void expect_example(Example example)
{
    expect_answer_has(ask_under((Conditions){0}, example.target, example.body), example.part);
}

void expect_refusal(Refusal refusal)
{
    expect_problem(ask_under((Conditions){0}, refusal.target, refusal.body), refusal.code,
                   refusal.pointer, refusal.part);
}

void expect_suggested(const Reply *reply, const char *options)
{
    Buffer all = buffer_make(NULL, MIB);
    for (Suggestion each = {0}; next_suggestion(&reply->problem, &each);)
        buffer_put(&all, each.options);
    ck_assert_str_eq(text_of(&all), options);
    buffer_release(&all);
}

void print_random_grid(Buffer *out, int rows, int cols, int wall_percent, uint64_t seed)
{
    Random random = {seed};
    for (int row = 0; row < rows; row++) {
        buffer_put(out, row ? ",'" : "['");
        for (int col = 0; col < cols; col++) {
            bool is_corner = (row == 0 || row == rows - 1) && (col == 0 || col == cols - 1);
            buffer_put(out, !is_corner && random_percent(&random, wall_percent) ? "1" : "0");
        }
        buffer_put(out, "'");
    }
    buffer_put(out, "]");
}
