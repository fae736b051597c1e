// The fields that say what cell values mean: wall, open, solid, costs and strengths.
#pragma once

#include "codec/request/given.h"

// Reads those fields, and checks each value alone. The grid's reader checks them against each
// other.
bool legend_read(const Given *given, Arena *arena, LegendFields *legend);
