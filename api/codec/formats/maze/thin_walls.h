// Turns the sides of a maze's cells into what a search and a request need.
#pragma once

#include "codec/read/read.h"

// From `reading->sides`, gives the finished grid its thin walls, and the reading its border and
// gaps. All are kept in the arena.
Status add_thin_walls(Reading *reading, Arena *arena);
