// The API key.
#pragma once

#include "codec/problem.h"

// `authorization` is the header's value, or NULL. An empty `key` lets everyone in. Takes a time
// that does not depend on how much of the key was right.
bool auth_check(const char *authorization, const char *key, Problem *problem);
