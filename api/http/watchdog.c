#include "http/watchdog.h"

#include <linux/tcp.h> // its tcp_info is fuller than the C library's
#include <netinet/in.h>
#include <poll.h>
#include <sys/ioctl.h>

#include "base/clock.h"
#include "http/response.h"

#define SWEEP_INTERVAL (50 * NS_PER_MS)
// Probing costs a system call for each waiting connection, so it is done less often.
#define PROBE_INTERVAL (500 * NS_PER_MS)
// A client that has just had an answer, or has just connected, is probably about to send.
#define GRACE (100 * NS_PER_MS)
#define FIRST_REQUEST_GRACE NS_PER_SECOND
// A client that has gone looks like one that has only shut down its sending side, as `nc -N` does,
// and still wants its answer. So a quick job is never stopped.
#define HANG_UP_GRACE (250 * NS_PER_MS)
// An upload that takes longer does not keep a cached block that it may never fill.
#define SLOW_UPLOAD (250 * NS_PER_MS)

enum { TCP_STATE_CLOSE_WAIT = 8 };

static uint64_t age_of(const Connection *connection, uint64_t now)
{
    return now - connection->since;
}

static bool has_unread_bytes(const Connection *connection)
{
    int count = 0;
    return ioctl(connection->socket, FIONREAD, &count) == 0 && count > 0;
}

// The library sees the shutdown in its next round, and closes the socket.
static void cut(Connection *connection, Cut reason)
{
    // A reset frees what the kernel still holds for a client that does not read. It also wakes one
    // that is blocked in sending, whose window would never open again after the shutdown.
    if (connection->phase == PHASE_SENDING || has_unread_bytes(connection))
        setsockopt(connection->socket, SOL_SOCKET, SO_LINGER, &(struct linger){.l_onoff = 1},
                   sizeof(struct linger));
    shutdown(connection->socket, SHUT_RDWR);
    connection->phase = PHASE_CUT;
    connection->shard->kept--;
    counter_add(&connection->shard->metrics->cuts[reason], 1);
}

static bool is_receiving(const Connection *connection)
{
    return connection->phase == PHASE_HEAD || connection->phase == PHASE_BODY;
}

static void explain_cut(const Connection *connection, Cut reason, Problem *problem)
{
    double seconds = (double)config_of(connection)->request_timeout / NS_PER_SECOND;
    if (reason == CUT_SLOW_REQUEST && connection->phase == PHASE_HEAD)
        fail(problem, PROBLEM_REQUEST_TIMEOUT,
             "The request's headers did not end within %g s. End them with an empty line, or raise "
             "--request-timeout.",
             seconds);
    else if (reason == CUT_SLOW_REQUEST)
        fail(problem, PROBLEM_REQUEST_TIMEOUT,
             "The request's body did not all arrive within %g s. Check that Content-Length is "
             "right, compress a large body with gzip, or raise --request-timeout.",
             seconds);
    else
        fail(problem, PROBLEM_OVERLOADED,
             "The connection was closed before the request had arrived, because %s. Send it again.",
             reason == CUT_EVICTED ? "there are too many (--max-connections)"
                                   : "this replica is stopping");
}

// Cuts a connection, and first says why if a request on it is waiting for an answer.
static void dismiss(Connection *connection, Cut reason)
{
    if (is_receiving(connection) && !connection->exchange.answered) {
        Problem *problem = &connection->exchange.reply.problem;
        if (!problem->code)
            explain_cut(connection, reason, problem);
        respond_at_once(connection);
    }
    cut(connection, reason);
}

