#include "http/metrics.h"

#include <assert.h>
#include <inttypes.h>

#include "base/clock.h"
#include "base/cpu.h"
#include "http/capacity.h"
#include "http/log.h"
#include "http/service.h"

static const unsigned statuses[STATUS_COUNT] = {200, 204, 400, 401, 404, 405,
                                                408, 413, 415, 422, 503, 504};

static const struct {
    uint64_t microseconds;
    const char *label;
} buckets[BUCKET_COUNT] = {
    {100, "0.0001"}, {500, "0.0005"},  {1000, "0.001"},  {2500, "0.0025"},
    {10000, "0.01"}, {25000, "0.025"}, {100000, "0.1"},  {250000, "0.25"},
    {1000000, "1"},  {2500000, "2.5"}, {10000000, "10"}, {UINT64_MAX, "+Inf"},
};

static const char *const cut_names[CUT_COUNT] = {
    [CUT_IDLE] = "idle",
    [CUT_SLOW_REQUEST] = "slow_request",
    [CUT_SLOW_READER] = "slow_reader",
    [CUT_EVICTED] = "evicted",
    [CUT_CLIENT_GONE] = "client_gone",
    [CUT_DRAINED] = "drained",
};

void metrics_count_request(Metrics *metrics, RouteId route, unsigned status, ProblemCode code,
                           uint64_t nanoseconds)
{
    size_t column = 0;
    while (column < STATUS_COUNT && statuses[column] != status)
        column++;
    assert(column < STATUS_COUNT);
    size_t bucket = 0;
    while (nanoseconds / 1000 > buckets[bucket].microseconds)
        bucket++;
    counter_add(&metrics->requests[route][column], 1);
    counter_add(&metrics->durations[route][bucket], 1);
    counter_add(&metrics->nanoseconds[route], nanoseconds);
    counter_add(&metrics->problems[code], 1);
}

typedef struct {
    const Service *service;
    Buffer *out;
    const char *family; // the one being written
} Page;

static uint64_t sum_at(const Service *service, size_t offset)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < service->config->io_threads; i++)
        sum += *(const Counter *)((const char *)&service->metrics[i] + offset);
    return sum;
}

#define TOTAL(page, counter) sum_at((page)->service, offsetof(Metrics, counter))

static void begin_family(Page *page, const char *name, const char *type, const char *help)
{
    page->family = name;
    buffer_print(page->out, "# HELP gridsolve_%s %s\n# TYPE gridsolve_%s %s\n", name, help, name,
                 type);
}

static void write_labelled(Page *page, const char *label, const char *text, uint64_t value)
{
    buffer_print(page->out, "gridsolve_%s{%s=\"%s\"} %" PRIu64 "\n", page->family, label, text,
                 value);
}

static void write_single(Page *page, const char *name, const char *type, uint64_t value,
                         const char *help)
{
    begin_family(page, name, type, help);
    buffer_print(page->out, "gridsolve_%s %" PRIu64 "\n", name, value);
}

static void write_requests(Page *page)
{
    begin_family(page, "requests_total", "counter", "Requests answered.");
    for (RouteId route = 0; route < ROUTE_COUNT; route++) {
        for (size_t column = 0; column < STATUS_COUNT; column++) {
            uint64_t count = TOTAL(page, requests[route][column]);
            if (count || (route_is_job(route) && column == 0))
                buffer_print(page->out, "gridsolve_%s{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                             page->family, route_path(route), statuses[column], count);
        }
    }
}

static void write_histogram(Page *page, RouteId route)
{
    const char *path = route_path(route);
    uint64_t count = 0;
    for (size_t bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        count += TOTAL(page, durations[route][bucket]);
        buffer_print(page->out, "gridsolve_%s_bucket{route=\"%s\",le=\"%s\"} %" PRIu64 "\n",
                     page->family, path, buckets[bucket].label, count);
    }
    buffer_print(page->out, "gridsolve_%s_sum{route=\"%s\"} %.6f\n", page->family, path,
                 (double)TOTAL(page, nanoseconds[route]) / (double)NS_PER_SECOND);
    buffer_print(page->out, "gridsolve_%s_count{route=\"%s\"} %" PRIu64 "\n", page->family, path,
                 count);
}

static void write_counters(Page *page)
{
    write_requests(page);
    begin_family(page, "request_duration_seconds", "histogram",
                 "Time from a request's first line until its answer is ready.");
    for (RouteId route = 0; route < ROUTE_COUNT; route++)
        if (route_is_job(route))
            write_histogram(page, route);

    begin_family(page, "refusals_total", "counter", "Requests answered with an error.");
    for (ProblemCode code = PROBLEM_NONE + 1; code < PROBLEM_CODE_COUNT; code++)
        write_labelled(page, "code", problem_name(code), TOTAL(page, problems[code]));

    begin_family(page, "jobs_total", "counter", "Jobs done on an I/O thread, or sent to the pool.");
    write_labelled(page, "where", "inline", TOTAL(page, inline_jobs));
    write_labelled(page, "where", "pool", TOTAL(page, pooled_jobs));

    begin_family(page, "connections_cut_total", "counter", "Connections that the service closed.");
    for (size_t cut = 0; cut < CUT_COUNT; cut++)
        write_labelled(page, "reason", cut_names[cut], TOTAL(page, cuts[cut]));
    write_single(page, "log_lines_dropped_total", "counter", log_dropped_lines(),
                 "Log lines that standard error did not take.");
}

static void write_gauges(Page *page)
{
    const Service *service = page->service;
    const Config *config = service->config;
    PoolLoad load = pool_load(service->pool);
    StoreUsage usage = buffer_store_usage(service->store);
    const struct {
        const char *name;
        uint64_t value;
        const char *help;
    } gauges[] = {
        {"ready", service->stage == STAGE_SERVING, "1, or 0 while draining."},
        {"connections", TOTAL(page, connections), "Open connections."},
        {"connections_limit", config->max_connections, "The most connections that are kept."},
        {"workers", config->workers, "Workers in the pool."},
        {"workers_busy", load.busy, "Workers that are running a job."},
        {"queue_depth", load.waiting, "Jobs waiting for a worker."},
        {"queue_limit", config->queue, "The most jobs that may wait."},
        {"buffer_bytes", usage.held, "Memory held by bodies and answers in flight."},
        {"buffer_cached_bytes", usage.cached, "Memory kept for the next large body or answer."},
        {"buffer_limit_bytes", config->buffer_memory, "The budget for held and cached buffers."},
        {"memory_bound_bytes", memory_bound(config), "The most memory that the process can use."},
    };
    for (size_t i = 0; i < COUNT_OF(gauges); i++)
        write_single(page, gauges[i].name, "gauge", gauges[i].value, gauges[i].help);
    begin_family(page, "build_info", "gauge", "The version, and the CPU path in use.");
    buffer_print(page->out, "gridsolve_build_info{version=\"%s\",cpu=\"%s\"} 1\n",
                 GRIDSOLVE_VERSION, cpu_path_name());
}

void metrics_write(const Service *service, Buffer *out)
{
    Page page = {.service = service, .out = out};
    write_counters(&page);
    write_gauges(&page);
}
