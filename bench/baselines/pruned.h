// The textbook search with its usual remedy for large budgets: a cell keeps the fewest breaks that
// it was reached with, and is entered again only with fewer. It checks the answers that the
// textbook itself cannot afford.
#pragma once

#include "textbook.h"

typedef struct {
    const Map *map;
    int32_t max_breaks;
    int32_t *fewest;
    State *levels[2]; // the states at this distance and at the next
    State answer;
} Pruned;

Pruned pruned_open(const Map *map, int32_t max_breaks);
void pruned_close(Pruned *pruned);

// As a contender: from the map's start to its goal.
void pruned_run(void *context);
