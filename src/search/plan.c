// The table of solvers, with every threshold that chooses among them.
//
// A row is tried if it supports all that the task needs and suits it. It answers, or gives up by
// counted work and leaves the task to the next. Only the first condition matters to the answer; the
// thresholds matter to the time, and come from `make bench`.
#include "search/plan.h"

#include <math.h>

#include "grid/box.h"
#include "grid/edits.h"
#include "search/core/moves.h"
#include "search/core/paths.h"
#include "search/solvers/bfs/winding.h"
#include "search/solvers/hadlock/detours.h"
#include "search/solvers/solvers.h"

// What a row goes by.
typedef struct {
    const Grid *grid;
    Movement movement;
    const Task *task;
    Features needs;
    size_t cells, step_classes;
    SolverSet tried;
} Case;

typedef struct {
    const char *name;
    Status (*solve)(Attempt *attempt);
    Features supports;
    bool (*suits)(const Case *c, Effort *effort); // NULL if it always does
} Row;

enum {
    ONE_ROUTE = CHEAPEST | TRADEOFF | BREAKS,
    ANY_GOALS = ONE_ROUTE | EACH_GOAL | FIELD | NEAREST_GOAL | SEVERAL_GOALS,
    NO_EDITS = EVERYTHING & ~EDITS,

    // Beyond these, a worker's default memory has no room for...
    MAX_SCAN_MEMORY = 96 << 20,      // ...two scans
    MAX_CELLS_WITH_EXTRAS = 1 << 23, // ...the corridors' long trail, or a cost for every node
    MAX_FOOTSTEPS = 1 << 24,         // ...the trail of every label
};

static bool is_plain(const Case *c)
{
    return !(c->needs & MOVEMENT);
}

// Where labels are cheap, and the distance to the goals is a good bound.
static bool is_even(const Case *c)
{
    return !(c->needs & MOVEMENT & ~(Features)DIAGONALS);
}

static uint64_t across(const Case *c)
{
    return (uint64_t)c->grid->rows + (uint64_t)c->grid->cols;
}

// Goes on while it heads for the goal, and at first for as long as another solver would take to
// lay the grid out.
static Effort astar_dash(const Case *c)
{
    return (Effort){.patience = 32 + (uint32_t)(c->cells / 2048), .rate = 8};
}

// The others need the edits applied, or memory in step with a grid this large.
static bool nearby_suits(const Case *c, Effort *effort)
{
    *effort = astar_dash(c);
    effort->limit = effort->patience;
    if (!c->task->goals.count || (!(c->needs & EDITS) && c->cells <= 2 << 20))
        return false;
    Box goals = box_around(c->task->goals);
    Cell source = c->task->sources.cells[0];
    return rows_to_box(goals, source) + cols_to_box(goals, source) <= 64;
}

static bool has_edits(const Case *c, Effort *effort)
{
    (void)effort;
    return c->needs & EDITS;
}

// Long enough to search a small room, once more for each break.
static bool probe_suits(const Case *c, Effort *effort)
{
    effort->limit = 96 + 32 * MIN(c->task->max_breaks, 15U);
    return true;
}

// A flood costs as much as several cells of BFS, so after a while it must find several.
static bool tiles_for(const Case *c, uint64_t floods, Effort *effort)
{
    Effort probe;
    probe_suits(c, &probe);
    *effort = (Effort){.limit = floods, .patience = 1024, .rate = 3};
    return floods > probe.limit || c->task->goals.count > 1;
}

static bool scan_fits(const Case *c)
{
    return c->task->max_breaks < 32 && scan_memory(c->grid, c->task) <= MAX_SCAN_MEMORY;
}

// Floods enough to cross the grid twice, and to take about as long as one pass of a scan.
static bool dash_suits(const Case *c, Effort *effort)
{
    return c->task->goals.count <= 8 && scan_fits(c) &&
           tiles_for(c, 1 + across(c) / 4 + c->cells / 1024, effort);
}

