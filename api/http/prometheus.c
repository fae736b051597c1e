#include "http/prometheus.h"

#include <inttypes.h>
#include <math.h>

#include "base/clock.h"
#include "base/cpu.h"
#include "codec/request/catalog.h"
#include "http/capacity.h"
#include "http/log.h"
#include "http/process.h"

static const char *const cut_names[CUT_COUNT] = {
    [CUT_IDLE] = "idle",
    [CUT_SLOW_REQUEST] = "slow_request",
    [CUT_SLOW_READER] = "slow_reader",
    [CUT_EVICTED] = "evicted",
    [CUT_CLIENT_GONE] = "client_gone",
    [CUT_DRAINED] = "drained",
};

typedef struct {
    const Service *service;
    Buffer *out;
    const char *family; // the one being written
} Scrape;

static uint64_t sum_at(const Service *service, size_t offset)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < service->config->io_threads; i++)
        sum += *(const Counter *)((const char *)&service->metrics[i] + offset);
    return sum;
}

#define TOTAL(scrape, counter) sum_at((scrape)->service, offsetof(Metrics, counter))

static void begin_family(Scrape *scrape, const char *name, const char *type, const char *help)
{
    scrape->family = name;
    buffer_print(scrape->out, "# HELP gridsolve_%s %s\n# TYPE gridsolve_%s %s\n", name, help, name,
                 type);
}

static void write_labelled(Scrape *scrape, const char *label, const char *text, uint64_t value)
{
    buffer_print(scrape->out, "gridsolve_%s{%s=\"%s\"} %" PRIu64 "\n", scrape->family, label, text,
                 value);
}

static void write_single(Scrape *scrape, const char *name, const char *type, uint64_t value,
                         const char *help)
{
    begin_family(scrape, name, type, help);
    buffer_print(scrape->out, "gridsolve_%s %" PRIu64 "\n", name, value);
}

static void write_requests(Scrape *scrape)
{
    begin_family(scrape, "requests_total", "counter", "Requests answered.");
    for (RouteId route = 0; route < ROUTE_COUNT; route++) {
        for (size_t column = 0; column < STATUS_COUNT; column++) {
            uint64_t count = TOTAL(scrape, requests[route][column]);
            if (count || (route_is_job(route) && column == 0))
                buffer_print(scrape->out, "gridsolve_%s{route=\"%s\",status=\"%u\"} %" PRIu64 "\n",
                             scrape->family, route_path(route), counted_statuses[column], count);
        }
    }
}

static void write_histogram(Scrape *scrape, RouteId route)
{
    const char *path = route_path(route);
    uint64_t count = 0;
    for (size_t bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        count += TOTAL(scrape, durations[route][bucket]);
        buffer_print(scrape->out, "gridsolve_%s_bucket{route=\"%s\",le=\"%s\"} %" PRIu64 "\n",
                     scrape->family, path, duration_buckets[bucket].label, count);
    }
    buffer_print(scrape->out, "gridsolve_%s_sum{route=\"%s\"} %.6f\n", scrape->family, path,
                 (double)TOTAL(scrape, nanoseconds[route]) / (double)NS_PER_SECOND);
    buffer_print(scrape->out, "gridsolve_%s_count{route=\"%s\"} %" PRIu64 "\n", scrape->family,
                 path, count);
}

