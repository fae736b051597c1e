// Reads a body as a job would, and spells out the result so that a table can state it.
#pragma once

#include "codec/formats/formats.h"

// A string literal, which may hold NULs.
#define TEXT(literal)                \
    {                                \
        literal, sizeof(literal) - 1 \
    }

typedef struct {
    Job job;
    ReadOptions options;
    LegendRule rules[16];
    Arena arena;
    Meter meter;
    Reading reading;
    Problem problem;
    char fields[512]; // the start of what cJSON would be given
} ReadRig;

// `options` are separated by spaces: wall=V, open=V, solid=V (V may be left out), cost=V:N,
// strength=V:N, values, input=FORM, header=BOOL, trim=BOOL, ragged=KIND, max_cells=N, gzip, form
// (the content type), start (one is given). An underscore is a space.
void read_rig_open(ReadRig *rig, const char *options);
void read_rig_close(ReadRig *rig);

// The body is copied to where misleading bytes follow it. Every suggestion is followed.
bool read_rig_run(ReadRig *rig, Bytes body);

typedef struct {
    const char *body;
    const char *options;
    // The rows, as in "S.#/.@G": G is any goal, and (N) or [N] follow a cell that has a cost or a
    // strength other than 1. " K=N" follows if the file gives max_breaks. Or else a problem's
    // code and pointer, a colon, and words from its detail: "invalid_grid /grid/1: Row 1 has".
    // The detail goes on with " -> OPTIONS" for each suggestion, and then "$".
    const char *expected;
} Example;

// Checks on both CPU paths.
void expect_bytes(Bytes body, const char *options, const char *expected);

static inline void expect(Example example)
{
    expect_bytes(bytes_of(example.body), example.options, example.expected);
}
