#include "http/tcp.h"

#include <errno.h>
#include <limits.h>
#include <netinet/in.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "codec/escape.h"

// Not SO_REUSEPORT: with that, a second copy on the same port would silently take half the clients.
static bool start_listening(int socket, const struct addrinfo *address)
{
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int));
    if (address->ai_family == AF_INET6) // so that :: takes IPv4 too
        setsockopt(socket, IPPROTO_IPV6, IPV6_V6ONLY, &(int){0}, sizeof(int));
    return bind(socket, address->ai_addr, address->ai_addrlen) == 0 && listen(socket, INT_MAX) == 0;
}

struct addrinfo *tcp_resolve(const char *host, size_t port, Problem *problem)
{
    char service[24];
    snprintf(service, sizeof service, "%zu", port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses;
    int error = getaddrinfo(host, service, &hints, &addresses);
    if (!error)
        return addresses;
    fail(problem, PROBLEM_INVALID_FIELD,
         "Cannot find the host \"%s\": %s. Give --host an address without a port or brackets, such "
         "as 127.0.0.1, 0.0.0.0 or ::1.",
         excerpt(bytes_of(host)).text, gai_strerror(error));
    return NULL;
}

int tcp_open_first(struct addrinfo *addresses, int flags, SocketSetUp *set_up)
{
    int result = -EADDRNOTAVAIL;
    // After "in use", another address of the host would only hide that a copy is running.
    for (struct addrinfo *it = addresses; it && result < 0 && result != -EADDRINUSE;
         it = it->ai_next) {
        int opened = socket(it->ai_family, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
        result = opened >= 0 && set_up(opened, it) ? opened : -errno;
        if (result < 0 && opened >= 0)
            close(opened);
    }
    freeaddrinfo(addresses);
    return result;
}

int tcp_listen(const Config *config, Problem *problem)
{
    struct addrinfo *addresses = tcp_resolve(config->host, config->port, problem);
    if (!addresses)
        return -1;
    int result = tcp_open_first(addresses, SOCK_NONBLOCK, start_listening);
    if (result >= 0)
        return result;
    fail(problem, PROBLEM_INVALID_FIELD, "Cannot listen on %s port %zu: %s. %s", config->host,
         config->port, strerror(-result),
         result == -EADDRINUSE ? "Stop the program that is using it, or choose another with --port."
         : result == -EACCES   ? "Choose a --port from 1024 up."
                               : "Give --host an address of this machine.");
    return -1;
}

unsigned tcp_port(int socket)
{
    union {
        struct sockaddr any;
        struct sockaddr_in v4;
        struct sockaddr_in6 v6;
    } address = {.v6 = {0}};
    getsockname(socket, &address.any, &(socklen_t){sizeof address});
    return ntohs(address.any.sa_family == AF_INET ? address.v4.sin_port : address.v6.sin6_port);
}
