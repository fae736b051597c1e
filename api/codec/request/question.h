// The fields that may differ from one query to the next. They are read in layers, each over the
// last: the body, the options, then the query's own.
#pragma once

#include "codec/request/given.h"
#include "codec/request/request.h"

// Changes in `question` what this layer gives.
bool question_read(const Given *given, PositionReader *reader, Question *question);
