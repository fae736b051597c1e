// gridsolve's whole job, from a body's bytes to an answer's, as a contender.
#pragma once

#include "codec/job.h"

typedef struct {
    Job job;
    Arena arena;
    Reply reply;
} Call;

// The body stays the caller's.
Call call_open(JobKind kind, const Buffer *body);
void call_close(Call *call);

// As a contender.
void call_run(void *context);
