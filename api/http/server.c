#include "http/server.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/cpu.h"
#include "codec/request/catalog.h"
#include "http/log.h"
#include "http/loop.h"
#include "http/tcp.h"

#define TRIM_INTERVAL (5 * NS_PER_SECOND)
#define EXPRESS_WAIT NS_PER_SECOND
#define COMPLAINT_INTERVAL (10 * NS_PER_SECOND)

typedef struct {
    Service service;
    Loop *loops;
    size_t loop_count;
    int listener;
    int signals;
    uint64_t next_trim, next_complaint;
} Server;

static int take_signals(void)
{
    signal(SIGPIPE, SIG_IGN);
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGTERM);
    sigaddset(&set, SIGINT);
    pthread_sigmask(SIG_BLOCK, &set, NULL);
    return signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
}

static bool start_threads(Server *server)
{
    Service *service = &server->service;
    const Config *config = service->config;
    server->loops = calloc(config->io_threads, sizeof(Loop));
    service->metrics = calloc(config->io_threads, sizeof(Metrics));
    service->store = buffer_store_open(config->buffer_memory);
    if (!server->loops || !service->metrics || !service->store)
        return false;
    service->pool = pool_open((PoolSettings){.workers = config->workers,
                                             .worker_memory = config->worker_memory,
                                             .queue_length = config->queue,
                                             .express_wait = EXPRESS_WAIT,
                                             .idle_trim = TRIM_INTERVAL});
    bool started = service->pool != NULL;
    for (; started && server->loop_count < config->io_threads; server->loop_count++)
        started = loop_open(&server->loops[server->loop_count], service, server->loop_count);
    return started;
}

static void stop_threads(Server *server)
{
    Service *service = &server->service;
    service->stage = STAGE_ABORTING;
    if (service->pool)
        pool_cancel(service->pool);
    for (size_t i = 0; i < server->loop_count; i++)
        loop_join(&server->loops[i]);
    pool_close(service->pool);
    for (size_t i = 0; i < server->loop_count; i++)
        loop_close(&server->loops[i]);
    buffer_store_close(service->store);
    free(service->metrics);
    free(server->loops);
}

static void log_start(const Server *server)
{
    const Config *config = server->service.config;
    Buffer line;
    if (!log_begin(&line, LOG_INFO, "start"))
        return;
    unsigned port = tcp_port(server->listener);
    char url[300];
    snprintf(url, sizeof url, strchr(config->host, ':') ? "http://[%s]:%u/" : "http://%s:%u/",
             config->host, port);
    log_text(&line, "url", url);
    log_text(&line, "host", config->host);
    log_number(&line, "port", port);
    log_flag(&line, "api_key_required", *config->api_key != '\0');
    log_text(&line, "cors_origins", config->cors_origins);
    log_number(&line, "maps", config->catalog->count);
    log_text(&line, "version", GRIDSOLVE_VERSION);
    log_text(&line, "cpu", cpu_path_name());
    log_number(&line, "workers", config->workers);
    log_number(&line, "io_threads", config->io_threads);
    log_number(&line, "max_connections", config->max_connections);
    log_number(&line, "memory_bound", memory_bound(config));
    log_end(&line);
}

static void warn_of_little_memory(const Config *config)
{
    if (memory_bound(config) > config->available_memory)
        log_message(LOG_ERROR, "little_memory",
                    "At worst the service needs %zu MiB, and it may use %zu MiB. Lower "
                    "--workers, --worker-memory, --buffer-memory or --max-connections.",
                    divide_up(memory_bound(config), MIB), config->available_memory / MIB);
}

// NULL if none has room.
static Loop *roomiest_loop(Server *server)
{
    Loop *roomiest = NULL;
    size_t most = 0;
    for (Loop *loop = server->loops; loop < server->loops + server->loop_count; loop++) {
        size_t room = loop_room(loop);
        if (room > most) {
            roomiest = loop;
            most = room;
        }
    }
    return roomiest;
}

typedef enum {
    ACCEPTED,
    NOBODY_WAITING,
    NO_ROOM, // try again in a moment
} Acceptance;

