#include "http/loop.h"

#include <errno.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/random.h>

#include "base/clock.h"
#include "http/exchange.h"

static Connection *add_connection(Shard *shard, struct MHD_Connection *handle)
{
    int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    Connection *connection = malloc(sizeof *connection);
    if (!connection) {
        shutdown(socket, SHUT_RDWR);
        return NULL;
    }
    *connection = (Connection){.shard = shard,
                               .handle = handle,
                               .socket = socket,
                               .since = clock_now(),
                               .resumption.handle = handle,
                               .next = shard->connections};
    if (connection->next)
        connection->next->previous = connection;
    shard->connections = connection;
    shard->kept++;
    shard->metrics->connections++;
    return connection;
}

static void remove_connection(Shard *shard, Connection *connection)
{
    exchange_release(&connection->exchange);
    *(connection->previous ? &connection->previous->next : &shard->connections) = connection->next;
    if (connection->next)
        connection->next->previous = connection->previous;
    shard->kept -= connection->phase != PHASE_CUT;
    shard->metrics->connections--;
    free(connection);
}

static void on_connection(void *shard, struct MHD_Connection *handle, void **connection,
                          enum MHD_ConnectionNotificationCode event)
{
    if (event == MHD_CONNECTION_NOTIFY_STARTED)
        *connection = add_connection(shard, handle);
    else if (*connection)
        remove_connection(shard, *connection);
}

size_t loop_load(const Loop *loop)
{
    size_t arriving = loop->arriving; // read first: it falls only after the other has risen
    return arriving + loop->shard.metrics->connections;
}

size_t loop_room(const Loop *loop)
{
    size_t load = loop_load(loop);
    size_t most = loop->shard.share + SPARE_CONNECTIONS;
    return loop->arriving < SPARE_CONNECTIONS && load < most ? most - load : 0;
}

void loop_hand_over(Loop *loop, const Arrival *arrival)
{
    loop->arriving++;
    mailbox_post_arrival(&loop->shard.mailbox, arrival);
}

// Returns the number of arrivals.
static size_t read_mail(Loop *loop)
{
    Mail mail = mailbox_take(&loop->shard.mailbox);
    for (Resumption *it = mail.resumptions; it; it = it->next)
        MHD_resume_connection(it->handle);
    // The library closes a socket that it cannot take.
    for (Arrival *it = mail.arrivals; it < mail.arrivals + mail.arrival_count; it++)
        MHD_add_connection(loop->daemon, it->socket, (struct sockaddr *)&it->address,
                           it->address_length);
    return mail.arrival_count;
}

static void wait_for_events(Loop *loop, int epoll, uint64_t now)
{
    // The library has no timeouts of ours to keep, so it names one only when it has work now.
    MHD_UNSIGNED_LONG_LONG timeout;
    if (loop->shard.mailbox.rung || MHD_get_timeout(loop->daemon, &timeout) == MHD_YES)
        return;
    int until_sweep = (int)divide_up(loop->watchdog.next_sweep - now, NS_PER_MS);
    struct pollfd sources[] = {{.fd = loop->shard.mailbox.bell, .events = POLLIN},
                               {.fd = epoll, .events = POLLIN}};
    poll(sources, COUNT_OF(sources), loop->shard.connections ? until_sweep : -1);
    if (sources[0].revents)
        eventfd_read(loop->shard.mailbox.bell, &(eventfd_t){0});
}

static void *run(void *argument)
{
    Loop *loop = argument;
    int epoll = MHD_get_daemon_info(loop->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd;
    for (;;) {
        size_t arrivals = loop->shard.mailbox.rung ? read_mail(loop) : 0;
        loop->shard.overruns = 0;
        MHD_run(loop->daemon);
        quick_ack_flush(&loop->shard.acks);
        uint64_t now = clock_now();
        if (arrivals) {
            loop->arriving -= arrivals;
            watchdog_make_room(&loop->shard, now);
        }
        if (now >= loop->watchdog.next_sweep)
            watchdog_sweep(&loop->watchdog, &loop->shard, now);
        if (loop->shard.service->stage >= STAGE_FINISHING && loop_load(loop) == 0)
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
                            MHD_OPTION_NOTIFY_CONNECTION, on_connection, &loop->shard,
                            MHD_OPTION_CONNECTION_MEMORY_LIMIT, CONNECTION_MEMORY,
                            MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT_MAX, // see loop_room()
                            MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
                            MHD_OPTION_END);
    // clang-format on
}

bool loop_open(Loop *loop, Service *service, size_t index)
{
    const Config *config = service->config;
    *loop = (Loop){.shard = {.service = service,
                             .metrics = &service->metrics[index],
                             .share = (config->max_connections + index) / config->io_threads}};
    Shard *shard = &loop->shard;
    if (getrandom(&shard->next_request_id, sizeof shard->next_request_id, GRND_NONBLOCK) < 0)
        shard->next_request_id = clock_now() << 16;
    if (!mailbox_open(&shard->mailbox) ||
        !arena_open(&shard->workspace, MIN(INLINE_MEMORY, config->worker_memory)))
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
    mailbox_ring(&loop->shard.mailbox);
    pthread_join(loop->thread, NULL);
    loop->running = false;
}

// Stopping a daemon aborts if a connection is suspended; by now there are none at all.
void loop_close(Loop *loop)
{
    if (loop->daemon)
        MHD_stop_daemon(loop->daemon);
    mailbox_close(&loop->shard.mailbox);
    arena_close(&loop->shard.workspace);
}
