#include "call.h"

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