// Flooding a patch costs as much as several cells of BFS. For the first passes that hardly matters,
// since they leave out most of what BFS would visit. After those it must find several.
static bool scan_suits(const Case *c, Effort *effort)
{
    *effort = (Effort){.limit = 8, .patience = 128, .rate = 7};
    return scan_fits(c) && !(c->tried >> SOLVER_SCAN_BOTH_ENDS & 1);
}

// With more breaks or a wider margin, each scan would have to go much further than halfway.
static bool both_ends_suit(const Case *c, Effort *effort)
{
    Ends ends = {c->task->sources.cells[0], c->task->goals.cells[0]};
    return scan_suits(c, effort) && c->task->max_breaks <= 3 && margin_around(c->grid, ends) <= 12;
}

static bool budget_exceeds(const Case *c, uint64_t breaks)
{
    return !task_needs_one_label(c->task) && c->task->max_breaks > breaks;
}

// Above these budgets, finding a toll takes less time than it saves.
static bool lagrangian_suits(const Case *c, Effort *effort)
{
    // The bound may leave too many labels, and then BFS is the faster.
    effort->limit = is_plain(c) ? 2 * c->cells : 0;
    effort->patience = is_plain(c) ? 8 : 5;
    if (c->cells > MAX_CELLS_WITH_EXTRAS)
        return false;
    if (is_even(c))
        return budget_exceeds(c, 20);
    uint64_t breaks = c->needs & TURN_COST                                   ? 4
                      : c->needs & MOVEMENT & ~(Features)(COSTS | STRENGTHS) ? 6
                                                                             : 10;
    return budget_exceeds(c, c->task->path ? MIN(MAX_FOOTSTEPS / c->cells - 1, breaks) : breaks);
}

// For about as long as the solvers after it would take.
static bool tiles_suit(const Case *c, Effort *effort)
{
    bool has_toll = c->task->kind == TASK_CHEAPEST && lagrangian_suits(c, effort);
    return tiles_for(c, has_toll ? c->cells / 2 : 2 * c->cells, effort);
}

static bool corridors_suit(const Case *c, Effort *effort)
{
    (void)effort;
    return c->task->max_breaks <= 4 && (!c->task->path || c->cells <= MAX_CELLS_WITH_EXTRAS) &&
           grid_is_winding(c->grid);
}

// Where the tiles have failed, so would this.
static bool astar_dash_suits(const Case *c, Effort *effort)
{
    *effort = astar_dash(c);
    return c->task->goals.count && !(c->tried >> SOLVER_TILE_PROBE & 1);
}

static bool bracket_suits(const Case *c, Effort *effort)
{
    (void)effort;
    return budget_exceeds(c, 12) && !(c->tried >> SOLVER_LAGRANGIAN & 1);
}

// Until it has taken in so much that the whole grid is the better bet.
static bool band_suits(const Case *c, Effort *effort)
{
    uint64_t layers = task_needs_one_label(c->task) ? 1 : MIN(c->task->max_breaks, 16U) + 1;
    effort->limit = 1 + c->cells * layers / 4;
    return !is_plain(c) && !(c->needs & (COSTS | THIN_WALLS)) && c->cells >= 4096;
}

// It looks at every goal after each layer.
static bool filter_suits(const Case *c, Effort *effort)
{
    (void)effort;
    return c->cells >= 4096 && c->task->goals.count <= 64;
}

// Until most of its time goes in empty buckets.
static bool dial_suits(const Case *c, Effort *effort)
{
    effort->patience = (uint32_t)c->cells;
    effort->rate = 32;
    return true;
}

// Where all steps into a cell cost the same, the queues make fewer labels and are as fast. A field
// with a limit may be small, and not worth clearing a cost for every node.
static bool dinitz_suits(const Case *c, Effort *effort)
{
    const Task *task = c->task;
    return c->needs & (DIAGONALS | TURN_COST | LINKS) &&
           c->cells << heading_bits_for(c->movement, task) <= MAX_CELLS_WITH_EXTRAS &&
           (task->kind != TASK_FIELD || isinf(task->max_cost)) && dial_suits(c, effort);
}

// With more queues, their tournament is no faster than a heap.
static bool queues_suit(const Case *c, Effort *effort)
{
    (void)effort;
    return c->step_classes <= 1 << 18;
}

