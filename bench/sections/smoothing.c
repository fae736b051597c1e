// What straightening a path, and smoothing it into waypoints, add to a request.

#include <stdio.h>

#include "../grids/families.h"
#include "../grids/forms.h"
#include "../harness/answer.h"
#include "../harness/call.h"
#include "../harness/lap.h"
#include "../harness/require.h"
#include "sections.h"

// A request for each of a course's scenarios.
typedef struct {
    Buffer bodies[MAX_SCENARIOS];
    int64_t distances[MAX_SCENARIOS];
    size_t count;
    Call call;
} Round;

typedef struct {
    Diagonal rule;
    int32_t max_breaks;
} Rules;

static void round_open(Round *round, const Course *course, Rules rules, const char *format)
{
    char fields[128];
    snprintf(fields, sizeof fields, ",\"max_breaks\":%d,\"path_format\":\"%s\"%s", rules.max_breaks,
             format, rules.rule ? ",\"diagonal\":\"both_sides_open\"" : "");
    Map map = course->map;
    round->count = course->count;
    for (size_t i = 0; i < course->count; i++) {
        map.start = course->scenarios[i].start;
        map.goal = course->scenarios[i].goal;
        round->bodies[i] = form_request(&forms[FORM_ROW_STRINGS], &map, fields);
    }
    round->call = call_open(JOB_SOLVE, round->bodies);
}

static void round_close(Round *round)
{
    call_close(&round->call);
    for (size_t i = 0; i < round->count; i++)
        buffer_release(&round->bodies[i]);
}

static void round_run(void *context)
{
    Round *round = context;
    for (size_t i = 0; i < round->count; i++) {
        round->call.job.body = buffer_bytes(&round->bodies[i]);
        call_run(&round->call);
        Bytes answer = buffer_bytes(&round->call.reply.answer);
        round->distances[i] = answer_take_distance(&answer);
    }
}

// Checks the path of each scenario on the way.
static double mean_turns(const Course *course, Engine *engine)
{
    size_t turns = 0;
    for (size_t i = 0; i < course->count; i++) {
        engine->start = course->scenarios[i].start;
        engine->goal = course->scenarios[i].goal;
        engine_run_first(engine);
        require_path(engine);
        const Cell *cells = engine->result.route.cells;
        for (size_t at = 1; at < engine->result.route.steps; at++)
            turns += cells[at - 1].row + cells[at + 1].row != 2 * cells[at].row ||
                     cells[at - 1].col + cells[at + 1].col != 2 * cells[at].col;
    }
    return (double)turns / (double)course->count;
}

static void smoothing_row(const Course *course, Rules rules)
{
    enum { PLAIN, STRAIGHT, CELLS, WAYPOINTS };
    const char *name = course->map.name;
    Route routes[2][MAX_SCENARIOS];
    Runner runners[2];
    Round rounds[2];
    Contender contenders[4];
    for (size_t i = 0; i < 2; i++) {
        runners[i] = (Runner){course, engine_open(&course->map, rules.max_breaks, rules.rule),
                              engine_run_first, routes[i]};
        runners[i].engine->query.path = true;
        runners[i].engine->query.unstraightened = i == PLAIN;
        round_open(&rounds[i], course, rules, i ? "waypoints" : "cells");
        contenders[PLAIN + i] = warmed(runner_run, &runners[i]);
        contenders[CELLS + i] = warmed(round_run, &rounds[i]);
    }
    RACE(contenders);
    for (size_t i = 0; i < course->count; i++) {
        require_close(name, "the cost", route_cost(routes[STRAIGHT][i]),
                      route_cost(routes[PLAIN][i]));
        for (size_t j = 0; j < COUNT_OF(rounds); j++)
            require_equal(name, "the distance", rounds[j].distances[i],
                          route_distance(routes[PLAIN][i]));
    }

    cell_text("`%s`", name);
    cell_text("%d", rules.rule ? ALL_MOVES : STRAIGHT_MOVES);
    cell_text("%d", rules.max_breaks);
    double before = mean_turns(course, runners[PLAIN].engine);
    cell_text("%.1f to %.1f", before, mean_turns(course, runners[STRAIGHT].engine));
    double straightening = contenders[STRAIGHT].ms - contenders[PLAIN].ms;
    double cells = contenders[CELLS].ms;
    cell_ms(cells / (double)course->count);
    cell_judged(cells / (cells - straightening), WITHIN(2, 1.2));
    cell_judged(contenders[WAYPOINTS].ms / cells, WITHIN(2, 1.2));
    for (size_t i = 0; i < 2; i++) {
        round_close(&rounds[i]);
        engine_close(runners[i].engine);
    }
}

static void course_rows(const Course *course, void *context)
{
    (void)context;
    smoothing_row(course, (Rules){DIAGONAL_NEVER, 0});
    smoothing_row(course, (Rules){DIAGONAL_BOTH_SIDES_OPEN, 0});
}

void bench_smoothing(void)
{
    static const Family families[] = {FAMILY_OPEN, FAMILY_RANDOM_20, FAMILY_MAZE};
    table_begin(
        "Straightening and waypoints",
        "A whole job on row strings with the path as cells; on a Moving AI map, the mean of "
        "32 scenarios. No request can switch straightening off, so its time is that of the "
        "search with it less that of the search without. Waypoints are held to the job.",
        "Map|Moves|Breaks|Turns|Job|Straightening" TARGET_HEADINGS "|Waypoints" TARGET_HEADINGS);
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (!setup_selects(family_name(families[i])))
            continue;
        Course course = course_across(family_generate(families[i], setup.variant));
        smoothing_row(&course, (Rules){DIAGONAL_NEVER, 1});
        course_rows(&course, NULL);
        map_free(&course.map);
    }
    movingai_each(course_rows, NULL);
    table_end();
}
