#include "support/oracle.h"

#include <stdlib.h>

#include "base/util.h"
#include "support/test_grid.h"

// The cheapest way to one cell with one exact number of breaks.
typedef struct {
    ExactCost cost;
    uint32_t fewest_steps;
    uint32_t most_steps;
    bool reached;
} State;

typedef struct {
    ExactCost cost;
    Cell cell;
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
    return table->movement.diagonal == DIAGONAL_NEVER && !table->grid->ground_of;
}

static void swap(Visit *a, Visit *b)
{
    Visit held = *a;
    *a = *b;
    *b = held;
}

static void push(Table *table, Visit visit)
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

static State *state_of(const Table *table, Cell cell, uint64_t breaks)
{
    return &table->states[breaks * grid_cells(table->grid) + grid_index(table->grid, cell)];
}

static void offer(Table *table, Cell cell, uint64_t breaks, State offered)
{
    State *known = state_of(table, cell, breaks);
    if (!known->reached || offered.cost < known->cost) {
        *known = offered;
        push(table, (Visit){offered.cost, cell, breaks});
    } else if (offered.cost == known->cost) {
        known->fewest_steps = MIN(known->fewest_steps, offered.fewest_steps);
        known->most_steps = MAX(known->most_steps, offered.most_steps);
    }
}

static void try_move(Table *table, Visit from, Move move)
{
    if (!move_is_allowed(table->grid, table->movement, from.cell, move))
        return;
    Cell to = cell_after(from.cell, move);
    uint64_t breaks = from.breaks;
    if (!table->walls_are_free)
        breaks += grid_ground(table->grid, to).strength;
    State state = *state_of(table, from.cell, from.breaks);
    state.cost += cost_of_move(table->grid, table->movement, from.cell, move);
    state.fewest_steps++;
    state.most_steps++;
    if (breaks <= table->max_breaks)
        offer(table, to, breaks, state);
}

static Table filled(Table table, CellList sources)
{
    table.states = test_calloc((table.max_breaks + 1) * grid_cells(table.grid), sizeof(State));
    for (size_t i = 0; i < sources.count; i++)
        offer(&table, sources.cells[i], 0, (State){.reached = true});
    int moves = table.movement.diagonal == DIAGONAL_NEVER ? STRAIGHT_MOVES : ALL_MOVES;
    while (table.first < table.end) {
        Visit visit = pop(&table);
        if (visit.cost == state_of(&table, visit.cell, visit.breaks)->cost)
            for (int move = 0; move < moves; move++)
                try_move(&table, visit, (Move)move);
    }
    free(table.visits);
    table.visits = NULL;
    return table;
}

static OracleRoute route_to(const Table *table, Cell cell, uint64_t breaks)
{
    State state = *state_of(table, cell, breaks);
    return (OracleRoute){state.reached,   cell, breaks, state.cost, state.fewest_steps,
                         state.most_steps};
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
        return filled(empty, query->sources);
    Table ideal =
        filled((Table){.grid = grid, .movement = movement, .walls_are_free = true}, query->sources);
    for (uint64_t enough = 8;; enough *= 2) {
        empty.max_breaks = MIN(enough, query->max_breaks);
        Table table = filled(empty, query->sources);
        if (table.max_breaks == query->max_breaks || same_costs(&table, &ideal)) {
            free(ideal.states);
            return table;
        }
        free(table.states);
    }
}

// Manhattan, or with diagonals the square of the straight line.
static int64_t gap_to_goals(Movement movement, Cell cell, CellList goals)
{
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < goals.count; i++) {
        int64_t rows = abs(cell.row - goals.cells[i].row);
        int64_t cols = abs(cell.col - goals.cells[i].col);
        int64_t gap = movement.diagonal == DIAGONAL_NEVER ? rows + cols : rows * rows + cols * cols;
        least = MIN(least, gap);
    }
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

static double *find_field(const Table *table, double max_cost)
{
    double *field = test_calloc(grid_cells(table->grid), sizeof *field);
    for (Cell cell = {0, 0}; cell.row < table->grid->rows; cell.row++)
        for (cell.col = 0; cell.col < table->grid->cols; cell.col++) {
            OracleRoute route = best_route_to(table, cell, MINIMIZE_DISTANCE);
            double cost = exact_cost_value(route.cost);
            // A cost equal to the limit is within it, however the two were rounded to doubles.
            bool within = route.found && cost <= max_cost * (1 + 1e-14);
            field[grid_index(table->grid, cell)] = within ? cost : -1;
        }
    return field;
}

OracleAnswer oracle_answer(const Grid *grid, Movement movement, const Query *query)
{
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
