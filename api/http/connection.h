// A connection, and the one request at a time that it carries.
#pragma once

#include <microhttpd.h>

#include "codec/job.h"
#include "http/head.h"
#include "http/routes.h"
#include "pool/pool.h"

typedef struct Loop Loop;

typedef enum {
    PHASE_IDLE,
    PHASE_HEAD,    // a request has begun, and its headers are not all here
    PHASE_BODY,    // its body is being received, or dropped if it has been refused
    PHASE_SOLVING, // suspended, while the pool has its job
    PHASE_SENDING,
    PHASE_CUT, // shut down by us; libmicrohttpd has yet to notice
} Phase;

// Zeroed between requests. Its strings are libmicrohttpd's, and last as long as the request.
typedef struct {
    const char *method; // NULL until the headers are here
    const char *path;
    RouteId route;
    Head head;
    size_t received; // bytes of body, dropped ones included
    Buffer body;
    Buffer options; // an array of Option
    Reply reply;
    bool answered;
} Exchange;

static inline bool has_method(const Exchange *exchange, const char *method)
{
    return exchange->method && strcmp(exchange->method, method) == 0;
}

typedef struct Connection {
    Loop *loop;
    struct MHD_Connection *handle;
    int socket;
    Phase phase;
    uint64_t since; // when the phase began; for the body and the job, when the request did
    bool used;      // it has carried a request
    Exchange exchange;
    Task task;
    struct Connection *previous, *next; // all of the loop's
    struct Connection *next_solved;     // in the loop's mail
} Connection;
