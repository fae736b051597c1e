// What each solver of the plan buys. Every trial is run as it is, and then without each solver that
// answered it. A solver is judged where it gains the most.

#include <math.h>
#include <stdio.h>

#include "../grids/families.h"
#include "../harness/lap.h"
#include "../harness/require.h"
#include "base/clock.h"
#include "search/plan.h"
#include "sections.h"

enum {
    SHORT_STEPS = 6, // down and across, within the patch that is kept clear
    // Without a solver, a trial is stopped after a second and this many times its usual time.
    PATIENCE = 3,
};

typedef struct {
    Family family;
    int32_t max_breaks;
    const char *asks; // may be NULL
    Movement movement;
    Query query; // but for its ends and limits
    bool is_short, has_edit;
} Trial;

#define EIGHT_MOVES \
    "diagonals", .movement = {.diagonal = DIAGONAL_BOTH_SIDES_OPEN, .diagonal_cost = M_SQRT2}

static const Trial trials[] = {
    {FAMILY_RANDOM_20, 1, .asks = NULL},
    {FAMILY_RANDOM_30, 1, .asks = NULL},
    {FAMILY_RANDOM_35, 1, .asks = NULL},
    {FAMILY_RANDOM_35, 10, .asks = NULL},
    {FAMILY_RANDOM_35, 100, .asks = NULL},
    {FAMILY_SEALED, 1, .asks = NULL},
    {FAMILY_MAZE, 1, .asks = NULL},
    {FAMILY_MAZE, 10, .asks = NULL},
    {FAMILY_MAZE, 1000, .asks = NULL},
    {FAMILY_SNAKE_ROWS, 1, .asks = NULL},
    {FAMILY_RANDOM_20, 1, "short", .is_short = true},
    {FAMILY_COSTS_20, 1, "short", .is_short = true},
    {FAMILY_COSTS_20, 1, "short, an edit", .is_short = true, .has_edit = true},
    {FAMILY_RANDOM_20, 1, "an edit", .has_edit = true},
    {FAMILY_SEALED, 1, "closest", .query.closest = true},
    {FAMILY_RANDOM_50, 100000, "fewest breaks", .query.objective = MINIMIZE_BREAKS},
    {FAMILY_RANDOM_20, 1, "a field", .query.field = true},
    {FAMILY_RANDOM_20, 100000, "a field", .query.field = true},
    {FAMILY_OPEN, 1, EIGHT_MOVES},
    {FAMILY_SEALED, 0, EIGHT_MOVES},
    {FAMILY_RANDOM_20, 1, EIGHT_MOVES},
    {FAMILY_MAZE, 10, EIGHT_MOVES},
    {FAMILY_RANDOM_20, 1, "hexagons", .movement.hex = HEX_ODD_R},
    {FAMILY_RANDOM_20, 0, "a turn cost", .movement.turn_cost = 2 * COST_ONE},
    {FAMILY_COSTS_20, 1, .asks = NULL},
    {FAMILY_COSTS_20, 0, EIGHT_MOVES},
    {FAMILY_COSTS_20, 1, EIGHT_MOVES},
    {FAMILY_COSTS_20, 50, .asks = NULL},
    {FAMILY_COSTS_20, 100000, "a field", .query.field = true},
    {FAMILY_COSTS_20, 100000, "fewest breaks", .query.objective = MINIMIZE_BREAKS},
};

static const Trial map_trials[] = {{.max_breaks = 1}, {.max_breaks = 0, EIGHT_MOVES}};

// Rows that are one solver under several efforts also go off together.
static const struct {
    const char *name;
    SolverSet rows;
} groups[] = {
    {"A* nearby and dash", 1U << SOLVER_ASTAR_NEARBY | 1U << SOLVER_ASTAR_DASH},
    {"Hadlock on tiles, all",
     1U << SOLVER_TILE_PROBE | 1U << SOLVER_TILE_DASH | 1U << SOLVER_TILES},
    {"Hadlock by scans, all", 1U << SOLVER_SCAN_BOTH_ENDS | 1U << SOLVER_SCAN},
};

// The last row takes whatever is left, so it stays on.
enum { SINGLE_ROWS = SOLVER_COUNT - 1, SWITCHES = SINGLE_ROWS + COUNT_OF(groups) };

typedef struct {
    char where[80];
    double with_ms, without_ms, gain;
    Status status; // of the run without
} Finding;

typedef struct {
    const Course *course;
    Engine *engine;
    uint64_t allowance_ns; // 0 for no limit
    Status status;
    SolverSet answered;
    Route routes[MAX_SCENARIOS];
} Entrant;

static Entrant entrant_open(const Course *course, const Trial *trial, SolverSet switched_off)
{
    static const Edit edit = {.index = 1, .kind = CELL_WALL};
    Engine *engine = engine_open(&course->map, trial->max_breaks, DIAGONAL_NEVER);
    engine->searcher.movement = trial->movement;
    engine->searcher.switched_off = switched_off;
    engine->query.objective = trial->query.objective;
    engine->query.closest = trial->query.closest;
    engine->query.field = trial->query.field;
    engine->query.goals.count = !trial->query.field;
    if (trial->has_edit) {
        static const Edits edits = {&edit, 1, NULL};
        engine->grid.edits = &edits;
    }
    return (Entrant){.course = course, .engine = engine};
}

