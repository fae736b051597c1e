#include "http/dispatch.h"

#include "base/clock.h"
#include "base/hash.h"
#include "codec/request/named_map.h"
#include "codec/write/gzip.h"

// A body below this size is tried inline.
#define SMALL_BODY LARGE_BUFFER
// An answer that is ready waits no longer than this to be gzipped, and is then sent as it is.
#define GZIP_TIMEOUT (2 * NS_PER_SECOND)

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

// False if it needs more work or memory than it was given.
static bool run_job(Connection *connection, Arena *workspace, Meter *meter)
{
    const Service *service = connection->shard->service;
    Exchange *exchange = &connection->exchange;
    Job job = {
        .kind = route_job(exchange->route),
        .body = buffer_bytes(&exchange->body),
        .gzip = exchange->head.gzip,
        .form_encoded = exchange->head.form_encoded,
        .multipart = exchange->head.multipart,
        .options = (const Option *)exchange->options.data,
        .option_count = exchange->options.length / sizeof(Option),
        .limits = service->config->limits,
        .maps = service->config->maps ? service->config->catalog : NULL,
        .store = service->store,
    };
    Reply *reply = &exchange->reply;
    job_run(&job, workspace, meter, reply);
    if (!reply->problem.code)
        exchange->content = buffer_bytes(&reply->answer);
    return !reply->problem.code || !reply->problem.outgrew_workspace;
}

// Each failure halves the limit for the rest of the round, or a crowd of long jobs would keep the
// thread busy with attempts, and health checks waiting.
static bool try_inline(Connection *connection)
{
    Shard *shard = connection->shard;
    Meter meter = {.work_limit = (uint64_t)INLINE_WORK >> MIN(shard->overruns, MAX_HALVINGS)};
    bool done = run_job(connection, &shard->workspace, &meter);
    shard->overruns += !done;
    return done;
}

static bool wants_gzip(const Exchange *exchange)
{
    return exchange->head.accepts_gzip && !exchange->unchanged && is_compressible(exchange);
}

// Without the time or the memory for it, the content stays as it is. False if it ran out of work.
static bool compress_content(Connection *connection, Arena *workspace, Meter *meter)
{
    Exchange *exchange = &connection->exchange;
    Buffer packed = buffer_make(connection->shard->service->store, SIZE_MAX);
    arena_reset(workspace);
    Status status = write_gzip(exchange->content, &packed, workspace, meter);
    exchange->gzipped = status == STATUS_OK && !packed.fault;
    buffer_release(exchange->gzipped ? &exchange->reply.answer : &packed);
    if (exchange->gzipped) {
        exchange->reply.answer = packed;
        exchange->content = buffer_bytes(&packed);
    }
    return status != STATUS_OUT_OF_WORK;
}

static Connection *connection_of(Task *task)
{
    return (Connection *)((char *)task - offsetof(Connection, task));
}

static bool run_task(Task *task, Arena *workspace, Meter *meter)
{
    Connection *connection = connection_of(task);
    if (!connection->exchange.content.data && !run_job(connection, workspace, meter))
        return false;
    buffer_release(&connection->exchange.body);
    return !wants_gzip(&connection->exchange) || compress_content(connection, workspace, meter);
}

static void finish_task(Task *task)
{
    Connection *connection = connection_of(task);
    mailbox_post_resumption(&connection->shard->mailbox, &connection->resumption);
}

// The library reads from a resumed connection before it calls us, and closes it unanswered if the
// client has shut down its sending side. For one with a timeout of its own it calls us first. The
// time does not run during the suspension, so it never ends.
static void be_called_first(Connection *connection, bool first)
{
    MHD_set_connection_option(connection->handle, MHD_CONNECTION_OPTION_TIMEOUT, first ? 3600U : 0);
}

