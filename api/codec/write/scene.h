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
extern const char *const mark_colours[MARK_COUNT]; // as #rrggbb

typedef struct {
    const Answer *answer;
    Cell start;
    const Route *route;   // to the goal, else to the closest cell, else NULL
    uint8_t *marks;       // a Mark for each cell: at first only the ground
    const MoveSet *sides; // of a maze with thin walls, as in Reading; else NULL
    bool in_key[MARK_COUNT];
} Scene;

// Marks the ground of every cell, in the arena's scratch. If that fails, it returns false and sets
// the writer's status.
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

// The distance between two rows of hexagons that are 1 wide.
#define HEX_PITCH 0.8660254037844386

// In cells, from the top left cell's centre.
typedef struct {
    double x, y;
} Point;

static inline Point scene_centre(const Scene *scene, Cell cell)
{
    if (scene_hex(scene) == HEX_NONE)
        return (Point){cell.col, cell.row};
    double shift = scene_is_shifted(scene, cell) ? 0.5 : 0;
    return hex_shifts_rows(scene_hex(scene)) ? (Point){cell.col + shift, cell.row * HEX_PITCH}
                                             : (Point){cell.col * HEX_PITCH, cell.row + shift};
}

// The map's width and height.
Point scene_extent(const Scene *scene);

// The middle of the wall that the route breaks to enter its cell number `step`.
Point scene_break(const Scene *scene, uint32_t step);

// Whether a maze has a thin wall above the cell, for MOVE_UP, or to its left, for MOVE_LEFT. The
// cell may be one row or column past the last.
static inline bool scene_wall_before(const Scene *scene, Cell cell, Move side)
{
    const Grid *grid = scene->answer->grid;
    if (grid_contains(grid, cell))
        return scene->sides[grid_index(grid, cell)] >> side & 1;
    cell = cell_after(cell, side);
    return grid_contains(grid, cell) && scene->sides[grid_index(grid, cell)] >> (side ^ 1) & 1;
}

// "Distance 15, 1 break (max_breaks 2)", and the like.
Phrase scene_headline(const Scene *scene);

// "1 break: distance 15"
Phrase scene_tradeoff_line(const Scene *scene, size_t index);
