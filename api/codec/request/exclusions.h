// What cannot go together: two fields, or a field and a kind of map.
#pragma once

#include "codec/request/request.h"

// The fields that a kind of job takes only at their neutral values, which switch off a map's rules.
FieldSet fields_excluded_by(JobKind kind);

// Refuses a request that has such a pair, with `invalid_field` and both names. A field at its
// neutral value excludes nothing.
bool check_exclusions(const Request *request, const Reading *reading, Problem *problem);
