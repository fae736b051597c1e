// What may have put a start on a wall.
#pragma once

#include "codec/request/request.h"

// Adds the suggestions that fit the grid to a problem about a single question's start on a wall.
void advise_on_walled_start(const Request *request, const Reading *reading, Problem *problem);
