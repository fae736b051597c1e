// Measures the distances that guide jump point search on a map that is kept.
#pragma once

#include "search/core/searcher.h"

// Sets `layouts.landmarks`, by grid_index, if jump point search could use them and they take no
// more than `spare` bytes. They never change an answer. Drops the arena's scratch.
Status landmarks_prepare(Searcher *searcher, size_t spare);
