// An HTTP client as a contender: a fixed number of requests over kept-alive connections, one in
// flight on each, with every answer checked.
#pragma once

#include "base/buffer.h"
#include "server.h"

typedef struct {
    size_t connections;
    size_t requests; // in one run; no fewer than the connections
} Pressure;

typedef struct {
    Pressure pressure;
    int64_t distance; // what every answer must say
    Buffer request;
    struct Line *lines;
    int epoll;
} Load;

// Connects, and sends one request on each connection to warm the server.
Load load_open(const Server *server, Bytes body, int64_t distance, Pressure pressure);

// The same for a GET of `target`, such as "/solve?map=town".
Load load_get(const Server *server, const char *target, int64_t distance, Pressure pressure);

// Connects, and sends one request on each connection, whose answer is awaited but never read.
Load load_park(const Server *server, Bytes body, size_t connections);

void load_close(Load *load);

// As a contender.
void load_run(void *context);