// A field is compared at the goal.
static Route answer_of(const Engine *engine)
{
    const Result *result = &engine->result;
    if (engine->query.field)
        return (Route){.found = true, .cost = field_cost(result->field, engine->goal)};
    return engine->query.closest && !result->route.found ? result->closest : result->route;
}

static void entrant_run(void *context)
{
    Entrant *entrant = context;
    Engine *engine = entrant->engine;
    uint64_t deadline = entrant->allowance_ns ? clock_now() + entrant->allowance_ns : 0;
    entrant->status = STATUS_OK;
    for (size_t i = 0; i < entrant->course->count && entrant->status == STATUS_OK; i++) {
        engine->start = entrant->course->scenarios[i].start;
        engine->goal = entrant->course->scenarios[i].goal;
        engine_forget(engine);
        entrant->status = engine_ask(engine, deadline);
        entrant->answered |= engine->searcher.answered;
        if (entrant->status == STATUS_OK)
            entrant->routes[i] = answer_of(engine);
    }
}

static Finding race_without(Entrant *with, const Trial *trial, SolverSet rows, uint64_t usual_ns)
{
    const Course *course = with->course;
    Entrant without = entrant_open(course, trial, rows);
    without.allowance_ns = NS_PER_SECOND + PATIENCE * usual_ns;
    Contender contenders[] = {{.run = entrant_run, .context = with}, warmed(entrant_run, &without)};
    RACE(contenders);
    for (size_t i = 0; i < course->count && without.status == STATUS_OK; i++) {
        require_close(course->map.name, "the cost without a solver", route_cost(without.routes[i]),
                      route_cost(with->routes[i]));
        require_equal(course->map.name, "the breaks without a solver",
                      (int64_t)without.routes[i].breaks, (int64_t)with->routes[i].breaks);
    }
    engine_close(without.engine);
    Finding finding = {.with_ms = contenders[0].ms / (double)course->count,
                       .without_ms = contenders[1].ms / (double)course->count,
                       .gain = contenders[1].ms / contenders[0].ms,
                       .status = without.status};
    snprintf(finding.where, sizeof finding.where, "`%s`, budget %d%s%s", course->map.name,
             trial->max_breaks, trial->asks ? ", " : "", trial->asks ? trial->asks : "");
    return finding;
}

static void try_course(const Course *course, const Trial *trial, Finding *best)
{
    Entrant with = entrant_open(course, trial, 0);
    uint64_t began = clock_now();
    entrant_run(&with);
    uint64_t usual_ns = clock_now() - began;
    REQUIRE(with.status == STATUS_OK, "the search on %s ran out of memory", course->map.name);
    for (size_t i = 0; i < SWITCHES; i++) {
        SolverSet rows = i < SINGLE_ROWS ? 1U << i : groups[i - SINGLE_ROWS].rows;
        if (!(with.answered & rows))
            continue;
        Finding finding = race_without(&with, trial, rows, usual_ns);
        if (finding.gain > best[i].gain)
            best[i] = finding;
    }
    engine_close(with.engine);
}

static void try_map(const Course *course, void *best)
{
    for (size_t i = 0; i < COUNT_OF(map_trials); i++)
        try_course(course, &map_trials[i], best);
}

static void finding_row(const char *name, const Finding *finding)
{
    cell_text("%s", name);
    if (finding->gain == 0) {
        cell_text("%s", "It answered no trial");
        cell_blanks(7);
        return;
    }
    cell_text("%s", finding->where);
    cell_ms(finding->with_ms);
    cell_ms(finding->without_ms);
    cell_text("%s", finding->status == STATUS_OK              ? "answers"
                    : finding->status == STATUS_OUT_OF_MEMORY ? "runs out of memory"
                                                              : "is stopped");
    cell_judged(finding->gain, SPEED_UP(1.5, 0));
}

void bench_solvers(void)
{
    Finding best[SWITCHES] = {0};
    for (const Trial *trial = trials; trial < trials + COUNT_OF(trials); trial++) {
        if (!setup_selects(family_name(trial->family)))
            continue;
        Course course = course_across(family_generate(trial->family, setup.variant));
        if (trial->is_short)
            course.scenarios[0] = (Scenario){{0, 0}, {SHORT_STEPS, SHORT_STEPS}};
        try_course(&course, trial, best);
        map_free(&course.map);
    }
    movingai_each(try_map, best);

    table_begin(
        "What each solver buys",
        "A search with every row of the plan, and with one switched off, on the trial where "
        "that costs the most. `--family` narrows the trials.",
        "Solver|Trial|With|Without|The rest|Gain" TARGET_HEADINGS);
    for (size_t i = 0; i < SWITCHES; i++)
        finding_row(i < SINGLE_ROWS ? solver_name((Solver)i) : groups[i - SINGLE_ROWS].name,
                    &best[i]);
    table_end();
}
