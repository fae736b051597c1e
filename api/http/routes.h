// The routes, and the methods that each takes.
#pragma once

#include "codec/job.h"

typedef enum {
    ROUTE_OTHER,     // no route: 404
    ROUTE_FIRST_JOB, // and one for each kind, in order
    ROUTE_HEALTH = ROUTE_FIRST_JOB + JOB_KIND_COUNT,
    ROUTE_READY,
    ROUTE_MAPS,
    ROUTE_METRICS,
    ROUTE_INFO,
    ROUTE_OPENAPI,
    ROUTE_PLAYGROUND,
    ROUTE_WEB_FILE,
    ROUTE_MAP, // /grid, for the map that the path names
    ROUTE_COUNT,
} RouteId;

#define MAP_PATH "/maps/"

// Jobs take POST, and also GET and HEAD if the URL names a map. The others take only those two.
static inline bool route_is_job(RouteId route)
{
    return route >= ROUTE_FIRST_JOB && route < ROUTE_FIRST_JOB + JOB_KIND_COUNT;
}

static inline JobKind route_job(RouteId route)
{
    return route == ROUTE_MAP ? JOB_GRID : (JobKind)(route - ROUTE_FIRST_JOB);
}

// The route's path, which is also its label in the metrics.
const char *route_path(RouteId route);

RouteId route_find(const char *path);

// The methods that the route takes, as the Allow header lists them.
const char *route_methods(RouteId route, bool names_map);

// Refuses an unknown route with 404, and a wrong method with 405. OPTIONS suits every route.
bool route_check(RouteId route, bool names_map, const char *method, const char *path,
                 Problem *problem);
