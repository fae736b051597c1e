#include "support/expect.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>

#include "support/oracle.h"
#include "support/test.h"
#include "support/test_grid.h"

enum { LARGEST_GRID_PRINTED = 20000 };

PRINTF_LIKE(1, 2) static const char *fault(const char *format, ...)
{
    static _Thread_local char text[400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return text;
}

// Allows only for the last digits of a double.
static bool same_cost(double a, double b)
{
    return fabs(a - b) <= 1e-14 * fabs(b);
}

// Of several links between the same two cells, the cheapest.
static bool find_step(const Grid *grid, Movement movement, Pose from, Cell to, bool by_link,
                      Step *best)
{
    Step *steps = steps_new(movement);
    size_t count = steps_from(grid, &movement, from, steps);
    bool found = false;
    for (const Step *step = steps; step < steps + count; step++)
        if (cell_equal(step->to.cell, to) && step->by_link == by_link &&
            (!found || step->cost < best->cost)) {
            *best = *step;
            found = true;
        }
    free(steps);
    return found;
}

const char *walk_path(const Grid *grid, Movement movement, Pose pose, const Route *route,
                      Walk *walk)
{
    *walk = (Walk){0};
    if (!route->cells || !cell_equal(route->cells[0], pose.cell))
        return "the path is missing, or starts elsewhere";
    for (uint32_t i = 0; i < route->steps; i++) {
        Step step = {0};
        if (!find_step(grid, movement, pose, route->cells[i + 1],
                       route->by_link && route->by_link[i], &step))
            return "the path makes a move that is not allowed";
        walk->cost += step.cost;
        walk->breaks += step.breaks;
        walk->turns += pose.heading != NO_HEADING && step.to.heading != pose.heading;
        pose = step.to;
    }
    return cell_equal(pose.cell, route->end) ? NULL : "the path ends elsewhere";
}

static const char *walk_fault(const Grid *grid, Movement movement, Pose start, const Route *route)
{
    Walk walk;
    const char *found = walk_path(grid, movement, start, route, &walk);
    if (found)
        return found;
    if (walk.breaks != route->breaks)
        return "the path uses another number of breaks";
    return same_cost(route->cost, exact_cost_value(walk.cost)) ? NULL : "the path has another cost";
}

const char *path_fault(const Grid *grid, Movement movement, Cell start, const Route *route)
{
    return walk_fault(grid, movement, (Pose){start, NO_HEADING}, route);
}

static bool routes_agree(Route got, OracleRoute right)
{
    if (!got.found || !right.found)
        return got.found == right.found;
    return cell_equal(got.end, right.end) && got.breaks == right.breaks &&
           same_cost(got.cost, exact_cost_value(right.cost)) && got.steps >= right.fewest_steps &&
           got.steps <= right.most_steps;
}

static const char *route_fault(const char *name, Route got, OracleRoute right)
{
    if (routes_agree(got, right))
        return NULL;
    return fault("%s: found %d, end %d,%d, cost %.15g, breaks %" PRIu64 ", steps %u; should be "
                 "found %d, end %d,%d, cost %.15g, breaks %" PRIu64 ", steps %u to %u",
                 name, got.found, got.end.row, got.end.col, got.cost, got.breaks, got.steps,
                 right.found, right.end.row, right.end.col, exact_cost_value(right.cost),
                 right.breaks, right.fewest_steps, right.most_steps);
}

static const char *tradeoff_fault(const Result *result, const OracleAnswer *right)
{
    if (result->tradeoff_count != right->tradeoff_count)
        return fault("tradeoff: %zu entries; should be %zu", result->tradeoff_count,
                     right->tradeoff_count);
    const char *found = NULL;
    for (size_t i = 0; !found && i < right->tradeoff_count; i++)
        found = route_fault("tradeoff", result->tradeoff[i], right->tradeoff[i]);
    return found;
}

static const char *field_fault(const Grid *grid, Field field, const double *right)
{
    if (!field.steps == !field.costs)
        return "field: exactly one of steps and costs should be set";
    for (Cell cell = {0, 0}; cell.row < grid->rows; cell.row++)
        for (cell.col = 0; cell.col < grid->cols; cell.col++) {
            size_t at = (size_t)cell.row * field.stride + (size_t)cell.col;
            double got = field.steps ? field.steps[at] : field.costs[at];
            if (!same_cost(got, right[grid_index(grid, cell)]))
                return fault("field at %d,%d: %.15g; should be %.15g", cell.row, cell.col, got,
                             right[grid_index(grid, cell)]);
        }
    return NULL;
}

const char *answer_fault(const Grid *grid, Movement movement, const Query *query,
                         const Result *result)
{
    OracleAnswer right = oracle_answer(grid, movement, query);
    const Route *walked = result->route.found ? &result->route : &result->closest;
    const char *found = route_fault("route", result->route, right.route);
    if (!found)
        found = route_fault("closest", result->closest, right.closest);
    if (!found)
        found = tradeoff_fault(result, &right);
    if (!found && query->field)
        found = field_fault(grid, result->field, right.field);
    if (!found && query->path && walked->found)
        found = walk_fault(grid, movement, start_pose(movement, query, query->sources.cells[0]),
                           walked);
    oracle_answer_free(&right);
    return found;
}

static void print_cells(const char *name, CellList list)
{
    fprintf(stderr, "%s:", name);
    for (size_t i = 0; i < list.count; i++)
        fprintf(stderr, " %d,%d", list.cells[i].row, list.cells[i].col);
    fputc('\n', stderr);
}

static void print_movement(Movement movement, const Query *query)
{
    fprintf(stderr, "diagonal rule %d at cost %.10g, hex %d, turn cost %.9f, facing move %d\n",
            movement.diagonal, movement.diagonal_cost, movement.hex,
            (double)movement.turn_cost / COST_ONE, query->has_facing ? (int)query->facing : -1);
    for (size_t i = 0; i < movement.links.count; i++) {
        Link link = movement.links.links[i];
        fprintf(stderr, "link from %d,%d to %d,%d at cost %.9f\n", link.from.row, link.from.col,
                link.to.row, link.to.col, (double)link.cost / COST_ONE);
    }
}

static void print_case(const Grid *grid, Movement movement, const Query *query)
{
    fprintf(stderr, "\n%d rows, %d columns\n", grid->rows, grid->cols);
    if (grid_cells(grid) <= LARGEST_GRID_PRINTED)
        test_grid_print(grid, stderr);
    print_movement(movement, query);
    print_cells("sources", query->sources);
    print_cells("goals", query->goals);
    fprintf(stderr,
            "max_breaks %" PRIu64 ", minimize %s, path %d, tradeoff %d, closest %d, field %d, "
            "max_cost %g\n",
            query->max_breaks, query->objective == MINIMIZE_BREAKS ? "breaks" : "distance",
            query->path, query->tradeoff, query->closest, query->field, query->max_cost);
}

void expect_right_answer(const Grid *grid, Movement movement, const Query *query,
                         const Result *result)
{
    const char *found = answer_fault(grid, movement, query, result);
    if (!found)
        return;
    print_case(grid, movement, query);
    ck_abort_msg("%s", found);
}
