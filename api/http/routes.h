// The routes, and the methods that each takes.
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
const char *route_path(RouteId route);

RouteId route_find(const char *path);

// For the Allow header.
const char *route_methods(RouteId route);

// Fails with 404 or 405. OPTIONS suits every route.
bool route_check(RouteId route, const char *method, const char *path, Problem *problem);
