// Follows a problem's suggestions, as a client would.
#pragma once

#include "codec/job.h"

enum { MOST_FOLLOWED_OPTIONS = 32 };

typedef struct {
    Job job;
    Reply reply;
    Option options[MOST_FOLLOWED_OPTIONS];
    char json[sizeof(Problem){0}.suggestions + BUFFER_SLACK]; // which the options point into
} Followed;

// Runs the job again with the suggestion's options laid over its own, and without limits of work or
// memory. The caller releases the answer.
void follow_suggestion(const Job *job, Suggestion suggestion, Followed *followed);

// Fails the test if any suggestion is itself refused, or meets the refusal that it came with.
void check_suggestions(const Job *job, const Problem *problem);
