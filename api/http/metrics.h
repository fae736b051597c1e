// The service's counters. Each I/O thread counts in a set of its own, and a scrape adds the sets
// up. No label comes from a request, so their number is fixed.
#pragma once

#include <stdatomic.h>
#include <stdint.h>

#include "codec/problem.h"
#include "http/routes.h"

// Why the server closed a connection.
typedef enum {
    CUT_IDLE,
    CUT_SLOW_REQUEST,
    CUT_SLOW_READER,
    CUT_EVICTED,
    CUT_CLIENT_GONE,
    CUT_DRAINED,
    CUT_COUNT,
} Cut;

enum {
    STATUS_COUNT = 13,
    BUCKET_COUNT = 12,
};

typedef struct {
    uint64_t microseconds; // the upper bound
    const char *label;
} Bucket;

extern const unsigned counted_statuses[STATUS_COUNT];
extern const Bucket duration_buckets[BUCKET_COUNT];

typedef _Atomic uint64_t Counter;

typedef struct {
    Counter requests[ROUTE_COUNT][STATUS_COUNT];
    Counter durations[ROUTE_COUNT][BUCKET_COUNT];
    Counter nanoseconds[ROUTE_COUNT];
    Counter problems[PROBLEM_CODE_COUNT];
    Counter cuts[CUT_COUNT];
    Counter inline_jobs, pooled_jobs;
    Counter connections; // open now
} Metrics;

// Only one thread writes to a counter, so this need not be a locked instruction.
static inline void counter_add(Counter *counter, uint64_t amount)
{
    uint64_t value = atomic_load_explicit(counter, memory_order_relaxed);
    atomic_store_explicit(counter, value + amount, memory_order_relaxed);
}

void metrics_count_request(Metrics *metrics, RouteId route, unsigned status, ProblemCode code,
                           uint64_t nanoseconds);
