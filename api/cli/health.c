#include "cli/health.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "cli/container.h"
#include "codec/escape.h"
#include "http/tcp.h"

// For connecting, and for each send and receive.
enum { TIMEOUT_SECONDS = 3 };

static bool start_talking(int socket, const struct addrinfo *address)
{
    struct timeval timeout = {.tv_sec = TIMEOUT_SECONDS};
    setsockopt(socket, SOL_SOCKET, SO_SNDTIMEO, &timeout, sizeof timeout);
    setsockopt(socket, SOL_SOCKET, SO_RCVTIMEO, &timeout, sizeof timeout);
    return connect(socket, address->ai_addr, address->ai_addrlen) == 0;
}

// Returns a socket, or -1 with a problem.
static int connect_to(const char *host, size_t port, Problem *problem)
{
    struct addrinfo *addresses = tcp_resolve(host, port, problem);
    if (!addresses)
        return -1;
    int result = tcp_open_first(addresses, 0, start_talking);
    if (result >= 0)
        return result;
    fail(problem, PROBLEM_INVALID_FIELD,
         "Cannot reach %s port %zu: %s. If the service is running, give its --host and --port.",
         host, port, strerror(result == -EINPROGRESS ? ETIMEDOUT : -result));
    return -1;
}

// A service on :: takes IPv4 too, and a container's loopback may have only one of the two.
static int connect_to_service(const Config *config, Problem *problem)
{
    if (strcmp(config->host, "::") != 0)
        return connect_to(config->host, config->port, problem);
    int socket = connect_to("::1", config->port, problem);
    return socket >= 0 ? socket : connect_to("127.0.0.1", config->port, problem);
}

static bool is_healthy(const Config *config, Problem *problem)
{
    int socket = connect_to_service(config, problem);
    if (socket < 0)
        return false;
    Bytes request =
        bytes_of("GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n");
    char text[512];
    send(socket, request.data, request.length, MSG_NOSIGNAL);
    ssize_t length = recv(socket, text, sizeof text - 1, MSG_WAITALL);
    close(socket);
    text[MAX(length, 0)] = '\0';
    Bytes status_line = {text, strcspn(text, "\r\n")};
    return bytes_start_with(status_line, "HTTP/1.1 200 ") ||
           fail(problem, PROBLEM_OVERLOADED,
                "%s port %zu did not answer GET /healthz with 200 within %d s. It said \"%s\".",
                config->host, config->port, TIMEOUT_SECONDS, excerpt(status_line).text);
}

// Every failure is 1, since Docker reserves 2.
int command_health(int argc, char **argv)
{
    if (asks_for_help(argc, argv)) {
        settings_print_usage(
            "health",
            "Exits with 0 if the service answers /healthz, and 1 if not.\n"
            "In a container, without flags, it takes the --host and --port of the service there.",
            FOR_HEALTH);
        return EXIT_SUCCESS;
    }
    Settings settings = settings_defaults(FOR_HEALTH);
    Command service;
    Problem problem;
    bool settled =
        argc > 1 ? settings_parse(&settings, FOR_HEALTH, argc, argv, &problem)
                 : container_adopt_flags(MAIN_PROCESS_COMMAND, &service, &settings, &problem) &&
                       settings_finish(&settings, &problem);
    if (!settled || !is_healthy(&settings.config, &problem)) {
        fprintf(stderr, "gridsolve: %s\n", problem.detail);
        return EXIT_FAILURE;
    }
    puts("ok");
    return EXIT_SUCCESS;
}