static Status apply_edits(Attempt *attempt);

static const Row ROWS[SOLVER_COUNT] = {
    [SOLVER_ASTAR_NEARBY] = {"A* nearby", astar_search, EVERYTHING, nearby_suits},
    [SOLVER_APPLY_EDITS] = {"applying edits", apply_edits, EVERYTHING, has_edits},
    [SOLVER_TILE_PROBE] = {"Hadlock on tiles, probe", tile_probe, ONE_ROUTE, probe_suits},
    [SOLVER_TILE_DASH] = {"Hadlock on tiles, dash", tile_search, ONE_ROUTE | NEAREST_GOAL,
                          dash_suits},
    [SOLVER_SCAN_BOTH_ENDS] = {"Hadlock by scans, both ends", scan_from_both_ends,
                               CHEAPEST | BREAKS, both_ends_suit},
    [SOLVER_SCAN] = {"Hadlock by scans", scan_search, ONE_ROUTE, scan_suits},
    [SOLVER_TILES] = {"Hadlock on tiles", tile_search, ONE_ROUTE, tiles_suit},
    [SOLVER_FLOOD_FILL] = {"flood fill", flood_fill, REACH | BREAKS, NULL},
    [SOLVER_CORRIDORS] = {"corridor BFS", corridor_search, ONE_ROUTE, corridors_suit},
    [SOLVER_JUMP_POINTS] = {"jump points", jump_point_search, CHEAPEST | DIAGONALS, NULL},
    [SOLVER_ASTAR_DASH] = {"A* dash", astar_search, EVERYTHING, astar_dash_suits},
    [SOLVER_LAGRANGIAN] = {"Lagrangian bound", lagrangian_search,
                           CHEAPEST | BREAKS | NEAREST_GOAL | MOVEMENT, lagrangian_suits},
    [SOLVER_BRACKET] = {"bracketing the budget", bracket_budget,
                        NO_EDITS & ~(FEWEST_BREAKS | REACH | TOLL | BOUND), bracket_suits},
    [SOLVER_BAND] = {"widening band", band_search, CHEAPEST | BREAKS | NEAREST_GOAL | MOVEMENT,
                     band_suits},
    [SOLVER_BFS] = {"BFS", breadth_first_search, ANY_GOALS | BACKWARD, NULL},
    [SOLVER_LAYER_FILTER] = {"layers of breaks", layer_filter,
                             FEWEST_BREAKS | BREAKS | SEVERAL_GOALS | COSTS | TURN_COST,
                             filter_suits},
    [SOLVER_TWO_QUEUES] = {"two queues", two_queue_search, ANY_GOALS | BACKWARD | DIAGONALS | BOUND,
                           NULL},
    [SOLVER_DIAL] = {"Dial's buckets", dial_search,
                     ANY_GOALS | SEVERAL_PATHS | BACKWARD | TOLL | BOUND | COSTS | STRENGTHS,
                     dial_suits},
    [SOLVER_DINITZ] = {"Dinitz's buckets", dinitz_search,
                       (ANY_GOALS | SEVERAL_PATHS | BACKWARD | MOVEMENT) &
                           ~(TRADEOFF | BREAKS | THIN_WALLS),
                       dinitz_suits},
    [SOLVER_QUEUES] = {"a queue for each weight", queue_search, NO_EDITS, queues_suit},
    [SOLVER_ASTAR] = {"A*", astar_search, EVERYTHING, NULL},
};

const char *solver_name(Solver solver)
{
    return ROWS[solver].name;
}

Features solver_supports(Solver solver)
{
    return ROWS[solver].supports;
}

static Status open_solution(Arena *arena, const Case *c, Solution *solution)
{
    size_t capacity = c->task->kind == TASK_EACH_GOAL ? c->task->goals.count : 1;
    Route *routes;
    if (c->task->kind == TASK_TRADEOFF) {
        capacity = MIN(c->task->max_breaks, 16 * c->cells) + 1;
        routes = arena_scratch_up_to(arena, &capacity, sizeof(Route), 5);
    } else {
        routes = ARENA_SCRATCH(arena, Route, capacity);
    }
    *solution = (Solution){
        .routes = routes, .capacity = capacity, .nearest = UINT64_MAX, .least_excess = WIDE_MAX};
    return routes ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}

