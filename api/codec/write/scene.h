// What every kind of picture shows: a mark for each cell, a route, and the answer in words.
#pragma once

#include "codec/phrase.h"
#include "codec/write/answer.h"

// In the order of the key.
typedef enum {
    MARK_START,
    MARK_GOAL,
    MARK_CLOSEST,
    MARK_PATH,
    MARK_WAYPOINT,
    MARK_BROKEN,
    MARK_LINK_TAKEN,
    MARK_LINK,
    MARK_WALL, // from here on, the ground
    MARK_SOLID,
    MARK_NO_ROOM, // open, but a wide unit cannot stand there
    MARK_ONE_WAY,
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

// Marks the links, the route and its ends over the ground, for a picture that is made of cells.
void scene_mark_route(const Scene *scene);

// A straight piece of the route: from one corner or waypoint to the next, or along a link.
typedef struct {
    Cell from, to;
    bool by_link;
    size_t next;
} Stretch;

// Steps through them: for (Stretch each = {0}; scene_next_stretch(scene, &each);)
bool scene_next_stretch(const Scene *scene, Stretch *stretch);

static inline Hex scene_hex(const Scene *scene)
{
    return scene->answer->course->movement.hex;
}

// Whether a hexagon lies half a cell further along its row, or down its column.
static inline bool scene_is_shifted(const Scene *scene, Cell cell)
{
    Hex hex = scene_hex(scene);
    int32_t line = hex_shifts_rows(hex) ? cell.row : cell.col;
    return line % 2 == (hex == HEX_ODD_R || hex == HEX_ODD_Q);
}

// "Distance 15, 1 break (max_breaks 2)", and the like.
Phrase scene_headline(const Scene *scene);

// "1 break: distance 15"
Phrase scene_tradeoff_line(const Scene *scene, size_t index);
