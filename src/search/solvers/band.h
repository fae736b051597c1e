// Searches within a bound that is raised until a route fits under it.
#pragma once

#include "search/core/prices.h"
#include "search/core/task.h"

// What the best route may cost, under a bound with no limit yet.
typedef struct {
    Bound bound;
    double least;
    double most;  // of a route that is known, or INFINITY
    double slack; // to allow above `least` at first; it doubles with each try
} Band;

// Gives up when the tries have taken the attempt's limit of labels in all.
Status band_widen(const Attempt *attempt, const Prices *prices, Band band);
