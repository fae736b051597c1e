// Sockets for a host and port as the settings give them.
#pragma once

#include "codec/problem.h"
#include "http/config.h"

// These two return a socket, or -1 with a problem that says what to do.
int tcp_listen(const Config *config, Problem *problem);

// The timeout holds for connecting, and for each send and receive.
int tcp_connect(const Config *config, int timeout_seconds, Problem *problem);

// The port that a socket is bound to.
unsigned tcp_port(int socket);
