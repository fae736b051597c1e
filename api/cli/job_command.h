// `gridsolve solve` and its kin: one job, from a file or standard input.
#pragma once

#include "codec/job.h"

// argv[0] is the command's name. Returns the exit status: 0 for any answer, 2 for bad input, 1 if
// the machine failed it: no memory, or the answer could not be written.
int command_job(JobKind kind, int argc, char **argv);
