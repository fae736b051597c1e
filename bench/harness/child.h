// Child processes, none of which outlives the benchmark.
#pragma once

#include <stdio.h>
#include <sys/types.h>

typedef struct {
    pid_t pid;
    FILE *output; // may be NULL
} Child;

// As fork().
pid_t child_fork(void);

// Runs a command. What it writes to the descriptor `stream` can be read from `output`.
Child child_start(const char *const *command, char *const *environment, int stream);

void child_stop(Child *child);
