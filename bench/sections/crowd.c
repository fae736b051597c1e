// An ordinary request, while long searches occupy every worker and fill the queue.

#include <math.h>
#include <unistd.h>

#include "../baselines/textbook.h"
#include "../grids/families.h"
#include "../grids/forms.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../service/load.h"
#include "base/clock.h"
#include "sections.h"

enum {
    LONG_SEARCHES = 80, // more than two workers and the queue take
    SETTLING_SECONDS = 2,
    ALWAYS_ENOUGH_MS = 100,
};

// Ten thousand searches along a snake, which share no end.
static Buffer long_request(void)
{
    Map map = family_generate(FAMILY_SNAKE_ROWS, setup.variant);
    Buffer body = form_begin_request(&forms[FORM_ROW_STRINGS], &map);
    buffer_put(&body, ",\"max_breaks\":5,\"queries\":[");
    for (int32_t i = 0; i < (setup.quick ? 10 : 10000); i++) {
        Cell start = {i / map.cols * 2 % map.rows, i % map.cols};
        buffer_print(&body, "%s{\"start\":[%d,%d],\"goal\":[%d,%d]}", i ? "," : "", start.row,
                     start.col, map.rows - 1 - start.row, start.col);
    }
    buffer_put(&body, "]}");
    map_free(&map);
    return body;
}

typedef struct {
    Load load;
    uint64_t slowest_ns;
} Client;

static void client_run(void *context)
{
    Client *client = context;
    uint64_t began = clock_now();
    load_run(&client->load);
    uint64_t taken = clock_now() - began;
    client->slowest_ns = MAX(client->slowest_ns, taken);
}

static double median_ms(Client *client)
{
    Contender contender = {.run = client_run, .context = client};
    client->slowest_ns = 0;
    race_longer(&contender, 1);
    return contender.ms;
}

static void crowd_row(Family family, Bytes long_body)
{
    if (!setup_selects(family_name(family)))
        return;
    Map map = family_generate(family, setup.variant);
    Buffer body = form_request(&forms[FORM_ROW_STRINGS], &map, "");
    Server server = gridsolve_start();
    Client client = {.load = load_open(&server, buffer_bytes(&body),
                                       textbook_answer(&map, 1).distance, (Pressure){1, 1})};
    double idle_ms = median_ms(&client);
    Load crowd = load_park(&server, long_body, LONG_SEARCHES);
    median_ms(&client);
    uint64_t burst_ns = client.slowest_ns;
    sleep(setup.quick ? 0 : SETTLING_SECONDS);
    double ms = median_ms(&client);

    cell_text("`%s`", map.name);
    cell_ms(idle_ms);
    cell_ms((double)burst_ns / NS_PER_MS);
    cell_ms(ms);
    cell_ms((double)client.slowest_ns / NS_PER_MS);
    cell_judged(ms / idle_ms, WITHIN(MAX(20, floor(ALWAYS_ENOUGH_MS / idle_ms)), 5));
    load_close(&crowd);
    load_close(&client.load);
    child_stop(&server.child);
    buffer_release(&body);
    map_free(&map);
}

void bench_crowd(void)
{
    Buffer long_body = long_request();
    table_begin("Beside long searches",
                "A whole request with one break: on an idle service; at its slowest while 80 long "
                "searches arrive at once; and while those fill the workers and the queue. It must "
                "then take at most 20 times as long, or 100 ms, and never be refused.",
                "Family|Idle|In the burst|Crowded|Slowest|Ratio" TARGET_HEADINGS);
    crowd_row(FAMILY_RANDOM_20, buffer_bytes(&long_body));
    crowd_row(FAMILY_MAZE, buffer_bytes(&long_body));
    crowd_row(FAMILY_SNAKE_ROWS, buffer_bytes(&long_body));
    table_end();
    buffer_release(&long_body);
}
