// The routes, and the answers of those that are not jobs.
#pragma once

#include "codec/job.h"

typedef enum {
    ROUTE_OTHER,     // no route: 404
    ROUTE_FIRST_JOB, // and one for each kind, in order
    ROUTE_HEALTH = ROUTE_FIRST_JOB + JOB_KIND_COUNT,
    ROUTE_READY,
    ROUTE_METRICS,
    ROUTE_INFO,
    ROUTE_OPENAPI,
    ROUTE_PLAYGROUND,
    ROUTE_WEB_FILE,
    ROUTE_COUNT,
} RouteId;

struct Service;

typedef struct {
    const char *path;
    // Fills in a zeroed reply. Returns the body: a constant, or what it wrote in `reply->answer`.
    Bytes (*get)(const struct Service *service, const char *path, Reply *reply);
} Route;

// The jobs' rows are empty: job_specs describes them.
extern const Route routes[ROUTE_COUNT];

// Jobs take POST; the others take GET and HEAD.
static inline bool route_is_job(RouteId route)
{
    return route >= ROUTE_FIRST_JOB && route < ROUTE_FIRST_JOB + JOB_KIND_COUNT;
}

static inline JobKind route_job(RouteId route)
{
    return (JobKind)(route - ROUTE_FIRST_JOB);
}

// Also the route's label in the metrics.
static inline const char *route_path(RouteId route)
{
    return route_is_job(route) ? job_specs[route_job(route)].route : routes[route].path;
}

RouteId route_find(const char *path);

// For the Allow header.
const char *route_methods(RouteId route);

// Fails with 404 or 405. OPTIONS suits every route.
bool route_check(RouteId route, const char *method, const char *path, Problem *problem);
