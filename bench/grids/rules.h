// Lays a rule of movement over a map, for a baseline and for a request.
#pragma once

#include "base/buffer.h"
#include "map.h"

typedef enum {
    RULED_TURNS,
    RULED_HEX, // odd rows are shifted
    RULED_ONE_WAY,
    RULED_LINKS,
} Rule;

typedef struct {
    Rule rule;
    uint32_t turn_cost;
    uint8_t *only_exit; // for each cell, its one way out; STRAIGHT_MOVES if it has all
    Cell *link_to;      // for each cell, where its link leads at a cost of 1; a row of -1 for none
} Rules;

// Fills `rules`, and writes the map and the rule as a request without its closing brace.
Buffer rules_begin_request(Rule rule, Map *map, Rules *rules);
void rules_free(Rules *rules);
