// Where a path turns. On hexagons that goes by true direction, and not by rows and columns.
#pragma once

#include "search/core/query.h"

// Whether the route goes from its cell number `step` to the next by a link.
static inline bool path_takes_link(const Route *route, uint32_t step)
{
    return route->by_link && route->by_link[step];
}

// The direction of a step that is no link. On hexagons it is a move in axial coordinates.
static inline Move path_direction(const Route *route, Hex hex, uint32_t step)
{
    return move_between(hex_to_axial(hex, route->cells[step]),
                        hex_to_axial(hex, route->cells[step + 1]));
}

// Whether the route's cell number `step` is one of its ends, a turn, or an end of a link.
static inline bool path_has_corner(const Route *route, Hex hex, uint32_t step)
{
    return step == 0 || step == route->steps || path_takes_link(route, step - 1) ||
           path_takes_link(route, step) ||
           path_direction(route, hex, step - 1) != path_direction(route, hex, step);
}

// The changes of direction, from `facing` if that is not NULL. A link keeps the direction.
uint32_t path_turns(const Route *route, Hex hex, const Move *facing);
