// /walls: the walls worth breaking on one route, and the cells that it cannot do without.
#include "questions/walls.h"

#include "codec/jobs/jobs.h"
#include "codec/write/answer.h"
#include "codec/write/json_values.h"

static void write_shortcuts(Writer *writer, const Shortcuts *shortcuts, Coords coords)
{
    write_whole(writer, ",\"shortcut_count\":", (int64_t)shortcuts->count);
    write_text(writer, ",\"shortcuts\":[");
    for (size_t i = 0; i < shortcuts->listed && writer_ok(writer); i++) {
        write_cell(writer, i ? ",{\"cell\":" : "{\"cell\":", shortcuts->best[i].cell, coords);
        write_text(writer, ",\"cost\":");
        writer->at = put_cost(writer_room(writer), shortcuts->best[i].cost);
        write_text(writer, "}");
    }
    write_text(writer, "]");
}

bool answer_walls(JobRun *run)
{
    Writer *writer = run->writer;
    Coords coords = run->request.coords;
    Resolver resolver;
    Query query;
    if (!job_resolve(run, &resolver, &query))
        return false;
    Searcher searcher = course_searcher(&resolver.course, run->arena, run->meter);
    const Cell *start = query.sources.cells, *goal = first_cell(query.goals);
    Walls walls = {0};
    if (goal && !job_solved(run, walls_find(&searcher, *start, *goal, run->request.limit, &walls)))
        return false;

    write_size(writer, &resolver.course.grid);
    write_cell(writer, ",\"start\":", *start, coords);
    write_cell_or_null(writer, ",\"goal\":", goal, coords);
    write_text(writer, walls.route.found ? ",\"reachable\":true" : ",\"reachable\":false");
    write_text(writer, ",\"cost\":");
    writer->at = put_cost(writer_room(writer), route_cost(&walls.route));
    write_shortcuts(writer, &walls.shortcuts, coords);
    write_cells(writer, ",\"chokepoints\":", walls.chokepoints, coords);
    write_text(writer, "}");
    return true;
}
