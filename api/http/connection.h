// A connection, the one request at a time that it carries, and what it shares with the other
// connections of its I/O thread.
#pragma once

#include <microhttpd.h>

#include "codec/job.h"
#include "http/etag.h"
#include "http/head.h"
#include "http/mailbox.h"
#include "http/quick_ack.h"
#include "http/service.h"

#if MHD_VERSION < 0x00097500
#error "gridsolve needs libmicrohttpd 0.9.75 or later"
#endif

typedef struct Connection Connection;

// One I/O thread's part of the service. Other threads touch only its mailbox.
typedef struct {
    Service *service;
    Metrics *metrics;
    Arena workspace;
    Connection *connections;
    size_t kept;  // connections that have not been cut
    size_t share; // of --max-connections
    uint64_t next_request_id;
    unsigned overruns; // jobs of this round that were tried inline and proved too long
    QuickAcks acks;
    Mailbox mailbox;
} Shard;

typedef enum {
    PHASE_IDLE,
    PHASE_HEAD,   // a request has begun, and its headers are not all here
    PHASE_BODY,   // its body is being received, or dropped if it has been refused
    PHASE_POOLED, // suspended, while the pool has its task
    PHASE_SENDING,
    PHASE_CUT, // shut down by us; libmicrohttpd has yet to notice
} Phase;

// Zeroed between requests. Its strings are libmicrohttpd's, and last as long as the request.
typedef struct {
    const char *method; // NULL until the headers are here
    const char *path;
    RouteId route;
    Bytes map; // the name in the URL; `data` is NULL if there is none
    Head head;
    size_t received; // bytes of body, dropped ones included
    Buffer body;
    Buffer options; // an array of Option
    Reply reply;
    Bytes content; // the answer as it is sent: a constant, or in the reply. NULL until there is one
    Etag etag;
    bool unchanged; // the client has the answer already
    bool gzipped;
    bool answered;
} Exchange;

struct Connection {
    Shard *shard;
    struct MHD_Connection *handle;
    int socket;
    Phase phase;
    uint64_t since; // when the phase began; for the body and the task, when the request did
    bool used;      // it has carried a request
    Exchange exchange;
    Task task;
    bool abandoned; // the client closed its side while the pool had its task
    Resumption resumption;
    Connection *previous, *next; // all of the shard's
};

static inline const Config *config_of(const Connection *connection)
{
    return connection->shard->service->config;
}

static inline bool has_method(const Exchange *exchange, const char *method)
{
    return exchange->method && strcmp(exchange->method, method) == 0;
}

// Whether the answer is long enough to be gzipped for a client that accepts that.
static inline bool is_compressible(const Exchange *exchange)
{
    return exchange->content.length >= 8 * KIB && !reply_is_png(&exchange->reply);
}
