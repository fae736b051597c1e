// Turns the lists of an `edits` object into changes to lay over a grid.
#pragma once

#include "codec/request/locate.h"

// Finds the cells of each list, sorts them and keeps them in the arena. It refuses a cell that is
// in two lists. `place` is the object's place in the request.
bool edits_collect(const Locator *locator, const GivenEdits *given, const Place *place,
                   Arena *arena, Edits *edits, Problem *problem);
