#include "search/terrain/general/run.h"

// A label's route enters no cell twice, which bounds every key before the search begins. Only the
// finest costs, the dearest and the strongest walls, all at once, can need more bits than a key
// has.
static Status pack_keys(Run *run)
{
    const Prices *prices = run->prices;
    const Grid *grid = run->searcher->grid;
    Wide longest_estimate = (Wide)prices->cheapest * (uint32_t)MAX(grid->rows, grid->cols);
    unsigned cost_bits = bit_width((prices->total_cost + longest_estimate) * prices->diagonal);
    unsigned breaks_bits = bit_width(run->budget + (run->keep == KEEP_CHEAPEST));
    if (cost_bits + breaks_bits > 128)
        return STATUS_OUT_OF_MEMORY;

    unsigned cost_shift = run->keep == KEEP_FEWEST_BREAKS ? 0 : breaks_bits;
    unsigned breaks_shift = run->keep == KEEP_FEWEST_BREAKS ? cost_bits : 0;
    run->packing = (Packing){
        .cost_shift = cost_shift,
        .breaks_shift = breaks_shift,
        .cost_mask = ((Wide)1 << cost_bits) - 1,
        .breaks_mask = (UINT64_C(1) << breaks_bits) - 1,
        .factors = {(Wide)prices->straight << cost_shift, (Wide)prices->diagonal << cost_shift},
        .cheapest = (Wide)prices->cheapest << cost_shift,
        .one_break = (Wide)1 << breaks_shift,
    };
    return STATUS_OK;
}

Status run_start(Run *run, Searcher *searcher, const Query *query, Keep keep)
{
    const Grid *grid = searcher->grid;
    TerrainMap *map = searcher->terrain_map;
    TRY(meter_spend(searcher->meter, 4 * (query->sources.count + query->goals.count)));
    *run = (Run){
        .searcher = searcher,
        .query = query,
        .prices = &map->prices,
        .ledger = &map->ledger,
        .keep = keep,
        .budget = useful_budget(map, query),
        .target = query->field ? (Box){{0, 0}, {grid->rows, grid->cols}} : box_around(query->goals),
        .trails = {.arena = searcher->arena},
    };
    TRY(pack_keys(run));
    frontier_start(&run->frontier, searcher->arena);
    ledger_start(run->ledger, keep == KEEP_UNDOMINATED);
    return ledger_mark_goals(run->ledger, grid, query->goals);
}

Status run_route(const Run *run, const GoalArrival *arrival, bool with_moves, Route *route)
{
    if (!arrival->found)
        return STATUS_OK;
    *route = (Route){.found = true,
                     .end = run->query->goals.cells[arrival->goal_number],
                     .steps = arrival->label.steps,
                     .breaks = arrival->breaks,
                     .cost = run_cost(run, arrival->label.key)};
    return with_moves ? trails_read(&run->trails, arrival->label.trail, route) : STATUS_OK;
}
