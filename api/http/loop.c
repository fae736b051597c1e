#include "http/loop.h"

#include <errno.h>
#include <limits.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/random.h>
#include <unistd.h>

#include "base/clock.h"
#include "http/exchange.h"
#include "http/watchdog.h"

static Connection *add_connection(Loop *loop, struct MHD_Connection *handle)
{
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    Connection *connection = malloc(sizeof *connection);
    if (!connection) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    *connection = (Connection){.loop = loop,
                               .handle = handle,
                               .socket = socket,
                               .since = clock_now(),
                               .next = loop->connections};
    if (connection->next)
        connection->next->previous = connection;
    loop->connections = connection;
    loop->kept++;
    loop->metrics->connections++;
    return connection;
}

static void remove_connection(Loop *loop, Connection *connection)
{
    exchange_release(&connection->exchange);
    *(connection->previous ? &connection->previous->next : &loop->connections) = connection->next;
    if (connection->next)
        connection->next->previous = connection->previous;
    loop->kept -= connection->phase != PHASE_CUT;
    loop->metrics->connections--;
    free(connection);
}

static void on_connection(void *loop, struct MHD_Connection *handle, void **connection,
                          enum MHD_ConnectionNotificationCode event)
{
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        *connection = add_connection(loop, handle);
    else if (*connection)
        remove_connection(loop, *connection);
}

static void wake(Loop *loop)
{
    if (!atomic_exchange(&loop->has_mail, true))
        eventfd_write(loop->bell, 1);
}

size_t loop_load(const Loop *loop)
{
    size_t arriving = loop->arriving; // read first: it falls only after the other has risen
    return arriving + loop->metrics->connections;
}

size_t loop_room(const Loop *loop)
{
    size_t load = loop_load(loop);
    size_t most = loop->share + SPARE_CONNECTIONS;
    return loop->arriving < SPARE_CONNECTIONS && load < most ? most - load : 0;
}

void loop_hand_over(Loop *loop, const Arrival *arrival)
{
    loop->arriving++;
    pthread_mutex_lock(&loop->lock);
    loop->mail.arrivals[loop->mail.arrival_count++] = *arrival;
    pthread_mutex_unlock(&loop->lock);
    wake(loop);
}

// In 0.9.75, resuming a connection from a worker would not wake the loop; so the loop does it.
void loop_return_solved(Connection *connection)
{
    Loop *loop = connection->loop;
    pthread_mutex_lock(&loop->lock);
    connection->next_solved = loop->mail.solved;
    loop->mail.solved = connection;
    pthread_mutex_unlock(&loop->lock);
    wake(loop);
}

// Returns the number of arrivals.
static size_t read_mail(Loop *loop)
{
    loop->has_mail = false;
    pthread_mutex_lock(&loop->lock);
    Mail mail = loop->mail;
    loop->mail.solved = NULL;
    loop->mail.arrival_count = 0;
    pthread_mutex_unlock(&loop->lock);

    for (Connection *solved = mail.solved; solved; solved = solved->next_solved)
        MHD_resume_connection(solved->handle);
    // The library closes a socket that it cannot take.
    for (Arrival *it = mail.arrivals; it < mail.arrivals + mail.arrival_count; it++)
        MHD_add_connection(loop->daemon, it->socket, (struct sockaddr *)&it->address,
                           it->address_length);
    return mail.arrival_count;
}

// A client with Nagle's algorithm on holds its body back until its headers are acknowledged, and
// the kernel delays that by 40 ms. Acknowledging every request at once would cost each a packet, so
// it is done only for the bodies that are still awaited at the end of the round.
static void acknowledge_headers(Loop *loop)
{
    while (loop->awaited_count)
        setsockopt(loop->awaited[--loop->awaited_count], IPPROTO_TCP, TCP_QUICKACK, &(int){1},
                   sizeof(int));
}

