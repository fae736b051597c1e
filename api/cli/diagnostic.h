// The command line's error messages.
#pragma once

#include <stdio.h>

#include "codec/problem.h"

// Prints one line: the detail, then each suggestion as flags that can be pasted into a shell.
void print_problem(const Problem *problem, FILE *out);