static void write_counters(Scrape *scrape)
{
    write_requests(scrape);
    begin_family(scrape, "request_duration_seconds", "histogram",
                 "Time from a request's first line until its answer is ready.");
    for (RouteId route = 0; route < ROUTE_COUNT; route++)
        if (route_is_job(route))
            write_histogram(scrape, route);

    begin_family(scrape, "refusals_total", "counter", "Requests answered with an error.");
    for (ProblemCode code = PROBLEM_NONE + 1; code < PROBLEM_CODE_COUNT; code++)
        write_labelled(scrape, "code", problem_name(code), TOTAL(scrape, problems[code]));

    begin_family(scrape, "jobs_total", "counter",
                 "Jobs done on an I/O thread, or sent to the pool.");
    write_labelled(scrape, "where", "inline", TOTAL(scrape, inline_jobs));
    write_labelled(scrape, "where", "pool", TOTAL(scrape, pooled_jobs));

    begin_family(scrape, "connections_cut_total", "counter",
                 "Connections that the service closed.");
    for (size_t cut = 0; cut < CUT_COUNT; cut++)
        write_labelled(scrape, "reason", cut_names[cut], TOTAL(scrape, cuts[cut]));
    write_single(scrape, "log_lines_dropped_total", "counter", log_dropped_lines(),
                 "Log lines that standard error did not take.");
}

static void write_gauges(Scrape *scrape)
{
    const Service *service = scrape->service;
    const Config *config = service->config;
    PoolLoad load = pool_load(service->pool);
    StoreUsage usage = buffer_store_usage(service->store);
    const struct {
        const char *name;
        uint64_t value;
        const char *help;
    } gauges[] = {
        {"ready", service->stage == STAGE_SERVING, "1, or 0 while draining."},
        {"connections", TOTAL(scrape, connections), "Open connections."},
        {"connections_limit", config->max_connections, "The most connections that are kept."},
        {"workers", config->workers, "Workers in the pool."},
        {"workers_busy", load.busy, "Workers that are running a job."},
        {"queue_depth", MIN(load.waiting, config->queue), "Jobs waiting, up to the limit."},
        {"queue_limit", config->queue, "The most jobs that may wait."},
        {"buffer_bytes", usage.held, "Memory held by bodies and answers in flight."},
        {"buffer_cached_bytes", usage.cached, "Memory kept for the next large body or answer."},
        {"buffer_limit_bytes", config->buffer_memory, "The budget for held and cached buffers."},
        {"maps", config->catalog->count, "Named maps that are loaded."},
        {"map_bytes", config->map_memory, "Memory held by the named maps and their layouts."},
        {"memory_bound_bytes", memory_bound(config), "The most memory that the process can use."},
    };
    for (size_t i = 0; i < COUNT_OF(gauges); i++)
        write_single(scrape, gauges[i].name, "gauge", gauges[i].value, gauges[i].help);
    begin_family(scrape, "build_info", "gauge", "The version, and the CPU path in use.");
    buffer_print(scrape->out, "gridsolve_build_info{version=\"%s\",cpu=\"%s\"} 1\n",
                 GRIDSOLVE_VERSION, cpu_path_name());
}

// These have the names that every Prometheus client gives them, and no prefix.
static void write_process(const Service *service, Buffer *out)
{
    ProcessUsage usage = process_usage();
    const struct {
        const char *name, *type;
        double value;
        const char *help;
    } samples[] = {
        {"cpu_seconds_total", "counter", usage.cpu_seconds, "User and system CPU time."},
        {"resident_memory_bytes", "gauge", usage.resident_bytes, "Memory that is resident."},
        {"virtual_memory_bytes", "gauge", usage.virtual_bytes, "Memory that is mapped."},
        {"open_fds", "gauge", usage.open_files, "Open file descriptors."},
        {"max_fds", "gauge", usage.max_files, "The most file descriptors that may be open."},
        {"start_time_seconds", "gauge", (double)service->start_time, "Since the Unix epoch."},
    };
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        const char *name = samples[i].name;
        if (!isnan(samples[i].value))
            buffer_print(out, "# HELP process_%s %s\n# TYPE process_%s %s\nprocess_%s %.15g\n",
                         name, samples[i].help, name, samples[i].type, name, samples[i].value);
    }
}

void prometheus_write(const Service *service, Buffer *out)
{
    Scrape scrape = {.service = service, .out = out};
    write_counters(&scrape);
    write_gauges(&scrape);
    write_process(service, out);
}
