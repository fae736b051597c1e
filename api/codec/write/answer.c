#include "codec/write/answer.h"

#include "path/waypoints.h"

const OutputFormat output_formats[] = {
    [FORMAT_JSON] = {"application/json", write_json},
    [FORMAT_PLAIN] = {"text/plain; charset=utf-8", write_plain},
    [FORMAT_ASCII] = {"text/plain; charset=utf-8", write_ascii},
    [FORMAT_SVG] = {"image/svg+xml", write_svg},
    [FORMAT_PNG] = {PNG_CONTENT_TYPE, write_png},
};

Status answer_smooth(Answer *answer, Meter *meter)
{
    const Route *route = answer_route(answer);
    if (answer->question->path_format != PATH_WAYPOINTS || !answer->query->path || !route)
        return STATUS_OK;
    return path_waypoints(&answer->course->grid, (CellList){route->cells, route->steps + 1},
                          answer->arena, meter, &answer->waypoints);
}
