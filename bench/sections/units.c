// What a wide unit adds to a search.

#include <math.h>

#include "../grids/families.h"
#include "../harness/engine.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "../harness/workspace.h"
#include "grid/unit.h"
#include "sections.h"

typedef struct {
    const Grid *grid;
    Unit unit;
    Arena arena;
    Grid fitted;
} Fitting;

static void run_fitting(void *context)
{
    Fitting *fitting = context;
    arena_reset(&fitting->arena);
    Status status =
        grid_for_unit(fitting->grid, fitting->unit, &fitting->arena, &(Meter){0}, &fitting->fitted);
    REQUIRE(status == STATUS_OK, "a wide unit ran out of memory");
}

static bool has_room(const Map *map, Cell at, Unit unit)
{
    int32_t first = -(int32_t)unit.radius, last = unit.size ? unit.size - 1 : -first;
    for (int32_t down = first; down <= last; down++)
        for (int32_t right = first; right <= last; right++) {
            Cell cell = {at.row + down, at.col + right};
            bool blocks = map_contains(map, cell) ? map_kind(map, cell) != CELL_OPEN : unit.size;
            if (blocks && (unit.size || hypot(down, right) <= unit.radius))
                return false;
        }
    return true;
}

static void unit_row(const Map *map, const Grid *grid, Textbook *textbook, Unit unit)
{
    enum { CHECKED_ONE_IN = 17 };
    Fitting fitting = {.grid = grid, .unit = unit, .arena = workspace_open()};
    Contender contenders[] = {{.run = textbook_run, .context = textbook},
                              warmed(run_fitting, &fitting)};
    RACE(contenders);
    for (size_t i = 0; i < map_cells(map); i += CHECKED_ONE_IN)
        require_equal(map->name, "whether a unit has room",
                      grid_kind(&fitting.fitted, map_cell(map, i)) == CELL_OPEN,
                      has_room(map, map_cell(map, i), unit));

    cell_text("`%s` %g", unit.size ? "size" : "radius", unit.size + unit.radius);
    cell_figure((double)workspace_touched(&fitting.arena) / 1e6, " MB");
    for (size_t i = 0; i < COUNT_OF(contenders); i++)
        cell_ms(contenders[i].ms);
    cell_judged(contenders[0].ms / contenders[1].ms, SPEED_UP(3, 30));
    arena_close(&fitting.arena);
}

void bench_units(void)
{
    static const Unit units[] = {{.size = 2}, {.size = 32}, {.radius = 2}, {.radius = 32}};
    if (!setup_selects(family_name(FAMILY_RANDOM_20)))
        return;
    table_begin(
        "Wide units",
        "Finding where the unit can stand on `random-20`, which comes on top of the search, "
        "against the textbook search with no breaks.",
        "Unit|Memory|Textbook|Transform|Speed-up" TARGET_HEADINGS);
    Map map = family_generate(FAMILY_RANDOM_20, setup.variant);
    Engine *engine = engine_open(&map, 0, DIAGONAL_NEVER);
    Textbook textbook = textbook_open(&map, 0);
    for (size_t i = 0; i < COUNT_OF(units); i++)
        unit_row(&map, &engine->grid, &textbook, units[i]);
    textbook_close(&textbook);
    engine_close(engine);
    map_free(&map);
    table_end();
}
