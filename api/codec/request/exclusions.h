// What cannot go together: two fields, or a field and a kind of map.
#pragma once

#include "codec/request/request.h"

// Fails with `invalid_field`, and names both. A field at its neutral value excludes nothing.
bool check_exclusions(const Request *request, const Reading *reading, Problem *problem);
