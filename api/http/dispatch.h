// Gets a request's answer made: on the I/O thread if that proves quick, and otherwise in the pool.
//
// Handing a tiny job over would double its cost, but a long one would hold up every connection of
// the thread, and a short body can ask for a long search. So a job is tried with a limit on its
// work, and starts again in the pool if it reaches that. Answers are gzipped only in the pool.
#pragma once

#include "http/connection.h"

typedef enum {
    DISPATCH_DONE,      // the exchange has its content, or its problem
    DISPATCH_SUSPENDED, // it will, after dispatch_resume()
} Dispatch;

// Runs the request's job, and then does as dispatch_content().
Dispatch dispatch_job(Connection *connection);

// Gzips the exchange's content, if that is long and the client accepts it.
Dispatch dispatch_content(Connection *connection);

// Call when a suspended connection is back. Sets the problem if the task ended without an answer.
void dispatch_resume(Connection *connection);

void fail_for_buffer_memory(Problem *problem);
