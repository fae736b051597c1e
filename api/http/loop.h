// An I/O thread: one libmicrohttpd daemon, its connections, and mail from the other threads.
//
// The thread is our own, because the library's epoll thread has a fault: when exactly 128 sockets
// are ready it takes them to be a full batch, asks for more, and sleeps with all 128 unserved.
// Driven from outside it never sleeps, so the fault cannot show.
#pragma once

#include "http/connection.h"
#include "http/watchdog.h"

typedef struct {
    Shard shard;
    Watchdog watchdog;
    struct MHD_Daemon *daemon;
    pthread_t thread;
    bool running;
    atomic_size_t arriving; // handed over, and not yet in the count of connections
} Loop;

// Starts the thread with this index. On failure errno is set. Either way, close the loop later.
bool loop_open(Loop *loop, Service *service, size_t index);

// Waits for the thread, which ends once the service is finishing and it has no connections.
void loop_join(Loop *loop);

// Frees the loop. Call it once the pool has stopped, since a worker may still be waking it.
void loop_close(Loop *loop);

// The connections that it has or is about to have, and how many more it can take now.
size_t loop_load(const Loop *loop);
size_t loop_room(const Loop *loop);

// Gives the loop a connection that has just been accepted. It must have room.
void loop_hand_over(Loop *loop, const Arrival *arrival);
