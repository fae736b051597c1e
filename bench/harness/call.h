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

// The part of an answer that follows the first `key`, such as "\"cost\":".
Bytes answer_after(Bytes answer, const char *key);

// Takes the next whole number from the front of `rest`.
int64_t answer_take_number(Bytes *rest);

// Takes everything up to and including the next distance.
int64_t answer_take_distance(Bytes *rest);
