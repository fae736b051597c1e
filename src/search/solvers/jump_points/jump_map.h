// The jump points of a grid and the jumps between them, learned as searches need them.
//
// Of all shortest routes, take those that move diagonally as early as they can. They turn only at
// jump points, and from one to the next they go diagonally and then straight. What lies beyond a
// jump point does not depend on the goal, so it is scanned once for all the queries on a grid.
#pragma once

#include "search/core/box.h"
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
    uint32_t fans[ALL_MOVES]; // by arrival: an offset in the store, or 0 until it is scanned
    uint32_t next_in_slot;

    // These belong to the search that left the stamp.
    uint32_t stamp;
    uint32_t parent;
    uint64_t cost;
} Point;

typedef struct JumpMap {
    Lines lines;
    Meter *meter;
    uint32_t stamp;

    // One store of fixed size, with points at its low end and fans at its high end. Point 0 is the
    // start of the current search.
    Point *points;
    uint32_t point_count;
    uint32_t fans_begin;
    uint32_t size;
    bool cramped; // the arena had no room for the size that the grid calls for

    uint32_t *slots; // finds a point by its cell; never cleared
    uint32_t slot_mask;
} JumpMap;

Status jump_map_build(Searcher *searcher);

// Empties the store.
void jump_map_forget(JumpMap *map);

// Adds the point if it is new, for which there must be room.
uint32_t jump_map_point_at(JumpMap *map, Cell cell);

// For one more jump, its point and its fan.
static inline bool jump_map_has_room(const JumpMap *map)
{
    return (map->point_count + 1) * sizeof(Point) + sizeof(Jump) + sizeof(Fan) <= map->fans_begin;
}

static inline const Fan *jump_map_fan_at(const JumpMap *map, uint32_t offset)
{
    return (const Fan *)((const char *)map->points + offset);
}