// Suspending comes first, or the task could be back before there was anything to resume.
static Dispatch send_to_pool(Connection *connection, uint64_t timeout)
{
    connection->phase = PHASE_POOLED;
    connection->task =
        (Task){.run = run_task, .finish = finish_task, .deadline = clock_now() + timeout};
    be_called_first(connection, true);
    MHD_suspend_connection(connection->handle);
    pool_submit(connection->shard->service->pool, &connection->task);
    return DISPATCH_SUSPENDED;
}

Dispatch dispatch_content(Connection *connection)
{
    return wants_gzip(&connection->exchange) ? send_to_pool(connection, GZIP_TIMEOUT)
                                             : DISPATCH_DONE;
}

static void list_options(Connection *connection)
{
    Exchange *exchange = &connection->exchange;
    exchange->options = buffer_make(connection->shard->service->store, SIZE_MAX);
    if (exchange->route == ROUTE_MAP)
        add_option(&exchange->options, MHD_GET_ARGUMENT_KIND, "map", strlen("map"),
                   exchange->map.data, exchange->map.length);
    MHD_get_connection_values_n(connection->handle, MHD_GET_ARGUMENT_KIND, add_option,
                                &exchange->options);
}

// The answer to a GET depends on the URL and the map alone, so its tag is known without a search,
// and is the same on every replica.
static void tag_answer(Connection *connection)
{
    Exchange *exchange = &connection->exchange;
    const NamedMap *map = catalog_find(config_of(connection)->catalog, exchange->map);
    if (!map)
        return;
    uint64_t hash = hash_bytes(map->fingerprint, bytes_of(exchange->path));
    const Option *options = (const Option *)exchange->options.data;
    for (size_t i = 0; i < exchange->options.length / sizeof(Option); i++) {
        hash = hash_bytes(hash, options[i].name);
        if (options[i].value.data)
            hash = hash_bytes(hash_bytes(hash, (Bytes){"\0=", 2}), options[i].value);
        hash = hash_bytes(hash, (Bytes){"\0&", 2});
    }
    exchange->etag = etag_of(hash);
    exchange->unchanged = etag_matches(&exchange->etag, exchange->head.if_none_match);
}

Dispatch dispatch_job(Connection *connection)
{
    Exchange *exchange = &connection->exchange;
    Shard *shard = connection->shard;
    list_options(connection);
    if (exchange->options.fault) {
        fail_for_buffer_memory(&exchange->reply.problem);
        return DISPATCH_DONE;
    }
    if (!has_method(exchange, "POST"))
        tag_answer(connection);
    // A wildcard matches only if there is an answer, and only the job can tell that.
    if (exchange->unchanged && strcmp(exchange->head.if_none_match, "*") != 0)
        return DISPATCH_DONE;
    if (exchange->body.length < SMALL_BODY && !exchange->head.gzip && try_inline(connection)) {
        counter_add(&shard->metrics->inline_jobs, 1);
        return dispatch_content(connection);
    }
    counter_add(&shard->metrics->pooled_jobs, 1);
    return send_to_pool(connection, config_of(connection)->solve_timeout);
}

void dispatch_resume(Connection *connection)
{
    Problem *problem = &connection->exchange.reply.problem;
    TaskEnd end = connection->task.end;
    be_called_first(connection, false);
    if (end == TASK_RAN || connection->exchange.content.data)
        return;
    if (end == TASK_REFUSED)
        fail(problem, PROBLEM_OVERLOADED,
             "Every worker is busy and the queue is full. Send the request again shortly; if it "
             "keeps happening, add replicas or raise --workers.");
    else if (end == TASK_EXPIRED)
        fail(problem, PROBLEM_DEADLINE_EXCEEDED,
             "The request's time ran out while it waited for a worker. Send it again when the "
             "service is less busy, add replicas, or raise --solve-timeout.");
    else if (connection->abandoned)
        fail(problem, PROBLEM_BAD_REQUEST,
             "The search was stopped, because the client closed its side of the connection. Keep "
             "both sides open until the answer arrives.");
    else
        fail(problem, PROBLEM_OVERLOADED,
             "This replica had to stop before the request was done. Send it again.");
}
