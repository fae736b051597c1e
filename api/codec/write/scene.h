// What both kinds of picture show: a mark for each cell, a route, and the answer in words.
#pragma once

#include "codec/phrase.h"
#include "codec/write/answer.h"

// In the order of the key.
typedef enum {
    MARK_START,
    MARK_GOAL,
    MARK_CLOSEST,
    MARK_PATH,
    MARK_BROKEN,
    MARK_WALL,
    MARK_SOLID,
    MARK_COSTLY,
    MARK_OPEN,
    MARK_COUNT,
} Mark;

extern const char *const mark_names[MARK_COUNT];

typedef struct {
    const Answer *answer;
    Cell start;
    const Route *route; // to the goal, else to the closest cell, else NULL
    uint8_t *marks;     // a Mark for each cell: at first only the ground
    bool in_key[MARK_COUNT];
} Scene;

// Returns false if it has failed the writer.
bool scene_open(Scene *scene, Writer *writer, const Answer *answer);

// "Distance 15, 1 break (max_breaks 2)", and the like.
Phrase scene_headline(const Scene *scene);

// "1 break: distance 15"
Phrase scene_tradeoff_line(const Scene *scene, size_t index);
