// The answers of the routes that are not jobs.
#pragma once

#include "http/etag.h"
#include "http/service.h"

typedef struct {
    Bytes content; // a constant, or in the reply's `answer`
    Etag etag;
} Page;

// Answers a GET of such a route. It fills in a zeroed reply, which may get a problem.
Page page_get(const Service *service, RouteId route, const char *path, Reply *reply);