// Asks the kernel for two things that the library does not tell: that a request has begun, before
// its first line is whole; and that the client has closed, which the library misses when the close
// comes together with the last bytes.
static void probe(Connection *connection, uint64_t now)
{
    struct tcp_info info;
    if (getsockopt(connection->socket, IPPROTO_TCP, TCP_INFO, &info, &(socklen_t){sizeof info}))
        return;
    uint64_t silence = info.tcpi_last_data_recv * NS_PER_MS;
    bool client_spoke_last = connection->used ? info.tcpi_last_data_recv < info.tcpi_last_data_sent
                                              : info.tcpi_bytes_received > 0;
    if (info.tcpi_state == TCP_STATE_CLOSE_WAIT && silence >= GRACE &&
        !has_unread_bytes(connection)) {
        cut(connection, CUT_CLIENT_GONE);
    } else if (connection->phase == PHASE_IDLE && client_spoke_last) {
        connection->phase = PHASE_HEAD;
        connection->since = now - silence;
    }
}

static void inspect_idle(Connection *connection, Stage stage, uint64_t now)
{
    uint64_t patience = config_of(connection)->idle_timeout;
    if (stage == STAGE_FINISHING)
        patience = connection->used ? GRACE : FIRST_REQUEST_GRACE;
    if (age_of(connection, now) < patience)
        return;
    probe(connection, now);
    if (connection->phase == PHASE_IDLE)
        cut(connection, stage == STAGE_FINISHING ? CUT_DRAINED : CUT_IDLE);
}

// The library does not watch a suspended connection.
static void inspect_pooled(Connection *connection, uint64_t now)
{
    struct pollfd source = {.fd = connection->socket, .events = POLLRDHUP};
    if (connection->abandoned || now - connection->task.submitted < HANG_UP_GRACE ||
        poll(&source, 1, 0) <= 0)
        return;
    connection->abandoned = true;
    counter_add(&connection->shard->metrics->cuts[CUT_CLIENT_GONE], 1);
    pool_stop(connection->shard->service->pool, &connection->task);
}

static void inspect(Connection *connection, Stage stage, uint64_t now)
{
    if (connection->phase == PHASE_BODY && age_of(connection, now) >= SLOW_UPLOAD)
        buffer_shrink(&connection->exchange.body);
    bool just_answered = connection->phase == PHASE_SENDING && age_of(connection, now) < GRACE;
    if (stage == STAGE_ABORTING && !just_answered)
        dismiss(connection, CUT_DRAINED);
    else if (connection->phase == PHASE_IDLE)
        inspect_idle(connection, stage, now);
    else if (age_of(connection, now) >= config_of(connection)->request_timeout)
        dismiss(connection, is_receiving(connection) ? CUT_SLOW_REQUEST : CUT_SLOW_READER);
}

void watchdog_sweep(Watchdog *watchdog, Shard *shard, uint64_t now)
{
    Stage stage = shard->service->stage;
    bool probing = now >= watchdog->next_probe;
    if (probing)
        watchdog->next_probe = now + PROBE_INTERVAL;
    watchdog->next_sweep = now + SWEEP_INTERVAL;
    for (Connection *it = shard->connections; it; it = it->next) {
        if (probing && it->phase <= PHASE_BODY && age_of(it, now) >= GRACE)
            probe(it, now);
        if (it->phase == PHASE_POOLED)
            inspect_pooled(it, now);
        else if (it->phase != PHASE_CUT)
            inspect(it, stage, now);
    }
    watchdog_make_room(shard, now);
    pool_expire(shard->service->pool, now);
}

// How little would be lost with this connection; 0 to leave it alone. A transfer has far longer
// than a connection that is only waiting.
static uint64_t staleness(const Connection *connection, uint64_t now)
{
    if (connection->phase == PHASE_POOLED || connection->phase == PHASE_CUT)
        return 0;
    uint64_t stale = age_of(connection, now) / (connection->phase <= PHASE_HEAD ? 1 : 10);
    return stale >= GRACE ? stale : 0;
}

void watchdog_make_room(Shard *shard, uint64_t now)
{
    while (shard->kept > shard->share) {
        Connection *stalest = shard->connections;
        for (Connection *it = stalest; it; it = it->next)
            if (staleness(it, now) > staleness(stalest, now))
                stalest = it;
        if (!stalest || !staleness(stalest, now))
            return;
        dismiss(stalest, CUT_EVICTED);
    }
}
