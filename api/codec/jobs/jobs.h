// What each kind of job does once its request and grid are decoded. The table is in run.c.
#pragma once

#include "base/clock.h"
#include "codec/request/resolve.h"
#include "codec/write/writer.h"

typedef struct {
    const Job *job;
    Arena *arena;
    Meter *meter;
    Reply *reply;
    uint64_t lap_began;
    Request request;
    Reading reading;
    Query query;    // the latest; only its counts and flags outlive it
    Writer *writer; // of the answer
} JobRun;

// Adds the time since the last lap to one of the reply's stages.
static inline void job_lap(JobRun *run, uint64_t *stage_ns)
{
    uint64_t now = clock_now();
    *stage_ns += now - run->lap_began;
    run->lap_began = now;
}

// Ends the stage of solving, and sets the reply's problem unless `status` is a success.
static inline bool job_solved(JobRun *run, Status status)
{
    job_lap(run, &run->reply->solve_ns);
    return status == STATUS_OK || fail_with_status(&run->reply->problem, status);
}

// Resolves the query of a job that has only one.
static inline bool job_resolve(JobRun *run, Resolver *resolver, Query *query)
{
    Problem *problem = &run->reply->problem;
    if (!resolver_open(resolver, &run->request, &run->reading, run->arena, run->meter, problem) ||
        !resolve(resolver, 0, query, problem))
        return false;
    run->query = *query;
    return spend_or_fail(run->meter, query->sources.count + query->goals.count, problem);
}

// Adds to a problem of time or memory what the request could ask for less of.
void add_remedies(const JobRun *run);

// Each writes the answer, or sets the reply's problem and returns false.
bool answer_queries(JobRun *run);
bool answer_field(JobRun *run);
bool answer_matrix(JobRun *run);
bool answer_walls(JobRun *run);
bool answer_grid(JobRun *run);
