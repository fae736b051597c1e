// Sockets for a host and port as the settings give them.
#pragma once

#include "codec/problem.h"
#include "http/config.h"

// For a client's connecting, and for each of its sends and receives.
enum { CLIENT_TIMEOUT_SECONDS = 3 };

// These two return a socket, or -1 with a problem that says what to do.
int tcp_listen(const Config *config, Problem *problem);
int tcp_connect(const Config *config, Problem *problem);

// The port that a socket is bound to.
unsigned tcp_port(int socket);