void loop_await_body(Connection *connection)
{
    Loop *loop = connection->loop;
    if (loop->awaited_count == MAX_AWAITED_BODIES)
        acknowledge_headers(loop);
    loop->awaited[loop->awaited_count++] = connection->socket;
}

void loop_got_body(Connection *connection)
{
    Loop *loop = connection->loop;
    if (loop->awaited_count && loop->awaited[loop->awaited_count - 1] == connection->socket)
        loop->awaited_count--;
}

static void wait_for_events(Loop *loop, int epoll, uint64_t now)
{
    // The library has no timeouts of ours to keep, so it names one only when it has work now.
    MHD_UNSIGNED_LONG_LONG timeout;
    if (loop->has_mail || MHD_get_timeout(loop->daemon, &timeout) == MHD_YES)
        return;
    int until_sweep = (int)divide_up(loop->next_sweep - now, NS_PER_MS);
    struct pollfd sources[] = {{.fd = loop->bell, .events = POLLIN},
                               {.fd = epoll, .events = POLLIN}};
    poll(sources, COUNT_OF(sources), loop->connections ? until_sweep : -1);
    if (sources[0].revents)
        eventfd_read(loop->bell, &(eventfd_t){0});
}

static void *run(void *argument)
{
    Loop *loop = argument;
    int epoll = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    for (;;) {
        size_t arrivals = loop->has_mail ? read_mail(loop) : 0;
        loop->overruns = 0;
        MHD_run(loop->daemon);
        acknowledge_headers(loop);
        uint64_t now = clock_now();
        if (arrivals) {
            loop->arriving -= arrivals;
            watchdog_make_room(loop, now);
        }
        if (now >= loop->next_sweep)
            watchdog_sweep(loop, now);
        if (loop->service->stage >= STAGE_FINISHING && loop_load(loop) == 0)
            break;
        wait_for_events(loop, epoll, now);
    }
    return NULL;
}

static struct MHD_Daemon *start_daemon(Loop *loop)
{
    unsigned flags =
        MHD_USE_EPOLL | MHD_USE_TURBO | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME;
    // clang-format off
    return MHD_start_daemon(flags, 0, NULL, NULL, exchange_continue, NULL,
                            MHD_OPTION_URI_LOG_CALLBACK, exchange_begin, NULL,
                            MHD_OPTION_NOTIFY_COMPLETED, exchange_end, NULL,
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, loop,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_MEMORY,
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, // see loop_room()
                            MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
                            MHD_OPTION_END);
    // clang-format on
}

bool loop_open(Loop *loop, Service *service, size_t index)
{
    const Config *config = service->config;
    *loop = (Loop){.service = service,
                   .metrics = &service->metrics[index],
                   .share = (config->max_connections + index) / config->io_threads,
                   .bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC),
                   .lock = PTHREAD_MUTEX_INITIALIZER};
    if (getrandom(&loop->next_request_id, sizeof loop->next_request_id, GRND_NONBLOCK) < 0)
        loop->next_request_id = clock_now() << 16;
    if (loop->bell < 0 || !arena_open(&loop->workspace, MIN(INLINE_MEMORY, config->worker_memory)))
        return false;
    loop->daemon = start_daemon(loop);
    if (!loop->daemon)
        return false;
    errno = pthread_create(&loop->thread, NULL, run, loop);
    loop->running = errno == 0;
    if (loop->running)
        pthread_setname_np(loop->thread, "io");
    return loop->running;
}

void loop_join(Loop *loop)
{
    if (!loop->running)
        return;
    wake(loop);
    pthread_join(loop->thread, NULL);
    loop->running = false;
}

// Stopping a daemon aborts if a connection is suspended; by now there are none at all.
void loop_close(Loop *loop)
{
    if (loop->daemon)
        MHD_stop_daemon(loop->daemon);
    if (loop->bell >= 0)
        close(loop->bell);
    arena_close(&loop->workspace);
}
