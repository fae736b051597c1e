#include "support/oracle.h"

#include <stdlib.h>

#include "base/util.h"
#include "support/test_grid.h"

// The cheapest way to one pose with one exact number of breaks.
typedef struct {
    ExactCost cost;
    uint32_t fewest_steps;
    uint32_t most_steps;
    bool reached;
} State;

typedef struct {
    ExactCost cost;
    Pose pose;
    uint64_t breaks;
} Visit;

typedef struct {
    const Grid *grid;
    Movement movement;
    uint64_t max_breaks;
    bool walls_are_free;
    State *states;

    // First in, first out on plain grids; a binary heap by cost on terrain.
    Visit *visits;
    size_t first, end, capacity;
} Table;

static bool is_plain(const Table *table)
{
    const Movement *movement = &table->movement;
    return movement->diagonal == DIAGONAL_NEVER && !movement->turn_cost && !movement->links.count &&
           !table->grid->ground_of;
}

// The headings that a pose can have run from this to NO_HEADING.
static int first_heading(const Table *table)
{
    return table->movement.turn_cost ? 0 : NO_HEADING;
}

static void swap(Visit *a, Visit *b)
{
    Visit held = *a;
    *a = *b;
    *b = held;
}

static ALWAYS_INLINE void push(Table *table, Visit visit)
{
    if (table->end == table->capacity) {
        table->capacity = 2 * table->capacity + 64;
        Visit *grown = realloc(table->visits, table->capacity * sizeof visit);
        if (!grown)
            abort();
        table->visits = grown;
    }
    Visit *visits = table->visits;
    size_t at = table->end++;
    visits[at] = visit;
    for (; !is_plain(table) && at > 0 && visits[at].cost < visits[(at - 1) / 2].cost;
         at = (at - 1) / 2)
        swap(&visits[at], &visits[(at - 1) / 2]);
}

static Visit pop(Table *table)
{
    Visit *visits = table->visits;
    if (is_plain(table))
        return visits[table->first++];
    swap(&visits[0], &visits[--table->end]);
    for (size_t at = 0, child = 1; child < table->end; at = child, child = 2 * at + 1) {
        if (child + 1 < table->end && visits[child + 1].cost < visits[child].cost)
            child++;
        if (visits[at].cost <= visits[child].cost)
            break;
        swap(&visits[at], &visits[child]);
    }
    return visits[table->end];
}

static size_t poses_per_cell(const Table *table)
{
    return (size_t)(NO_HEADING + 1 - first_heading(table));
}

static State *state_of(const Table *table, Pose pose, uint64_t breaks)
{
    // A cell's states lie together, since they are visited at much the same time.
    size_t cell = grid_index(table->grid, pose.cell) * (table->max_breaks + 1) + breaks;
    return &table->states[cell * poses_per_cell(table) + (size_t)(NO_HEADING - pose.heading)];
}

// Returns whether the offer is cheaper than what was known.
static bool merge(State *known, State offered)
{
    if (!known->reached || offered.cost < known->cost) {
        *known = offered;
        return true;
    }
    if (offered.cost == known->cost) {
        known->fewest_steps = MIN(known->fewest_steps, offered.fewest_steps);
        known->most_steps = MAX(known->most_steps, offered.most_steps);
    }
    return false;
}

static ALWAYS_INLINE void offer(Table *table, Pose pose, uint64_t breaks, State offered)
{
    if (merge(state_of(table, pose, breaks), offered))
        push(table, (Visit){offered.cost, pose, breaks});
}

static void expand(Table *table, const Visit *from, Step *steps)
{
    const State *here = state_of(table, from->pose, from->breaks);
    size_t count = steps_from(table->grid, &table->movement, from->pose, steps);
    for (const Step *step = steps; step < steps + count; step++) {
        uint64_t breaks = from->breaks + (table->walls_are_free ? 0 : step->breaks);
        if (breaks <= table->max_breaks)
            offer(table, step->to, breaks,
                  (State){here->cost + step->cost, here->fewest_steps + 1, here->most_steps + 1,
                          true});
    }
}

static Table filled(Table table, const Query *query)
{
    size_t poses = grid_cells(table.grid) * poses_per_cell(&table);
    table.states = test_calloc((table.max_breaks + 1) * poses, sizeof(State));
    for (size_t i = 0; i < query->sources.count; i++)
        offer(&table, start_pose(table.movement, query, query->sources.cells[i]), 0,
              (State){.reached = true});
    Step *steps = steps_new(table.movement);
    while (table.first < table.end) {
        Visit visit = pop(&table);
        if (visit.cost == state_of(&table, visit.pose, visit.breaks)->cost)
            expand(&table, &visit, steps);
    }
    free(steps);
    free(table.visits);
    table.visits = NULL;
    return table;
}

static OracleRoute route_to(const Table *table, Cell cell, uint64_t breaks)
{
    State best = {0};
    for (Pose pose = {cell, first_heading(table)}; pose.heading <= NO_HEADING; pose.heading++)
        if (state_of(table, pose, breaks)->reached)
            merge(&best, *state_of(table, pose, breaks));
    return (OracleRoute){best.cost, breaks, cell, best.fewest_steps, best.most_steps, best.reached};
}

static bool is_better(OracleRoute a, OracleRoute b, Objective objective)
{
    if (!a.found || !b.found)
        return a.found;
    if (objective == MINIMIZE_BREAKS)
        return a.breaks != b.breaks ? a.breaks < b.breaks : a.cost < b.cost;
    return a.cost != b.cost ? a.cost < b.cost : a.breaks < b.breaks;
}

