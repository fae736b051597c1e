// A whole large request, against a plain service and against merely receiving it.

#include "../baselines/plain.h"
#include "../baselines/textbook.h"
#include "../grids/families.h"
#include "../grids/forms.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../service/load.h"
#include "sections.h"

enum {
    // Enough that the one after the plain service's turn, which finds the caches cold, does not
    // decide a turn.
    REQUESTS_IN_TURN = 16
};

static void comparison_row(const Form *form, const char *baseline, double baseline_ms, double ms)
{
    cell_text("%s", form->name);
    cell_text("%s", baseline);
    cell_ms(baseline_ms);
    cell_ms(ms);
}

static void request_rows(const Form *form, const Map *map, Target over_plain, Target of_floor)
{
    if (!setup_selects(form->name))
        return;
    Server gridsolve = gridsolve_start();
    Server plain = baseline_start(plain_solve, gridsolve.io_threads);
    Server floor = baseline_start(NULL, gridsolve.io_threads);
    Buffer request = form_request(form, map, "");
    Bytes body = buffer_bytes(&request);
    int32_t distance = textbook_answer(map, 1).distance;
    Load loads[] = {
        load_open(&plain, body, distance, (Pressure){1, 1}),
        load_open(&floor, body, (int64_t)body.length, (Pressure){1, REQUESTS_IN_TURN}),
        load_open(&gridsolve, body, distance, (Pressure){1, REQUESTS_IN_TURN}),
    };
    Contender contenders[] = {{.run = load_run, .context = &loads[0]},
                              {.run = load_run, .context = &loads[1]},
                              {.run = load_run, .context = &loads[2]}};
    race_longer(contenders, COUNT_OF(contenders));

    double plain_ms = contenders[0].ms, floor_ms = contenders[1].ms / REQUESTS_IN_TURN;
    double ms = contenders[2].ms / REQUESTS_IN_TURN;
    comparison_row(form, "Plain service", plain_ms, ms);
    cell_judged(plain_ms / ms, over_plain);
    comparison_row(form, "Upload floor", floor_ms, ms);
    cell_judged(ms / floor_ms, of_floor);

    for (size_t i = 0; i < COUNT_OF(loads); i++)
        load_close(&loads[i]);
    buffer_release(&request);
    child_stop(&floor.child);
    child_stop(&plain.child);
    child_stop(&gridsolve.child);
}

void bench_request(void)
{
    Map map = family_generate(FAMILY_RANDOM_20, setup.variant);
    table_begin("A whole request",
                "`random-20` with one break, over a kept-alive loopback connection, from the first "
                "byte sent to the last received. The ratio is the speed-up over the plain service, "
                "or the multiple of the floor.",
                "Form|Baseline|Its time|gridsolve|Ratio" TARGET_HEADINGS);
    request_rows(&forms[FORM_ROW_STRINGS], &map, SPEED_UP(40, 100), WITHIN(2, 1.2));
    request_rows(&forms[FORM_NESTED], &map, SPEED_UP(100, 200), WITHIN(3.5, 1.5));
    request_rows(&forms[FORM_NESTED_SPACED], &map, SPEED_UP(100, 200), WITHIN(3.5, 1.5));
    table_end();
    map_free(&map);
}