// Drops the scratch that the solver needed only on its way. Routes may have come from a delegate.
static void tidy_up(const Attempt *attempt, Solution opened)
{
    const Task *task = attempt->task;
    Solution *solution = attempt->solution;
    if (task->kind == TASK_FIELD || task->kind == TASK_REACH ||
        (task->kind == TASK_EACH_GOAL && task->path) || solution->count > opened.capacity)
        return;
    solution->routes = memmove(opened.routes, solution->routes, solution->count * sizeof(Route));
    if (solution->count && task->path)
        path_keep_only(attempt->searcher->arena, attempt->scratch_mark, solution->routes);
    else
        arena_drop_scratch(attempt->searcher->arena, attempt->scratch_mark);
}

static Status delegate(const Attempt *attempt, const Task *task, uint64_t limit,
                       Solution *solution);

static Status solve_from(Searcher *searcher, Task task, size_t first_row, uint64_t limit,
                         Solution *solution)
{
    Case c = {.grid = searcher->grid, .movement = searcher->movement, .task = &task};
    c.cells = grid_cells(searcher->grid);
    c.step_classes = step_classes(searcher);
    Solution opened;
    TRY(task_simplify(searcher, &task, &c.needs));
    TRY(open_solution(searcher->arena, &c, &opened));
    Attempt attempt = {.searcher = searcher,
                       .task = &task,
                       .solution = solution,
                       .scratch_mark = searcher->arena->scratch,
                       .delegate = delegate};
    for (attempt.row = first_row; attempt.row < SOLVER_COUNT; attempt.row++) {
        const Row *row = &ROWS[attempt.row];
        SolverSet bit = 1U << attempt.row;
        attempt.effort = (Effort){.limit = limit};
        if (c.needs & ~row->supports || searcher->switched_off & bit ||
            (row->suits && !(searcher->forced & bit) && !row->suits(&c, &attempt.effort)))
            continue;
        *solution = opened;
        Status status = row->solve(&attempt);
        if (status == STATUS_OK) {
            searcher->answered |= bit;
            tidy_up(&attempt, opened);
        }
        if (status != STATUS_GAVE_UP || (limit && solution->labels))
            return status;
        arena_drop_scratch(searcher->arena, attempt.scratch_mark);
        c.tried |= bit;
    }
    return STATUS_GAVE_UP; // only if the last row is switched off
}

static Status delegate(const Attempt *attempt, const Task *task, uint64_t limit, Solution *solution)
{
    return solve_from(attempt->searcher, *task, attempt->row + 1, limit, solution);
}

Status plan_solve(Searcher *searcher, const Task *task, Solution *solution)
{
    return solve_from(searcher, *task, 0, 0, solution);
}

static Status apply_edits(Attempt *attempt)
{
    Searcher *searcher = attempt->searcher;
    if (!searcher->layouts.flat) {
        Grid *grid = ARENA_KEEP(searcher->arena, Grid, 1);
        Searcher *flat = ARENA_KEEP(searcher->arena, Searcher, 1);
        if (!grid || !flat)
            return STATUS_OUT_OF_MEMORY;
        TRY(grid_flatten(searcher->grid, searcher->arena, searcher->meter, grid));
        *flat = searcher_make(grid, searcher->movement, searcher->arena, searcher->meter);
        searcher->layouts.flat = flat;
    }
    return solve_from(searcher->layouts.flat, *attempt->task, attempt->row + 1, 0,
                      attempt->solution);
}

Status plan_prepare(Searcher *searcher, size_t spare)
{
    Features needs;
    Moves moves;
    TRY(task_simplify(searcher, &(Task){0}, &needs));
    TRY(moves_open(&moves, searcher, &(Task){.backward = false}));
    TRY(moves_open(&moves, searcher, &(Task){.backward = true}));
    // A request may bring diagonals of its own.
    return needs & ~(Features)(CHEAPEST | DIAGONALS) ? STATUS_OK
                                                     : jump_points_prepare(searcher, spare);
}
