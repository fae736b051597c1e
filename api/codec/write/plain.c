// One number and a newline, as a judge expects.
#include "codec/number.h"
#include "codec/write/answer.h"

void write_plain(Writer *writer, const Answer *answer)
{
    const Route *route = &answer->result->route;
    char *at = writer_room(writer);
    if (answer->query->objective == MINIMIZE_BREAKS)
        at = put_whole(at, route->found ? (int64_t)route->breaks : -1);
    else if (answer->course->terrain)
        at = put_cost(at, route_cost(route));
    else
        at = put_whole(at, route_distance(route));
    *at++ = '\n';
    writer->at = at;
}
