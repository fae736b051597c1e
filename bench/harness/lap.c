#include "lap.h"

void runner_run(void *context)
{
    const Runner *runner = context;
    Engine *engine = runner->engine;
    for (size_t i = 0; i < runner->course->count; i++) {
        engine->start = runner->course->scenarios[i].start;
        engine->goal = runner->course->scenarios[i].goal;
        (i == 0 ? engine_run_first : runner->after_first)(engine);
        runner->routes[i] = engine->result.route;
    }
}

void astar_lap_run(void *context)
{
    AStarLap *lap = context;
    for (size_t i = 0; i < lap->course->count; i++) {
        Scenario scenario = lap->course->scenarios[i];
        lap->costs[i] = astar_cost(&lap->astar, scenario.start, scenario.goal);
    }
}

Laps laps_race(const Course *course, int32_t max_breaks, Diagonal diagonal, Contender baseline)
{
    Laps laps = {0};
    Runner alone = {course, engine_open(&course->map, max_breaks, diagonal), engine_run_first,
                    laps.alone.routes};
    Runner batch = {course, engine_open(&course->map, max_breaks, diagonal), engine_run,
                    laps.batch.routes};
    Contender contenders[] = {baseline, warmed(runner_run, &alone), warmed(runner_run, &batch)};
    race(contenders, course->count > 1 ? 3 : 2);
    laps.baseline_ms = contenders[0].ms;
    laps.alone.ms = contenders[1].ms;
    laps.batch.ms = contenders[2].ms;
    engine_close(batch.engine);
    engine_close(alone.engine);
    return laps;
}

void laps_row(const Course *course, const Laps *laps, LapMeans *means)
{
    double baseline = laps->baseline_ms, alone = laps->alone.ms, batch = laps->batch.ms;
    cell_text("`%s`", course->map.name);
    cell_text("%d×%d", course->map.rows, course->map.cols);
    cell_ms(baseline / (double)course->count);
    cell_ms(batch / (double)course->count);
    cell_figure(baseline / batch, "×");
    cell_ms(alone / (double)course->count);
    cell_figure(baseline / alone, "×");
    cell_blanks(3);
    mean_add(&means->alone, baseline / alone);
    mean_add(&means->batch, baseline / batch);
}

void lap_means_row(LapMeans means, Target target)
{
    if (means.alone.count == 0)
        return;
    cell_text("Geometric mean");
    cell_blanks(3);
    cell_figure(mean_value(means.batch), "×");
    cell_blanks(1);
    cell_judged(mean_value(means.alone), target);
}
