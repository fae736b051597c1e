// An I/O thread: one libmicrohttpd daemon, its connections, and mail from the other threads.
//
// The thread is our own, because the library's epoll thread has a fault: when exactly 128 sockets
// are ready it takes them to be a full batch, asks for more, and sleeps with all 128 unserved.
// Driven from outside it never sleeps, so the fault cannot show.
#pragma once

#include <pthread.h>
#include <sys/socket.h>

#include "http/capacity.h"
#include "http/connection.h"
#include "http/service.h"

typedef struct {
    int socket;
    socklen_t address_length;
    struct sockaddr_storage address;
} Arrival;

typedef struct {
    Connection *solved; // back from the pool
    size_t arrival_count;
    Arrival arrivals[SPARE_CONNECTIONS];
} Mail;

enum { MAX_AWAITED_BODIES = 64 };

struct Loop {
    // For the loop's own thread.
    Service *service;
    Metrics *metrics;
    struct MHD_Daemon *daemon;
    Arena workspace;
    Connection *connections;
    size_t kept;  // connections that have not been cut
    size_t share; // of --max-connections
    uint64_t next_sweep, next_probe;
    uint64_t next_request_id;
    unsigned overruns;    // jobs of this round that were tried inline and proved too long
    size_t awaited_count; // see loop_await_body()
    int awaited[MAX_AWAITED_BODIES];

    // For the others too.
    pthread_t thread;
    bool running;
    atomic_size_t arriving; // handed over, and not yet in the count of connections
    int bell;               // an eventfd
    atomic_bool has_mail;
    pthread_mutex_t lock; // for the mail
    Mail mail;
};

static inline const Config *config_of(const Connection *connection)
{
    return connection->loop->service->config;
}

// Starts the thread with this index. On failure errno is set. Either way, close the loop later.
bool loop_open(Loop *loop, Service *service, size_t index);

// Waits for the thread, which ends once the service is finishing and it has no connections.
void loop_join(Loop *loop);

// Call when the pool has stopped, since a worker may still be ringing the bell.
void loop_close(Loop *loop);

// The connections that it has or is about to have, and how many more it can take now.
size_t loop_load(const Loop *loop);
size_t loop_room(const Loop *loop);

// These two are for other threads. Hand over only what there is room for.
void loop_hand_over(Loop *loop, const Arrival *arrival);
void loop_return_solved(Connection *connection);

// Says that a request's headers are here and its body is not, and later that it is.
void loop_await_body(Connection *connection);
void loop_got_body(Connection *connection);
