// Finds the cells that a position stands for.
#pragma once

#include "codec/phrase.h"
#include "codec/request/request.h"

typedef struct {
    const Reading *reading;
    Coords coords;
    CellList border;    // if the request has a use for it
    bool takes_outside; // /grid shows an end wherever it is
} Locator;

// Prepares to find positions on `grid`, which is the reading's with the unit's size applied. If the
// request uses "border", its cells are listed and kept in the arena.
Status locator_open(Locator *locator, const Request *request, const Reading *reading,
                    const Grid *grid, Arena *arena);

// Moves a square unit at a tilted maze's gap inward until it is off the margin, if a few steps do
// that. `reach` is its size less one.
Cell square_within_maze(const Reading *reading, Cell cell, int32_t reach);

// The cells that a position stands for. They may be none, or off the grid, and the list may point
// into the position.
CellList locate(const Locator *locator, const Position *position);

// The same, but it fails, naming `place`, for a cell off the grid or outside the map, or a value or
// name that is not on it.
bool locate_on_grid(const Locator *locator, const Position *position, const Place *place,
                    CellList *cells, Problem *problem);

// Refuses a cell that `trim` left out of the map. `place` is NULL for a default end.
bool check_inside(const Locator *locator, CellList cells, const Place *place, Problem *problem);

// Describes a cell for a message, in the request's own order and then in words: [1,2] (row 1,
// column 2).
Phrase cell_in_words(Cell cell, Coords coords);
