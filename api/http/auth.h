// The API key.
#pragma once

#include "codec/problem.h"

// Refuses a request without the right key. `authorization` is the header's value, or NULL, and an
// empty `key` lets everyone in. Its time does not depend on how much of the key was right.
bool auth_check(const char *authorization, const char *key, Problem *problem);
