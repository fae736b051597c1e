// The service from start to stop. The calling thread accepts connections, deals them out to the
// I/O threads, and takes the signals.
#pragma once

#include "codec/problem.h"
#include "http/config.h"

// Serves until SIGTERM or SIGINT, and then drains. False if it could not start.
// Call it before any other thread exists, since it blocks those signals.
bool server_run(const Config *config, Problem *problem);
