#include "path/turns.h"

uint32_t path_turns(const Route *route, Hex hex, const Move *facing)
{
    uint32_t turns = 0;
    bool has_direction = facing != NULL;
    Move direction = facing ? *facing : MOVE_RIGHT;
    for (uint32_t step = 0; step < route->steps; step++) {
        if (path_takes_link(route, step))
            continue;
        Move next = path_direction(route, hex, step);
        turns += has_direction && next != direction;
        direction = next;
        has_direction = true;
    }
    return turns;
}
