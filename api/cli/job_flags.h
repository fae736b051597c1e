// The arguments of a job's command: a file, the request's fields as flags, and settings.
#pragma once

#include "cli/settings.h"
#include "codec/job.h"

typedef struct {
    const char *file; // NULL for standard input
    Bytes map;        // the value of --map; `data` is NULL if there is none
    bool has_body;    // with --map, there is none unless FILE or - is given
    Option *options;
    size_t option_count;
    Settings settings;
} JobFlags;

// Parses a command's arguments. `flags->options` needs room for one option an argument; they point
// into argv.
bool job_flags_parse(JobFlags *flags, JobKind kind, int argc, char **argv, Problem *problem);

void job_flags_print_help(JobKind kind, FILE *out);
