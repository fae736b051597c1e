// The servers under test. Each is a process of its own, on a free port of 127.0.0.1.
#pragma once

#include <netinet/in.h>
#include <stdint.h>

#include "../harness/child.h"
#include "base/bytes.h"

typedef struct {
    Child child;
    uint16_t port;
    size_t io_threads;
} Server;

// The real program, with two workers and every other setting at its default.
Server gridsolve_start(void);

// The same with a folder of named maps, and any number of workers.
Server gridsolve_start_with(const char *maps, unsigned workers);

// From a body to the distance. It is called on any of the I/O threads.
typedef int64_t Solver(Bytes body);

// libmicrohttpd at its best, answering {"distance":N}. Without a solver this is the upload floor:
// it drops the body as it arrives, and N is its length.
Server baseline_start(Solver *solver, size_t io_threads);

// A line of /proc/PID/status such as "VmRSS:", in MB.
double server_memory(const Server *server, const char *key);

static inline struct sockaddr_in loopback_address(uint16_t port)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
}
