// Sockets for a host and port as the settings give them.
#pragma once

#include <netdb.h>

#include "codec/problem.h"
#include "http/config.h"

// Looks up a host's addresses. NULL, with a problem, if there are none.
struct addrinfo *tcp_resolve(const char *host, size_t port, Problem *problem);

// Binds or connects a new socket. False leaves the cause in errno.
typedef bool SocketSetUp(int socket, const struct addrinfo *address);

// Returns a socket for the first address on which `set_up` works, or else the last error negated.
// It frees the addresses.
int tcp_open_first(struct addrinfo *addresses, int flags, SocketSetUp *set_up);

// Returns a listening socket, or -1 with a problem that says what to do.
int tcp_listen(const Config *config, Problem *problem);

// The port that a socket is bound to.
unsigned tcp_port(int socket);
