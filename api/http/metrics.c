#include "http/metrics.h"

#include <assert.h>

const unsigned counted_statuses[STATUS_COUNT] = {200, 204, 304, 400, 401, 404, 405,
                                                 408, 413, 415, 422, 503, 504};

const Bucket duration_buckets[BUCKET_COUNT] = {
    {100, "0.0001"}, {500, "0.0005"},  {1000, "0.001"},  {2500, "0.0025"},
    {10000, "0.01"}, {25000, "0.025"}, {100000, "0.1"},  {250000, "0.25"},
    {1000000, "1"},  {2500000, "2.5"}, {10000000, "10"}, {UINT64_MAX, "+Inf"},
};

void metrics_count_request(Metrics *metrics, RouteId route, unsigned status, ProblemCode code,
                           uint64_t nanoseconds)
{
    size_t column = 0;
    while (column < STATUS_COUNT && counted_statuses[column] != status)
        column++;
    assert(column < STATUS_COUNT);
    size_t bucket = 0;
    while (nanoseconds / 1000 > duration_buckets[bucket].microseconds)
        bucket++;
    counter_add(&metrics->requests[route][column], 1);
    counter_add(&metrics->durations[route][bucket], 1);
    counter_add(&metrics->nanoseconds[route], nanoseconds);
    counter_add(&metrics->problems[code], 1);
}
