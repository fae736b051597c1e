// Turns the lists of an `edits` object into changes to lay over a grid.
#pragma once

#include "codec/request/locate.h"

// They are kept in the arena. `place` is the object's.
bool edits_collect(const Locator *locator, const GivenEdits *given, const Place *place,
                   Arena *arena, Edits *edits, Problem *problem);
