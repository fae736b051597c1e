// The service's resident memory, idle and after work.

#include "../baselines/pruned.h"
#include "../grids/families.h"
#include "../grids/forms.h"
#include "../harness/report.h"
#include "../service/load.h"
#include "sections.h"

enum { BREAKS = 10 };

static void memory_cells(Server *server, double must, double aim)
{
    cell_figure(server_memory(server, "VmHWM:"), " MB");
    cell_judged(server_memory(server, "VmRSS:"), (Target){AT_MOST, must, aim, " MB"});
    child_stop(&server->child);
}

static void busy_row(const Map *map)
{
    char fields[64];
    snprintf(fields, sizeof fields, ",\"max_breaks\":%d,\"path\":true", BREAKS);
    Buffer body = form_request(&forms[FORM_ROW_STRINGS], map, fields);
    Pruned reference = pruned_open(map, BREAKS);
    pruned_run(&reference);

    Server server = gridsolve_start();
    Load load = load_open(&server, buffer_bytes(&body), reference.answer.distance,
                          (Pressure){.connections = 2, .requests = 6});
    load_run(&load);
    cell_text("After `%s`", map->name);
    memory_cells(&server, 100, 40);
    load_close(&load);
    pruned_close(&reference);
    buffer_release(&body);
}

void bench_memory(void)
{
    table_begin("Resident memory",
                "A new service with two workers for each row. It answers eight requests, two at a "
                "time, with ten breaks and the path.",
                "When|Peak|Resident" TARGET_HEADINGS);
    Server idle = gridsolve_start();
    cell_text("Idle");
    memory_cells(&idle, 20, 10);
    FOR_EACH_FAMILY (family) {
        Map map = family_generate(family, setup.variant);
        busy_row(&map);
        map_free(&map);
    }
    table_end();
}
