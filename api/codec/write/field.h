// Tables of costs and of moves, as members of a JSON answer.
#pragma once

#include "codec/write/writer.h"
#include "grid/box.h"
#include "questions/flow.h"

// Each writes `before`, and then a list with an item for each row of the box.
void write_cost_rows(Writer *writer, const char *before, Field field, Box box);
void write_next_rows(Writer *writer, const char *before, const Flow *flow, Box box);
