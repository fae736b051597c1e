// The routes, and the answers of those that are not jobs.
#pragma once

#include "codec/job.h"

typedef enum {
    ROUTE_OTHER, // no route: 404
    ROUTE_SOLVE,
    ROUTE_FIELD,
    ROUTE_HEALTH,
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
    const char *path; // also its label in the metrics
    bool is_job;      // jobs take POST; the others take GET and HEAD
    // Fills in a zeroed reply. Returns the body: a constant, or what it wrote in `reply->answer`.
    Bytes (*get)(const struct Service *service, const char *path, Reply *reply);
} Route;

extern const Route routes[ROUTE_COUNT];

RouteId route_find(const char *path);

// For the Allow header.
const char *route_methods(RouteId route);

// Fails with 404 or 405. OPTIONS suits every route.
bool route_check(RouteId route, const char *method, const char *path, Problem *problem);
