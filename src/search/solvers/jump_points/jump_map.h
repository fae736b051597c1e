// The jump points of a grid and the jumps between them: learned as searches need them, or all at
// once for a map that is kept.
//
// Of all shortest routes, take those that move diagonally as early as they can. They turn only at
// jump points, and from one to the next they go diagonally and then straight. What lies beyond a
// jump point does not depend on the goal, so it is scanned once for all the queries on a grid.
#pragma once

#include "grid/box.h"
#include "search/solvers/jump_points/lines.h"

// A point's number times eight, plus the Move that arrives there.
typedef uint32_t Jump;

// Where a route may go next after arriving at a point.
typedef struct {
    Box seen; // holds every cell that the scans passed
    uint32_t count;
    Jump jumps[];
} Fan;

typedef struct {
    Cell cell;
    uint32_t fans[ALL_MOVES]; // by arrival: how far before `end` it lies, or 0 until it is scanned
    uint32_t next_in_slot;
} Point;

// Once it is whole, searches write only to `draft`, so they can share the rest.
typedef struct JumpMap {
    Lines lines;
    Meter *meter;
    Fan *draft; // has room for the largest

    // One store of fixed size, with points at its low end and fans at its high end. There is no
    // point 0: that number stands for the start of a search.
    Point *points;
    char *end;
    uint32_t point_count;
    uint32_t fan_bytes;
    bool cramped; // the arena had no room for the size that the grid calls for

    uint32_t *slots;      // finds a point by its cell
    uint64_t *slots_used; // a bit for each, so that they need not be cleared
    uint32_t slot_mask;
} JumpMap;

// Sets `layouts.jump_map`: to a view of `layouts.whole_jump_map` if there is one, else empty.
Status jump_map_open(Searcher *searcher);

// Empties the store.
void jump_map_forget(JumpMap *map);

// Adds the point if it is new. Returns 0 if there is no room for it.
uint32_t jump_map_point_at(JumpMap *map, Cell cell);

// Saves the draft as the fan after a jump. Returns false if there is no room for it.
bool jump_map_save_draft(JumpMap *map, Jump jump);

// Moves a map that will learn no more to the least room. It must be the last thing kept.
const JumpMap *jump_map_shrink(JumpMap map, Arena *arena);

static inline size_t jump_map_room(const JumpMap *map)
{
    return (size_t)(map->end - map->fan_bytes - (char *)(map->points + map->point_count));
}
