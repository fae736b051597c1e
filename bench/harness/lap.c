#include "lap.h"

Lap lap_open(const Course *course, int32_t max_breaks, Diagonal diagonal)
{
    return (Lap){.course = course, .engine = engine_open(&course->map, max_breaks, diagonal)};
}

void lap_close(Lap *lap)
{
    engine_close(lap->engine);
}

static void run(Lap *lap, void (*after_first)(void *))
{
    for (size_t i = 0; i < lap->course->count; i++) {
        lap->engine->start = lap->course->scenarios[i].start;
        lap->engine->goal = lap->course->scenarios[i].goal;
        (i == 0 ? engine_run_first : after_first)(lap->engine);
        lap->routes[i] = lap->engine->result.route;
    }
}

void lap_run_alone(void *context)
{
    run(context, engine_run_first);
}

void lap_run_batch(void *context)
{
    run(context, engine_run);
}

void lap_row(const Course *course, const Contender contenders[3], LapMeans *means)
{
    double baseline = contenders[0].ms, alone = contenders[1].ms, batch = contenders[2].ms;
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