// Among equals, the first listed.
static OracleRoute best_route(const Table *table, CellList ends, uint64_t max_breaks,
                              Objective objective)
{
    OracleRoute best = {0};
    for (size_t i = 0; i < ends.count; i++)
        for (uint64_t breaks = 0; breaks <= max_breaks; breaks++)
            if (is_better(route_to(table, ends.cells[i], breaks), best, objective))
                best = route_to(table, ends.cells[i], breaks);
    return best;
}

static OracleRoute best_route_to(const Table *table, Cell cell, Objective objective)
{
    return best_route(table, (CellList){&cell, 1}, table->max_breaks, objective);
}

static bool same_costs(const Table *one, const Table *other)
{
    for (Cell cell = {0, 0}; cell.row < one->grid->rows; cell.row++)
        for (cell.col = 0; cell.col < one->grid->cols; cell.col++) {
            OracleRoute a = best_route_to(one, cell, MINIMIZE_DISTANCE);
            OracleRoute b = best_route_to(other, cell, MINIMIZE_DISTANCE);
            if (a.found != b.found || a.cost != b.cost)
                return false;
        }
    return true;
}

// A large budget gets only the layers that matter: once every cell is as cheap as it would be if
// walls were free, further breaks buy nothing.
static Table table_for(const Grid *grid, Movement movement, const Query *query)
{
    Table empty = {.grid = grid, .movement = movement, .max_breaks = query->max_breaks};
    if (query->max_breaks <= 8)
        return filled(empty, query);
    Table ideal =
        filled((Table){.grid = grid, .movement = movement, .walls_are_free = true}, query);
    for (uint64_t enough = 8;; enough *= 2) {
        empty.max_breaks = MIN(enough, query->max_breaks);
        Table table = filled(empty, query);
        if (table.max_breaks == query->max_breaks || same_costs(&table, &ideal)) {
            free(ideal.states);
            return table;
        }
        free(table.states);
    }
}

static int64_t gap_to_goals(Movement movement, Cell cell, CellList goals)
{
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < goals.count; i++)
        least = MIN(least, gap_between(movement, cell, goals.cells[i]));
    return least;
}

static OracleRoute closest_route(const Table *table, const Query *query)
{
    OracleRoute best = {0};
    int64_t least_gap = INT64_MAX;
    for (Cell cell = {0, 0}; cell.row < table->grid->rows; cell.row++)
        for (cell.col = 0; cell.col < table->grid->cols; cell.col++) {
            OracleRoute route = best_route_to(table, cell, query->objective);
            int64_t gap = gap_to_goals(table->movement, cell, query->goals);
            bool wins_tie = gap == least_gap && is_better(route, best, query->objective);
            if (route.found && (gap < least_gap || wins_tie)) {
                best = route;
                least_gap = gap;
            }
        }
    return best;
}

static void find_tradeoff(const Table *table, CellList goals, OracleAnswer *answer)
{
    answer->tradeoff = test_calloc(table->max_breaks + 1, sizeof(OracleRoute));
    for (uint64_t budget = 0; budget <= table->max_breaks; budget++) {
        OracleRoute route = best_route(table, goals, budget, MINIMIZE_DISTANCE);
        if (route.found && route.breaks == budget)
            answer->tradeoff[answer->tradeoff_count++] = route;
    }
}

static double field_entry(OracleRoute route, double max_cost)
{
    double cost = exact_cost_value(route.cost);
    // A cost equal to the limit is within it, however the two were rounded to doubles.
    return route.found && cost <= max_cost * (1 + 1e-14) ? cost : -1;
}

static double *find_field(const Table *table, double max_cost)
{
    double *field = test_calloc(grid_cells(table->grid), sizeof *field);
    for (size_t i = 0; i < grid_cells(table->grid); i++)
        field[i] = field_entry(best_route_to(table, grid_cell(table->grid, i), MINIMIZE_DISTANCE),
                               max_cost);
    return field;
}

// By a search from every cell in turn.
static double *find_field_to_goals(const Grid *grid, Movement movement, Query query)
{
    double *field = test_calloc(grid_cells(grid), sizeof *field);
    for (size_t i = 0; i < grid_cells(grid); i++) {
        Cell start = grid_cell(grid, i);
        query.sources = (CellList){&start, grid_kind(grid, start) == CELL_OPEN};
        Table table = table_for(grid, movement, &query);
        field[i] = field_entry(best_route(&table, query.goals, table.max_breaks, MINIMIZE_DISTANCE),
                               query.max_cost);
        free(table.states);
    }
    return field;
}

OracleAnswer oracle_answer(const Grid *grid, Movement movement, const Query *query)
{
    if (query->field && query->goals.count)
        return (OracleAnswer){.field = find_field_to_goals(grid, movement, *query)};
    Table table = table_for(grid, movement, query);
    OracleAnswer answer = {
        .route = best_route(&table, query->goals, table.max_breaks, query->objective)};
    if (query->closest && !answer.route.found)
        answer.closest = closest_route(&table, query);
    if (query->tradeoff)
        find_tradeoff(&table, query->goals, &answer);
    if (query->field)
        answer.field = find_field(&table, query->max_cost);
    free(table.states);
    return answer;
}

void oracle_answer_free(OracleAnswer *answer)
{
    free(answer->tradeoff);
    free(answer->field);
}
