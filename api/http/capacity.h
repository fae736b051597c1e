// The most memory and descriptors that a server can use, whatever its clients do.
#pragma once

#include "base/util.h"
#include "http/config.h"
#include "pool/pool.h"

// libmicrohttpd's memory for a connection, which bounds the headers. It is cleared after every
// request, so more slows small requests; it is also the read buffer, so less slows uploads.
#define CONNECTION_MEMORY (64 * KIB)

// An I/O thread's arena, for the jobs that it runs itself.
#define INLINE_MEMORY (2 * MIB)

#define THREAD_STACK_SIZE MIB

// An I/O thread takes this many connections beyond its share, and then makes room for them. At a
// hard limit, a health check would wait unanswered behind idle connections.
enum { SPARE_CONNECTIONS = 16 };

static inline size_t memory_bound(const Config *config)
{
    const size_t program = 16 * MIB;
    const size_t connection = CONNECTION_MEMORY + 8 * KIB; // our record, and a problem or a report
    size_t connections = config->max_connections + config->io_threads * SPARE_CONNECTIONS;
    return pool_memory(config->workers, config->worker_memory, THREAD_STACK_SIZE) +
           config->io_threads * (INLINE_MEMORY + THREAD_STACK_SIZE) + config->buffer_memory +
           connections * connection + config->map_memory + program;
}

// The descriptors that are needed besides one for each of `max_connections`.
static inline size_t descriptor_overhead(const Config *config)
{
    return 16 + config->io_threads * (SPARE_CONNECTIONS + 4);
}
