// The part of a field that is worth listing.
#pragma once

#include "base/meter.h"
#include "grid/box.h"
#include "search/core/query.h"

// Shrinks the box to the smallest round the cells in it that are reachable. It may become empty.
Status field_crop(Field field, Meter *meter, Box *box);
