// Decode, solve, encode: one function from bytes and options to bytes. The server, the command
// line, the fuzzers and the benchmark all call it. It is in jobs/run.c.
#pragma once

#include "base/arena.h"
#include "base/buffer.h"
#include "base/meter.h"
#include "codec/limits.h"
#include "codec/problem.h"

typedef enum {
    JOB_SOLVE,
    JOB_FIELD,
    JOB_MATRIX,
    JOB_WALLS,
    JOB_GRID,
    JOB_KIND_COUNT,
} JobKind;

// Each kind of job is a POST route and a command. request/fields.c says which fields it takes.
typedef struct {
    const char *route;   // without its slash, the command
    const char *summary; // for the list of commands
    const char *prints;  // for the command's own help
} JobSpec;

extern const JobSpec job_specs[JOB_KIND_COUNT];

static inline const char *job_command(JobKind kind)
{
    return job_specs[kind].route + 1;
}

// A query parameter after percent-decoding, or a flag under its field's name.
typedef struct {
    Bytes name;
    Bytes value; // `data` is NULL for a name that came alone, as in ?path
} Option;

typedef struct {
    JobKind kind;
    Bytes body;            // unless it is empty, followed by BUFFER_SLACK readable bytes
    bool gzip;             // the body was declared to be compressed
    bool form_encoded;     // the body was declared to be a form, as curl does by default
    const char *multipart; // the Content-Type, if it declares a multipart form
    const Option *options;
    size_t option_count;
    Limits limits;
    const struct Catalog *maps; // those that a request may name; NULL for none
    BufferStore *store;         // for the answer and for an inflated body; may be NULL
    bool prefer_plain;          // without `format`, print one number unless more is asked for
    bool colour;                // of an ASCII picture

    // For a body that is a local file, and never for one from a request: its path, and how to read
    // a file that it refers to. That leaves `out->data` NULL if there is no such file.
    const char *path;
    bool (*read_beside)(const char *path, const char *name, Buffer *out, Problem *problem);
} Job;

typedef struct {
    Problem problem; // PROBLEM_NONE when there is an answer
    Buffer answer;   // empty after a problem; the caller releases it
    const char *content_type;
    bool broke_unasked; // a plain number hides a break that only the default allowed
    uint64_t decode_ns, solve_ns, encode_ns;
} Reply;

#define PNG_CONTENT_TYPE "image/png"

// Whether the answer is a PNG: no text, and compressed already.
static inline bool reply_is_png(const Reply *reply)
{
    return reply->content_type && strcmp(reply->content_type, PNG_CONTENT_TYPE) == 0;
}

// Sets up cJSON and the number tables. Call it once, before any thread starts.
void codec_init(void);

// Resets the workspace and runs the job in it. All three stages spend on the meter.
void job_run(const Job *job, Arena *workspace, Meter *meter, Reply *reply);
