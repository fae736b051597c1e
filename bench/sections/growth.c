// What ten times the cells cost a whole job.

#include <stdio.h>

#include "../baselines/textbook.h"
#include "../grids/families.h"
#include "../grids/forms.h"
#include "../harness/answer.h"
#include "../harness/call.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "../harness/workspace.h"
#include "sections.h"

typedef struct {
    Buffer body;
    Call call;
    int32_t distance;
} Trial;

static Trial trial_open(Family family, Variant variant)
{
    Map map = family_generate(family, variant);
    Trial trial = {.body = form_request(&forms[FORM_ROW_STRINGS], &map, ""),
                   .distance = textbook_answer(&map, 1).distance};
    trial.call = call_open(JOB_SOLVE, &trial.body);
    call_run(&trial.call);
    map_free(&map);
    return trial;
}

// Checks the answer, and returns the megabytes of workspace that it took.
static double trial_close(Trial *trial, Family family)
{
    Bytes answer = buffer_bytes(&trial->call.reply.answer);
    require_equal(family_name(family), "the distance", answer_take_distance(&answer),
                  trial->distance);
    double megabytes = (double)workspace_touched(&trial->call.arena) / 1e6;
    call_close(&trial->call);
    buffer_release(&trial->body);
    return megabytes;
}

void bench_growth(void)
{
    size_t side = (size_t)variant_scaled(setup.variant, 10).size;
    if (side * side > DEFAULT_MAX_CELLS) {
        puts("\nGrowth is left out: ten times these cells are more than a job may have.");
        return;
    }
    table_begin("Ten times the cells",
                "A whole job on row strings, with one break, at the usual size and at ten times "
                "the cells. Memory is the workspace touched, in MB. The verdict is on the worse of "
                "the two growths.",
                "Family|Time|At 10×|Memory|At 10×|Time growth|Memory growth|Worse" TARGET_HEADINGS);
    FOR_EACH_FAMILY (family) {
        Trial small = trial_open(family, setup.variant);
        Trial large = trial_open(family, variant_scaled(setup.variant, 10));
        Contender contenders[] = {{.run = call_run, .context = &small.call},
                                  {.run = call_run, .context = &large.call}};
        RACE(contenders);
        double small_mb = trial_close(&small, family), large_mb = trial_close(&large, family);
        double time_growth = contenders[1].ms / contenders[0].ms;
        cell_text("`%s`", family_name(family));
        cell_ms(contenders[0].ms);
        cell_ms(contenders[1].ms);
        cell_figure(small_mb, "");
        cell_figure(large_mb, "");
        cell_figure(time_growth, "×");
        cell_figure(large_mb / small_mb, "×");
        cell_judged(MAX(time_growth, large_mb / small_mb), WITHIN(15, 10));
    }
    table_end();
}
