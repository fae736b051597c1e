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

static void engine_lap(Lap *lap, void (*run)(void *))
{
    for (size_t i = 0; i < lap->course->count; i++) {
        lap->engine->start = lap->course->scenarios[i].start;
        lap->engine->goal = lap->course->scenarios[i].goal;
        run(lap->engine);
        lap->routes[i] = lap->engine->result.route;
    }
}

static void run_first_searches(void *lap)
{
    engine_lap(lap, engine_run_first);
}

static void run_searches(void *lap)
{
    engine_lap(lap, engine_run);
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

static void race_row(Lap *lap, void (*baseline)(void *), Mean *mean)
{
    const Course *course = lap->course;
    Contender contenders[] = {{.run = baseline, .context = lap},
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
    race_row(&lap, run_textbook, mean);
    for (size_t i = 0; i < course->count; i++)
        require_route(course->map.name, lap.routes[i], lap.states[i]);
    textbook_close(&lap.textbook);
    engine_close(lap.engine);
}

static void diagonal_row(const Course *course, void *mean)
{
    Lap lap = {.course = course,
               .engine = engine_open(&course->map, 0, DIAGONAL_BOTH_SIDES_OPEN),
               .astar = astar_open(&course->map)};
    race_row(&lap, run_astar, mean);
    for (size_t i = 0; i < course->count; i++)
        require_close(course->map.name, "the cost", lap.routes[i].found ? lap.routes[i].cost : -1,
                      lap.costs[i]);
    astar_close(&lap.astar);
    engine_close(lap.engine);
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

void bench_diagonal(void)
{
    table_begin("Diagonal moves",
                "Both sides open, no breaks. The mean is over the Moving AI maps, each with 32 "
                "scenarios; the generated grids below it have no target.",
                "Map|Size|Textbook A*|First search|Search|Speed-up" TARGET_HEADINGS);
    Mean mean = {0};
    movingai_each(diagonal_row, &mean);
    mean_row(mean, SPEED_UP(6, 25));
    FOR_EACH_FAMILY (family) {
        Course course = {.map = family_generate(family, setup.variant), .count = 1};
        course.scenarios[0] = (Scenario){course.map.start, course.map.goal};
        diagonal_row(&course, &mean);
        map_free(&course.map);
    }
    table_end();
}
