// Scenarios on real maps: four moves against the textbook search, and eight against A*.

#include "../baselines/astar.h"
#include "../grids/families.h"
#include "../grids/movingai.h"
#include "../harness/engine.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "sections.h"

// Every contender runs all of a course's scenarios, and keeps its answers.
typedef struct {
    const Course *course;
    Engine *engine;
    Route routes[MAX_SCENARIOS];
    Textbook textbook;
    State states[MAX_SCENARIOS];
    AStar astar;
    double costs[MAX_SCENARIOS];
} Lap;

static void engine_lap(Lap *lap, void (*first)(void *), void (*later)(void *))
{
    for (size_t i = 0; i < lap->course->count; i++) {
        lap->engine->start = lap->course->scenarios[i].start;
        lap->engine->goal = lap->course->scenarios[i].goal;
        (i == 0 ? first : later)(lap->engine);
        lap->routes[i] = lap->engine->result.route;
    }
}

static void run_first_searches(void *lap)
{
    engine_lap(lap, engine_run_first, engine_run_first);
}

static void run_batch(void *lap)
{
    engine_lap(lap, engine_run_first, engine_run);
}

static void run_searches(void *lap)
{
    engine_lap(lap, engine_run, engine_run);
}

static void run_textbook(void *context)
{
    Lap *lap = context;
    for (size_t i = 0; i < lap->course->count; i++) {
        Scenario scenario = lap->course->scenarios[i];
        lap->states[i] = textbook_search(&lap->textbook, scenario.start, scenario.goal);
    }
}

static void run_astar(void *context)
{
    Lap *lap = context;
    for (size_t i = 0; i < lap->course->count; i++) {
        Scenario scenario = lap->course->scenarios[i];
        lap->costs[i] = astar_search(&lap->astar, scenario.start, scenario.goal);
    }
}

static void race_row(Lap *lap, Mean *mean)
{
    const Course *course = lap->course;
    Contender contenders[] = {{.run = run_textbook, .context = lap},
                              {.run = run_first_searches, .context = lap},
                              {.run = run_searches, .context = lap}};
    run_searches(lap);
    RACE(contenders);
    cell_text("`%s`", course->map.name);
    cell_text("%d×%d", course->map.rows, course->map.cols);
    for (size_t i = 0; i < COUNT_OF(contenders); i++)
        cell_ms(contenders[i].ms / (double)course->count);
    cell_figure(contenders[0].ms / contenders[2].ms, "×");
    cell_blanks(3);
    mean_add(mean, contenders[0].ms / contenders[2].ms);
}

static void straight_row(const Course *course, void *mean)
{
    Lap lap = {.course = course,
               .engine = engine_open(&course->map, setup_breaks(1), DIAGONAL_NEVER),
               .textbook = textbook_open(&course->map, setup_breaks(1))};
    race_row(&lap, mean);
    for (size_t i = 0; i < course->count; i++)
        require_route(course->map.name, lap.routes[i], lap.states[i]);
    textbook_close(&lap.textbook);
    engine_close(lap.engine);
}

// Leaves the times of a scenario in `ms`: for A*, for a request of its own and within a batch.
static void race_diagonally(const Course *course, Diagonal rule, int32_t breaks, double ms[3])
{
    Lap lap = {.course = course,
               .engine = engine_open(&course->map, breaks, rule),
               .astar = astar_open(&course->map, rule, (uint32_t)breaks)};
    Contender contenders[] = {{.run = run_astar, .context = &lap},
                              {.run = run_first_searches, .context = &lap},
                              {.run = run_batch, .context = &lap}};
    race(contenders, course->count > 1 ? 3 : 2);
    for (size_t i = 0; i < COUNT_OF(contenders); i++)
        ms[i] = contenders[i].ms / (double)course->count;
    for (size_t i = 0; i < course->count; i++)
        require_close(course->map.name, "the cost", lap.routes[i].found ? lap.routes[i].cost : -1,
                      lap.costs[i]);
    astar_close(&lap.astar);
    engine_close(lap.engine);
}

// The means are of the speed-ups alone and in a batch.
static void diagonal_row(const Course *course, void *means)
{
    double ms[3];
    race_diagonally(course, DIAGONAL_BOTH_SIDES_OPEN, 0, ms);
    cell_text("`%s`", course->map.name);
    cell_text("%d×%d", course->map.rows, course->map.cols);
    cell_ms(ms[0]);
    for (size_t i = 1; i <= 2; i++) {
        cell_ms(ms[i]);
        cell_figure(ms[0] / ms[i], "×");
        mean_add((Mean *)means + i - 1, ms[0] / ms[i]);
    }
    cell_blanks(3);
}

static void generated_row(Family family, Diagonal rule, int32_t breaks)
{
    Course course = {.map = family_generate(family, setup.variant), .count = 1};
    course.scenarios[0] = (Scenario){course.map.start, course.map.goal};
    double ms[3];
    race_diagonally(&course, rule, breaks, ms);
    cell_text("`%s`", course.map.name);
    cell_text("`%s`", rule == DIAGONAL_ALWAYS ? "always" : "both_sides_open");
    cell_text("%d", breaks);
    cell_ms(ms[0]);
    cell_ms(ms[1]);
    cell_figure(ms[0] / ms[1], "×");
    map_free(&course.map);
}

static void mean_row(Mean mean, Target target)
{
    if (mean.count == 0)
        return;
    cell_text("Geometric mean");
    cell_blanks(4);
    cell_judged(mean_value(mean), target);
}

void bench_maps(void)
{
    table_begin("Moving AI maps, four moves",
                "The mean time of a scenario, over 32 spread evenly through each file, with one "
                "break unless another budget was asked for.",
                "Map|Size|Textbook|First search|Search|Speed-up" TARGET_HEADINGS);
    Mean mean = {0};
    movingai_each(straight_row, &mean);
    mean_row(mean, SPEED_UP(12, 40));
    table_end();
}

static void diagonal_maps_table(void)
{
    table_begin("Moving AI maps, diagonal moves",
                "The mean time of a scenario, over 32 of each map, with both sides open and no "
                "breaks. Alone, each is a request of its own and lays the grid out. In a batch the "
                "32 are one request, which lays it out once and learns its jump points on the way.",
                "Map|Size|Textbook A*|Alone|Speed-up|In a batch|Speed-up" TARGET_HEADINGS);
    Mean means[2] = {0};
    movingai_each(diagonal_row, means);
    if (means[0].count > 0) {
        cell_text("Geometric mean");
        cell_blanks(3);
        cell_figure(mean_value(means[0]), "×");
        cell_blanks(1);
        cell_judged(mean_value(means[1]), SPEED_UP(6, 25));
    }
    table_end();
}

static void diagonal_families_table(void)
{
    table_begin("Diagonal moves",
                "One query on a generated grid, its layout included. These have no target.",
                "Family|Diagonal|Breaks|Textbook A*|First search|Speed-up");
    FOR_EACH_FAMILY (family)
        generated_row(family, DIAGONAL_BOTH_SIDES_OPEN, 0);
    FOR_EACH_FAMILY (family)
        generated_row(family, DIAGONAL_ALWAYS, 1);
    if (setup_selects(family_name(FAMILY_RANDOM_20))) {
        generated_row(FAMILY_RANDOM_20, DIAGONAL_BOTH_SIDES_OPEN, 1);
        generated_row(FAMILY_RANDOM_20, DIAGONAL_ALWAYS, 10);
    }
    table_end();
}

void bench_diagonal(void)
{
    diagonal_maps_table();
    diagonal_families_table();
}
