// Finds variables that were meant as settings, and would otherwise be ignored.
#pragma once

#include "base/bytes.h"

// An entry of the environment.
typedef struct {
    Bytes name;
    const char *value;
} Variable;

Variable variable_split(const char *entry);

// Whether it is one that Kubernetes adds for a Service, such as GRIDSOLVE_PORT=tcp://10.0.0.1:80.
bool variable_is_from_kubernetes(Variable variable);

// Whether the name is `setting`, but for case, punctuation and a slip of one or two letters.
bool variable_resembles(Variable variable, const char *setting);

// Whether the name starts with GRIDSOLVE and holds one of these lower-case words, up to a NULL.
bool variable_mentions(Variable variable, const char *const *words);
