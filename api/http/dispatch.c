#include "http/dispatch.h"

#include "base/clock.h"
#include "http/loop.h"

// A body below this size is tried inline, and counts as light in the pool.
#define SMALL_BODY LARGE_BUFFER

enum {
    INLINE_WORK = 100000, // some tenths of a millisecond
    MAX_HALVINGS = 3,
};

void fail_for_buffer_memory(Problem *problem)
{
    fail(problem, PROBLEM_OVERLOADED,
         "Other requests are using the memory for bodies and answers. Send this one again shortly; "
         "if it keeps happening, add replicas or raise --buffer-memory.");
}

static enum MHD_Result add_option(void *options, enum MHD_ValueKind kind, const char *name,
                                  size_t name_length, const char *value, size_t value_length)
{
    (void)kind;
    Option option = {{name, name_length}, {value, value_length}};
    buffer_append(options, (Bytes){(const char *)&option, sizeof option});
    return MHD_YES;
}

static void run_job(Connection *connection, Arena *workspace, Meter *meter)
{
    static const char no_body[BUFFER_SLACK];
    const Service *service = connection->loop->service;
    Exchange *exchange = &connection->exchange;
    Job job = {
        .kind = route_job(exchange->route),
        .body = {exchange->body.data ? exchange->body.data : no_body, exchange->body.length},
        .gzip = exchange->head.gzip,
        .form_encoded = exchange->head.form_encoded,
        .options = (const Option *)exchange->options.data,
        .option_count = exchange->options.length / sizeof(Option),
        .limits = service->config->limits,
        .store = service->store,
    };
    job_run(&job, workspace, meter, &exchange->reply);
}

// Each failure halves the limit for the rest of the round, or a crowd of long jobs would keep the
// thread busy with attempts, and health checks waiting.
static bool try_inline(Connection *connection)
{
    Loop *loop = connection->loop;
    const Problem *problem = &connection->exchange.reply.problem;
    Meter meter = {.work_limit = (uint64_t)INLINE_WORK >> MIN(loop->overruns, MAX_HALVINGS)};
    run_job(connection, &loop->workspace, &meter);
    if (!problem->code || !problem->outgrew_workspace)
        return true;
    loop->overruns++;
    return false;
}

static Connection *connection_of(Task *task)
{
    return (Connection *)((char *)task - offsetof(Connection, task));
}

static void run_task(Task *task, Arena *workspace, Meter *meter)
{
    run_job(connection_of(task), workspace, meter);
}

static void explain_end(TaskEnd end, Problem *problem)
{
    if (end == TASK_REFUSED)
        fail(problem, PROBLEM_OVERLOADED,
             "Every worker is busy and the queue is full. Send the request again shortly; if it "
             "keeps happening, add replicas or raise --workers.");
    if (end == TASK_EXPIRED)
        fail(problem, PROBLEM_DEADLINE_EXCEEDED,
             "The request's time ran out while it waited for a worker. Send it again when the "
             "service is less busy, add replicas, or raise --solve-timeout.");
    if (end == TASK_CANCELLED)
        fail(problem, PROBLEM_OVERLOADED,
             "This replica had to stop before the request was done. Send it again.");
}

static void finish_task(Task *task)
{
    Connection *connection = connection_of(task);
    explain_end(task->end, &connection->exchange.reply.problem);
    loop_return_solved(connection);
}

// Suspending comes first, or the job could be back before there was anything to resume.
static void send_to_pool(Connection *connection, bool light)
{
    const Service *service = connection->loop->service;
    connection->phase = PHASE_SOLVING;
    connection->task = (Task){.run = run_task,
                              .finish = finish_task,
                              .deadline = clock_now() + service->config->solve_timeout,
                              .light = light};
    counter_add(&connection->loop->metrics->pooled_jobs, 1);
    MHD_suspend_connection(connection->handle);
    pool_submit(service->pool, &connection->task);
}

Dispatch dispatch(Connection *connection)
{
    Exchange *exchange = &connection->exchange;
    exchange->options = buffer_make(connection->loop->service->store, SIZE_MAX);
    MHD_get_connection_values_n(connection->handle, MHD_GET_ARGUMENT_KIND, add_option,
                                &exchange->options);
    if (exchange->options.fault) {
        fail_for_buffer_memory(&exchange->reply.problem);
        return DISPATCH_DONE;
    }
    bool small = exchange->body.length < SMALL_BODY;
    if (small && !exchange->head.gzip && try_inline(connection)) {
        counter_add(&connection->loop->metrics->inline_jobs, 1);
        return DISPATCH_DONE;
    }
    send_to_pool(connection, small);
    return DISPATCH_SUSPENDED;
}
