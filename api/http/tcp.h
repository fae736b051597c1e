// Sockets for a host and port as the settings give them.
#pragma once

#include <netdb.h>

#include "codec/problem.h"
#include "http/config.h"

// NULL, with a problem, if the host cannot be found.
struct addrinfo *tcp_resolve(const char *host, size_t port, Problem *problem);

// Binds or connects a new socket. False leaves the cause in errno.
typedef bool SocketSetUp(int socket, const struct addrinfo *address);

// Frees the addresses. Returns a socket for the first that works, or the last error negated.
int tcp_open_first(struct addrinfo *addresses, int flags, SocketSetUp *set_up);

// Returns a socket, or -1 with a problem that says what to do.
int tcp_listen(const Config *config, Problem *problem);

// The port that a socket is bound to.
unsigned tcp_port(int socket);
