// The watchdog, on an upload that it has to cut.
#include "http/watchdog.h"

#include <poll.h>
#include <unistd.h>

#include "base/clock.h"
#include "http/tcp.h"
#include "support/test.h"

static bool start_connecting(int socket, const struct addrinfo *address)
{
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

static bool comes_to(int socket, short event)
{
    struct pollfd source = {.fd = socket, .events = event};
    return poll(&source, 1, 3000) == 1 && source.revents & event;
}

// The library may read the rest before it closes. Only a reset then wakes a client that is blocked
// in sending, since its window never opens again.
TEST(an_upload_that_is_cut_in_full_flow_is_reset)
{
    Config config = {.host = "127.0.0.1", .request_timeout = NS_PER_MS};
    Problem problem;
    int listener = tcp_listen(&config, &problem);
    int client =
        tcp_open_first(tcp_resolve(config.host, tcp_port(listener), &problem), 0, start_connecting);
    ck_assert(comes_to(listener, POLLIN) && send(client, "0", 1, 0) == 1);

    Service service = {.config = &config,
                       .pool = pool_open((PoolSettings){.workers = 1, .worker_memory = KIB})};
    static Metrics metrics;
    Shard shard = {.service = &service, .metrics = &metrics, .kept = 1, .share = 1};
    Connection upload = {.shard = &shard,
                         .socket = accept(listener, NULL, NULL),
                         .phase = PHASE_BODY,
                         .exchange.answered = true};
    shard.connections = &upload;
    ck_assert(comes_to(upload.socket, POLLIN));
    watchdog_sweep(&(Watchdog){0}, &shard, clock_now());
    ck_assert_int_eq(upload.phase, PHASE_CUT);

    ck_assert_int_eq(recv(upload.socket, &(char){0}, 1, 0), 1);
    close(upload.socket);
    ck_assert(comes_to(client, POLLHUP));
    close(client);
    close(listener);
    pool_close(service.pool);
}
