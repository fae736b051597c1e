// Runs jobs for tests. In every text here ' stands for ", so that JSON reads well in C.
#pragma once

#include "codec/job.h"

// Zero for the defaults.
typedef struct {
    Limits limits;
    size_t arena_size;
    Meter meter;
    BufferStore *store;
    bool prefer_plain;
    bool colour;
    const char *multipart;
} Conditions;

// `target` is a route such as "/solve", with a query string that is not percent-encoded. The answer
// ends in a NUL that its length does not count, and lasts until the next call.
const Reply *ask_under(Conditions conditions, const char *target, const char *body);

// The same for a body that is sent byte for byte.
const Reply *ask_bytes(Conditions conditions, const char *target, Bytes body);

// The answer's text; any problem fails the test.
const char *ask(const char *target, const char *body);

void expect_answer(const Reply *reply, const char *answer);
void expect_answer_has(const Reply *reply, const char *part);
void expect_problem(const Reply *reply, ProblemCode code, const char *pointer, const char *part);

// For trying ever looser limits on memory or work: whether the job was answered. If so the answer
// must be `right`, and if not the job must ask for more.
bool is_answered(const Reply *reply, Bytes right);

// A copy of the answer, which the caller releases.
Buffer answer_copy(const Reply *reply);

// A row of a table: a request, and a part of its answer.
typedef struct {
    const char *target, *body, *part;
} Example;

// Likewise for a request that is refused, with a part of the problem's detail.
typedef struct {
    const char *target, *body;
    ProblemCode code;
    const char *pointer, *part;
} Refusal;

void expect_example(Example example);
void expect_refusal(Refusal refusal);

// The options of all the problem's suggestions, one after another, are these.
void expect_suggested(const Reply *reply, const char *options);

// Appends a grid of row strings with walls at random, and open corners.
void print_random_grid(Buffer *out, int rows, int cols, int wall_percent, uint64_t seed);

// The buffer's contents as a string.
const char *text_of(Buffer *buffer);
