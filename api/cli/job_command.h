// `gridsolve solve` and the other job commands: one job, from a file or standard input.
#pragma once

#include "codec/job.h"

// Runs the command, whose name is argv[0]. Returns the exit status: 0 for any answer, 2 for bad
// input, and 1 if there was no memory or the answer could not be written.
int command_job(JobKind kind, int argc, char **argv);