static Acceptance accept_one(Server *server)
{
    Loop *loop = roomiest_loop(server);
    if (!loop)
        return NO_ROOM;
    Arrival arrival = {.address_length = sizeof arrival.address};
    arrival.socket = accept4(server->listener, (struct sockaddr *)&arrival.address,
                             &arrival.address_length, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (arrival.socket >= 0) {
        loop_hand_over(loop, &arrival);
        return ACCEPTED;
    }
    if (errno == EAGAIN)
        return NOBODY_WAITING;
    if (errno != ECONNABORTED && clock_now() >= server->next_complaint) {
        log_message(LOG_ERROR, "accept_failed", "Cannot accept a connection: %s.", strerror(errno));
        server->next_complaint = clock_now() + COMPLAINT_INTERVAL;
    }
    return NO_ROOM;
}

// Returns whether a signal came. `socket` may be -1.
static bool await(const Server *server, int socket, size_t milliseconds)
{
    struct pollfd sources[] = {{.fd = server->signals, .events = POLLIN},
                               {.fd = socket, .events = POLLIN}};
    poll(sources, COUNT_OF(sources), (int)milliseconds);
    struct signalfd_siginfo info;
    return sources[0].revents && read(server->signals, &info, sizeof info) > 0;
}

// Returns whether a signal ended it.
static bool serve_until(Server *server, uint64_t deadline)
{
    for (uint64_t now = clock_now(); now < deadline; now = clock_now()) {
        if (now >= server->next_trim) {
            buffer_store_trim(server->service.store);
            server->next_trim = now + TRIM_INTERVAL;
        }
        size_t rest = divide_up(MIN(deadline, server->next_trim) - now, NS_PER_MS);
        if (accept_one(server) == NO_ROOM ? await(server, -1, 1)
                                          : await(server, server->listener, rest))
            return true;
    }
    return false;
}

// Clients in the backlog believe that they are connected, and closing would reset them. Those that
// come later are refused at once, and can safely try another replica.
static void stop_accepting(Server *server, uint64_t deadline)
{
    Acceptance last = ACCEPTED;
    while (last != NOBODY_WAITING && clock_now() < deadline) {
        last = accept_one(server);
        if (last == NO_ROOM)
            poll(NULL, 0, 1);
    }
    close(server->listener);
    server->listener = -1;
}

// Returns whether every connection ended in time.
static bool finish(Server *server, uint64_t deadline)
{
    server->service.stage = STAGE_FINISHING;
    for (size_t i = 0; i < server->loop_count; i++)
        while (loop_load(&server->loops[i]) > 0)
            if (clock_now() >= deadline || await(server, -1, 1))
                return false;
    return true;
}

// A second signal skips what is left of the waiting.
static void drain(Server *server)
{
    const Config *config = server->service.config;
    server->service.stage = STAGE_UNREADY;
    log_message(LOG_INFO, "drain", "Finishing the requests in flight. Signal again to stop now.");
    bool hurried = serve_until(server, clock_now() + config->drain_delay);
    uint64_t deadline = clock_now() + (hurried ? 0 : config->drain_timeout);
    stop_accepting(server, MIN(deadline, clock_now() + NS_PER_SECOND));
    if (!finish(server, deadline))
        log_message(LOG_ERROR, "drain_cut_short",
                    "Some requests were still in flight, and get 503 or a closed connection. "
                    "--drain-timeout sets how long they have.");
}

static bool cannot_start(Problem *problem)
{
    return fail(problem, PROBLEM_OVERLOADED,
                "Cannot start: %s. Lower --workers or --worker-memory, or raise the process's "
                "limits on memory, threads and open files.",
                strerror(errno));
}

static bool serve(Server *server, Problem *problem)
{
    if (server->signals < 0 || !log_open(server->service.config->log_level))
        return cannot_start(problem);
    bool started = start_threads(server) || cannot_start(problem);
    if (started) {
        log_start(server);
        warn_of_little_memory(server->service.config);
        serve_until(server, UINT64_MAX);
        drain(server);
    }
    stop_threads(server);
    if (started)
        log_message(LOG_INFO, "stop", "Stopped.");
    log_close();
    return started;
}

bool server_run(const Config *config, Problem *problem)
{
    Server server = {.service = {.config = config, .start_time = time(NULL)},
                     .signals = take_signals()};
    server.listener = tcp_listen(config, problem);
    bool served = server.listener >= 0 && serve(&server, problem);
    if (server.listener >= 0)
        close(server.listener);
    if (server.signals >= 0)
        close(server.signals);
    return served;
}
