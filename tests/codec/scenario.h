// A random request that uses any rules of movement, as JSON and as the model sees it.
#pragma once

#include "base/buffer.h"
#include "support/random_case.h"

typedef struct {
    Query query;
    QueryCells cells;
    const char *path_format; // NULL for no path
} Asked;

typedef struct {
    Grid *fitted; // as the unit finds it
    Movement movement;
    Link links[2 * 6]; // none joins two cells that touch
    bool has_terrain, has_turn_cost, xy;
    bool has_next; // in a field to goals

    // A field; one question, for every cell of its path; or a batch that asks each question twice:
    // for every cell, then in its own format.
    Asked asked[3];
    size_t asked_count; // in a batch, and otherwise 0
    Buffer body;
    Buffer query_edits; // the field that every query has, if any
} Scenario;

void scenario_open(Scenario *scenario, Random *random);
void scenario_close(Scenario *scenario);
