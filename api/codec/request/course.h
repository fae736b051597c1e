// What the searches run on: the grid with the request's edits and unit size applied, and the
// rules of movement.
#pragma once

#include "codec/request/locate.h"
#include "search/core/searcher.h"

typedef struct {
    Grid edited; // as it was read, with its one-way cells and edits
    Grid grid;   // the same, but solid where a wide unit cannot stand
    Movement movement;
    bool terrain; // answers carry a cost
    Locator locator;
    const Searcher *prepared; // a named map's, if it was made for `grid`, edits aside
} Course;

// Applies the request's movement to the reading, or says why it does not apply. The course is kept
// in the arena.
bool course_open(Course *course, const Request *request, const Reading *reading, Arena *arena,
                 Meter *meter, Problem *problem);

// Lays edits over the course, which may be a copy of one that stays as it is. What that takes is
// kept in the arena. Unless `flatten` is set, a unit that is a point costs no copy of the grid.
bool course_edit(Course *course, const Request *request, const Edits *edits, bool flatten,
                 Arena *arena, Meter *meter, Problem *problem);

// A searcher of the course, which starts with those of a named map's layouts that suit it.
Searcher course_searcher(const Course *course, Arena *arena, Meter *meter);
