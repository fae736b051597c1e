// What smoothing a path into waypoints adds to a request.

#include <stdio.h>

#include "../grids/families.h"
#include "../grids/forms.h"
#include "../grids/movingai.h"
#include "../harness/answer.h"
#include "../harness/call.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "sections.h"

// A request for each of a course's scenarios.
typedef struct {
    Buffer bodies[MAX_SCENARIOS];
    int64_t distances[MAX_SCENARIOS];
    size_t count;
    Call call;
} Round;

static void round_open(Round *round, const Course *course, const char *fields)
{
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

// Fills the first four cells of a row, and returns the ratio.
static double race_course(const Course *course, int32_t max_breaks)
{
    static const char *const formats[] = {"cells", "waypoints"};
    Round rounds[COUNT_OF(formats)];
    Contender contenders[COUNT_OF(formats)];
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        char fields[64];
        snprintf(fields, sizeof fields, ",\"max_breaks\":%d,\"path_format\":\"%s\"", max_breaks,
                 formats[i]);
        round_open(&rounds[i], course, fields);
        contenders[i] = warmed(round_run, &rounds[i]);
    }
    RACE(contenders);
    for (size_t i = 0; i < course->count; i++)
        require_equal(course->map.name, "the distance", rounds[1].distances[i],
                      rounds[0].distances[i]);
    cell_text("`%s`", course->map.name);
    cell_text("%d", max_breaks);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        cell_ms(contenders[i].ms / (double)course->count);
        round_close(&rounds[i]);
    }
    return contenders[1].ms / contenders[0].ms;
}

static void map_row(const Course *course, void *context)
{
    (void)context;
    cell_judged(race_course(course, 0), WITHIN(2, 1.2));
}

void bench_waypoints(void)
{
    static const Family families[] = {FAMILY_OPEN, FAMILY_RANDOM_20, FAMILY_MAZE};
    table_begin("Waypoints",
                "A whole job on row strings with `path_format` `waypoints`, against the same with "
                "`cells`. On a Moving AI map, the mean of 32 scenarios.",
                "Map|Breaks|Cells|Waypoints|Ratio" TARGET_HEADINGS);
    for (size_t i = 0; i < COUNT_OF(families); i++) {
        if (!setup_selects(family_name(families[i])))
            continue;
        Course course = {.map = family_generate(families[i], setup.variant), .count = 1};
        course.scenarios[0] = (Scenario){course.map.start, course.map.goal};
        for (int32_t max_breaks = 0; max_breaks <= 1; max_breaks++)
            cell_judged(race_course(&course, max_breaks), WITHIN(2, 1.2));
        map_free(&course.map);
    }
    movingai_each(map_row, NULL);
    table_end();
}
