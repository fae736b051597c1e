// Suggestions for a start that is on a wall: a map's objects, a swapped legend, or a maze's gaps.
#pragma once

#include "codec/request/request.h"

// Adds the suggestions that fit the grid to a start_blocked problem. Not for a batch.
void advise_on_walled_start(const Request *request, const Reading *reading, Problem *problem);
