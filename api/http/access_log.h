// The line that is logged for each request, with --log access.
#pragma once

#include "http/connection.h"

typedef struct {
    const char *request_id;
    unsigned status;
    size_t bytes_out;
    uint64_t nanoseconds;
} Outcome;

// Logs a request that has been answered. The query string is left out, since it is part of what the
// user asked.
void access_log(const Connection *connection, Outcome outcome);
