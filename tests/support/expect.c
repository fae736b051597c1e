#include "support/expect.h"

#include <inttypes.h>
#include <stdarg.h>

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

const char *path_fault(const Grid *grid, Movement movement, Cell start, const Route *route)
{
    if (!route->cells || !cell_equal(route->cells[0], start))
        return "the path is missing, or starts elsewhere";
    Cell cell = start;
    ExactCost cost = 0;
    uint64_t breaks = 0;
    for (uint32_t i = 0; i < route->steps; i++) {
        Move move = MOVE_RIGHT;
        while (move < MOVE_UP_RIGHT && !cell_equal(cell_after(cell, move), route->cells[i + 1]))
            move++;
        if (!cell_equal(cell_after(cell, move), route->cells[i + 1]) ||
            !move_is_allowed(grid, movement, cell, move))
            return "the path makes a move that is not allowed";
        cost += cost_of_move(grid, movement, cell, move);
        cell = cell_after(cell, move);
        breaks += grid_ground(grid, cell).strength;
    }
    if (!cell_equal(cell, route->end))
        return "the path ends elsewhere";
    if (breaks != route->breaks)
        return "the path uses another number of breaks";
    return same_cost(route->cost, exact_cost_value(cost)) ? NULL : "the path has another cost";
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
        found = path_fault(grid, movement, query->sources.cells[0], walked);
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

static void print_case(const Grid *grid, Movement movement, const Query *query)
{
    fprintf(stderr, "\n%d rows, %d columns, diagonal rule %d at cost %.10g\n", grid->rows,
            grid->cols, movement.diagonal, movement.diagonal_cost);
    if (grid_cells(grid) <= LARGEST_GRID_PRINTED)
        test_grid_print(grid, stderr);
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
