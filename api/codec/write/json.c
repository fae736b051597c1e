// JSON answers, written directly: a cJSON tree of a long path costs a hundred times as much.
#include "codec/write/answer.h"
#include "codec/write/json_values.h"
#include "path/waypoints.h"

// What it takes to put a problem into words, in the meter's units.
enum { WORK_PER_PROBLEM = 500 };

static void write_cost(Writer *writer, const Answer *answer, const Route *route)
{
    if (!answer->course->terrain)
        return;
    write_text(writer, ",\"cost\":");
    writer->at = put_cost(writer_room(writer), route_cost(route));
}

static void write_path(Writer *writer, const Answer *answer, const Route *route)
{
    Coords coords = answer->request->coords;
    Hex hex = answer->course->movement.hex;
    bool every_cell = answer->question->path_format == PATH_CELLS;
    write_text(writer, ",\"path\":[");
    for (uint32_t step = 0; route->found && step <= route->steps && writer_ok(writer); step++) {
        if (step == 0)
            write_cell(writer, "", route->cells[0], coords);
        else if (every_cell || path_has_corner(route, hex, step))
            write_cell(writer, ",", route->cells[step], coords);
    }
    write_text(writer, "]");
}

static void write_moves(Writer *writer, const Answer *answer, const Route *route)
{
    static const char letters[] = {
        [MOVE_RIGHT] = 'R', [MOVE_LEFT] = 'L', [MOVE_DOWN] = 'D', [MOVE_UP] = 'U'};
    (void)answer;
    write_text(writer, ",\"moves\":\"");
    for (uint32_t step = 0; route->found && step < route->steps && writer_ok(writer); step++)
        write_char(writer, letters[path_direction(route, HEX_NONE, step)]);
    write_text(writer, "\"");
}

static void write_waypoints(Writer *writer, const Answer *answer, const Route *route)
{
    CellList waypoints = route->found ? answer->waypoints : (CellList){0};
    write_text(writer, ",\"length\":");
    writer->at = put_cost(writer_room(writer), route->found ? waypoints_length(waypoints) : -1);
    write_cells(writer, ",\"path\":", waypoints, answer->request->coords);
}

static void write_broken(Writer *writer, const Answer *answer, const Route *route)
{
    uint64_t listed = 0;
    write_text(writer, ",\"broken\":[");
    // Each wall uses at least one break, so there are no more walls than breaks.
    for (uint32_t step = 1; route->found && step <= route->steps && listed < route->breaks; step++)
        if (route_breaks_at(answer->grid, route, step))
            write_cell(writer, listed++ ? "," : "", route->cells[step], answer->request->coords);
    write_text(writer, "]");
}

static void write_route(Writer *writer, const Answer *answer, const Route *route)
{
    static void (*const path_writers[])(Writer *, const Answer *, const Route *) = {
        [PATH_CELLS] = write_path,
        [PATH_CORNERS] = write_path,
        [PATH_MOVES] = write_moves,
        [PATH_WAYPOINTS] = write_waypoints,
    };
    write_whole(writer, ",\"distance\":", route_distance(route));
    write_whole(writer, ",\"steps\":", route->found ? (int64_t)route->steps : -1);
    write_whole(writer, ",\"breaks\":", route->found ? (int64_t)route->breaks : 0);
    write_cost(writer, answer, route);
    if (route->found && answer->query->path)
        writer_spend(writer, route->steps);
    if (answer_counts_turns(answer))
        write_whole(writer, ",\"turns\":", answer_turns(answer, route));
    if (answer->question->path) {
        path_writers[answer->question->path_format](writer, answer, route);
        write_broken(writer, answer, route);
    }
}

static void write_tradeoff(Writer *writer, const Answer *answer)
{
    write_text(writer, ",\"tradeoff\":[");
    for (size_t i = 0; i < answer->result->tradeoff_count && writer_ok(writer); i++) {
        const Route *route = &answer->result->tradeoff[i];
        write_whole(writer, i ? ",{\"breaks\":" : "{\"breaks\":", (int64_t)route->breaks);
        write_whole(writer, ",\"distance\":", route_distance(route));
        write_cost(writer, answer, route);
        write_text(writer, "}");
    }
    write_text(writer, "]");
}

static void write_solution(Writer *writer, const Answer *answer)
{
    Coords coords = answer->request->coords;
    const Route *route = &answer->result->route;
    const Route *closest = answer_closest(answer);
    write_cell(writer, "\"start\":", answer->query->sources.cells[0], coords);
    write_cell_or_null(writer, ",\"goal\":", answer_goal(answer), coords);
    write_text(writer, route->found ? ",\"reachable\":true" : ",\"reachable\":false");
    write_route(writer, answer, route);
    if (answer->query->tradeoff)
        write_tradeoff(writer, answer);
    if (closest) {
        write_cell(writer, ",\"closest\":{\"cell\":", closest->end, coords);
        write_route(writer, answer, closest);
        write_text(writer, "}");
    }
}

void write_json_opening(Writer *writer, const Request *request, const Grid *grid)
{
    write_size(writer, grid);
    write_text(writer, request->batch ? ",\"results\":[" : ",");
}

void write_json(Writer *writer, const Answer *answer)
{
    if (answer->request->batch)
        write_text(writer, "{");
    write_solution(writer, answer);
    write_text(writer, "}");
}

void write_json_problem(Writer *writer, const Problem *problem)
{
    write_text(writer, "{\"error\":");
    writer_flush(writer);
    problem_write(problem, writer->out);
    writer_spend(writer, WORK_PER_PROBLEM);
    write_text(writer, "}");
}

void write_json_closing(Writer *writer, const Request *request)
{
    if (request->batch)
        write_text(writer, "]}");
}
