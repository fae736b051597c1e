// The server around the plain service and the upload floor.
//
// Each thread runs a daemon of its own from an epoll loop: the library's own epoll thread stalls
// when exactly 128 or 256 sockets are ready, and its poll mode slows with every connection. Jobs
// run on those threads, with no hand-off, and buffers are used again.

#include <inttypes.h>
#include <microhttpd.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "../harness/require.h"
#include "base/buffer.h"
#include "server.h"

// Less slows an upload, and more slows a small request, since it is cleared after each.
#define CONNECTION_MEMORY (64 * KIB)

enum { MAX_IO_THREADS = 256 };

typedef struct {
    size_t received;
    Buffer body;
} Upload;

static Solver *solver; // of this process

static void track_connection(void *unused, struct MHD_Connection *connection, void **upload,
                             enum MHD_ConnectionNotificationCode event)
{
    (void)unused, (void)connection;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        *upload = ALLOCATE(Upload, 1);
        ((Upload *)*upload)->body = buffer_make(NULL, 1024 * MIB);
    } else {
        buffer_release(&((Upload *)*upload)->body);
        free(*upload);
    }
}

static enum MHD_Result answer(struct MHD_Connection *connection, Upload *upload)
{
    int64_t number = solver ? solver(buffer_bytes(&upload->body)) : (int64_t)upload->received;
    upload->received = upload->body.length = 0;
    char text[48];
    int length = snprintf(text, sizeof text, "{\"distance\":%" PRId64 "}", number);
    struct MHD_Response *response =
        MHD_create_response_from_buffer((size_t)length, text, MHD_RESPMEM_MUST_COPY);
    enum MHD_Result result = MHD_queue_response(connection, MHD_HTTP_OK, response);
    MHD_destroy_response(response);
    return result;
}

static enum MHD_Result handle(void *unused, struct MHD_Connection *connection, const char *url,
                              const char *method, const char *version, const char *data,
                              size_t *size, void **state)
{
    (void)unused, (void)url, (void)method, (void)version;
    if (!*state) {
        *state =
            MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
        return MHD_YES;
    }
    Upload *upload = *state;
    if (*size == 0)
        return answer(connection, upload);
    if (solver)
        buffer_append(&upload->body, (Bytes){data, *size});
    upload->received += *size;
    *size = 0;
    return MHD_YES;
}

static void *serve(void *listener)
{
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_EPOLL | MHD_USE_TURBO, 0, NULL, NULL, handle, NULL, MHD_OPTION_LISTEN_SOCKET,
        *(int *)listener, MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_MEMORY,
        MHD_OPTION_NOTIFY_CONNECTION, track_connection, NULL, MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_END);
    REQUIRE(daemon, "cannot start a baseline's daemon");
    struct pollfd events = {.fd = MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd,
                            .events = POLLIN};
    do {
        // No connection has a timeout, so one is given only while work is left.
        MHD_UNSIGNED_LONG_LONG timeout;
        if (MHD_get_timeout(daemon, &timeout) == MHD_NO)
            poll(&events, 1, -1);
    } while (MHD_run(daemon) == MHD_YES);
    die("a baseline's daemon failed");
}

// Port 0 picks a free one, which later listeners then share.
static int listen_on(uint16_t *port)
{
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0), on = 1;
    struct sockaddr_in address = loopback_address(*port);
    socklen_t length = sizeof address;
    REQUIRE(setsockopt(listener, SOL_SOCKET, SO_REUSEPORT, &on, sizeof on) == 0 &&
                bind(listener, (struct sockaddr *)&address, length) == 0 &&
                listen(listener, SOMAXCONN) == 0 &&
                getsockname(listener, (struct sockaddr *)&address, &length) == 0,
            "cannot listen on 127.0.0.1");
    *port = ntohs(address.sin_port);
    return listener;
}

static void run_threads(int *listeners, size_t count)
{
    signal(SIGPIPE, SIG_IGN);
    for (size_t i = 1; i < count; i++) {
        pthread_t thread;
        REQUIRE(pthread_create(&thread, NULL, serve, &listeners[i]) == 0, "cannot start a thread");
    }
    serve(&listeners[0]);
}

Server baseline_start(Solver *its_solver, size_t io_threads)
{
    REQUIRE(io_threads > 0 && io_threads <= MAX_IO_THREADS, "cannot run %zu threads", io_threads);
    Server server = {.io_threads = io_threads};
    int listeners[MAX_IO_THREADS];
    for (size_t i = 0; i < io_threads; i++)
        listeners[i] = listen_on(&server.port);
    server.child.pid = child_fork();
    if (server.child.pid == 0) {
        solver = its_solver;
        run_threads(listeners, io_threads);
    }
    for (size_t i = 0; i < io_threads; i++)
        close(listeners[i]);
    return server;
}
