#include "call.h"

#include <ctype.h>

#include "require.h"
#include "workspace.h"

Call call_open(JobKind kind, const Buffer *body)
{
    return (Call){.job = {.kind = kind,
                          .body = buffer_bytes(body),
                          .limits = DEFAULT_LIMITS,
                          .store = workspace_store()},
                  .arena = workspace_open()};
}

void call_close(Call *call)
{
    buffer_release(&call->reply.answer);
    arena_close(&call->arena);
}

void call_run(void *context)
{
    Call *call = context;
    Meter meter = {0};
    buffer_release(&call->reply.answer);
    job_run(&call->job, &call->arena, &meter, &call->reply);
    REQUIRE(call->reply.problem.code == PROBLEM_NONE, "refused: %s", call->reply.problem.detail);
}

Bytes answer_after(Bytes answer, const char *key)
{
    const char *found = memmem(answer.data, answer.length, key, strlen(key));
    REQUIRE(found, "no %s in this answer: %.*s", key, (int)MIN(answer.length, 400), answer.data);
    return bytes_between(found + strlen(key), bytes_end(answer));
}

int64_t answer_take_number(Bytes *rest)
{
    const char *at = rest->data, *end = bytes_end(*rest);
    bool negative = false;
    for (; at < end && !isdigit((unsigned char)*at); at++)
        negative = *at == '-';
    REQUIRE(at < end, "an answer has too few numbers");
    int64_t number = 0;
    for (; at < end && isdigit((unsigned char)*at); at++)
        number = number * 10 + (*at - '0');
    *rest = bytes_between(at, end);
    return negative ? -number : number;
}

int64_t answer_take_distance(Bytes *rest)
{
    *rest = answer_after(*rest, "\"distance\":");
    return answer_take_number(rest);
}
