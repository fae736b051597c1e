// Small requests a second, against a server that does nothing with them.

#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/setup.h"
#include "../service/load.h"
#include "sections.h"

static const char example[] = "{\"grid\":[\"0100\",\"1110\",\"1000\",\"0000\",\"0111\",\"0000\"]}";

enum {
    EXAMPLE_DISTANCE = 15,
    REQUESTS_IN_TURN = 8192,
};

static void rate_row(const Server *gridsolve, const Server *floor, size_t connections)
{
    Bytes body = bytes_of(example);
    Pressure pressure = {connections, setup.quick ? 2 * connections : REQUESTS_IN_TURN};
    Load loads[] = {load_open(floor, body, (int64_t)body.length, pressure),
                    load_open(gridsolve, body, EXAMPLE_DISTANCE, pressure)};
    Contender contenders[] = {{.run = load_run, .context = &loads[0]},
                              {.run = load_run, .context = &loads[1]}};
    race_longer(contenders, COUNT_OF(contenders));

    cell_text("%zu", connections);
    cell_text("%zu", gridsolve->io_threads);
    for (size_t i = 0; i < COUNT_OF(loads); i++) {
        cell_figure((double)pressure.requests / contenders[i].ms * 1e3, "");
        load_close(&loads[i]);
    }
    cell_judged(100 * contenders[0].ms / contenders[1].ms, (Target){AT_LEAST, 70, 90, "%"});
}

void bench_rate(void)
{
    Server gridsolve = gridsolve_start();
    Server floor = baseline_start(NULL, gridsolve.io_threads);
    table_begin("Small requests a second",
                "The 6×4 example, one request in flight on each connection. The client is one "
                "thread on the same machine, so both rates include its cost.",
                "Connections|I/O threads|Upload floor|gridsolve|Share" TARGET_HEADINGS);
    rate_row(&gridsolve, &floor, 32);
    rate_row(&gridsolve, &floor, 128);
    rate_row(&gridsolve, &floor, 256);
    table_end();
    child_stop(&floor.child);
    child_stop(&gridsolve.child);
}
