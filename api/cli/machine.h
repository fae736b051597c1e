// What this process may use, and a configuration that fits in it.
#pragma once

#include "codec/problem.h"
#include "http/config.h"

// SIZE_MAX where there is no limit.
typedef struct {
    size_t cpus;
    size_t memory;
    size_t descriptors;
} Machine;

// Finds the CPUs, memory and open files that the process may use, after raising its limit on open
// files as far as it may go.
Machine machine_measure(void);

// Lowers `machine` to the limits of the process's control groups, version 1 or 2, and of their
// parents. `root` is put before /proc and /sys.
void machine_apply_cgroups(Machine *machine, const char *root);

// Chooses the numbers of threads, and lowers the limits that could never be reached.
bool machine_fit(const Machine *machine, Config *config, Problem *problem);
