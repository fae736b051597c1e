// What each kind of job does once its request and grid are decoded. The table is in job.c.
#pragma once

#include "base/clock.h"
#include "codec/request/request.h"
#include "codec/write/writer.h"

typedef struct JobRun {
    const Job *job;
    Arena *arena;
    Meter *meter;
    Reply *reply;
    uint64_t lap_began;
    Request request;
    Reading reading;
    Writer *writer; // of the answer
} JobRun;

// Adds the time since the last lap to one of the reply's stages.
static inline void job_lap(JobRun *run, uint64_t *stage_ns)
{
    uint64_t now = clock_now();
    *stage_ns += now - run->lap_began;
    run->lap_began = now;
}

// Each writes the answer, or sets the reply's problem and returns false.
bool answer_queries(JobRun *run);
bool answer_grid(JobRun *run);
