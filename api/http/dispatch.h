// Runs a request's job: on the I/O thread if it proves small, and otherwise in the pool.
//
// Handing a tiny job over would double its cost, but a long one would hold up every connection of
// the thread, and a short body can ask for a long search. So a job is tried with a limit on its
// work, and starts again in the pool if it reaches that.
#pragma once

#include "http/connection.h"

typedef enum {
    DISPATCH_DONE,      // the reply is ready
    DISPATCH_SUSPENDED, // it will be, when the connection is resumed
} Dispatch;

Dispatch dispatch(Connection *connection);

void fail_for_buffer_memory(Problem *problem);
