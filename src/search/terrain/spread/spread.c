#include "search/terrain/spread/spread.h"

#include "search/box.h"
#include "search/terrain/spread/ground_queues.h"
#include "search/terrain/terrain_map.h"

enum {
    WORK_PER_SPOT = 2,
    WORK_PER_RUN = 8,
};

typedef struct {
    Searcher *searcher;
    const Query *query;
    const Prices *prices;
    GroundMap map;
    uint64_t budget;
    double *field;
    uint8_t *last_moves; // by spot

    Spot first_goal, goal_span; // spares most spots a look at the ledger
    uint32_t goal_number;       // NOT_A_GOAL until one is reached
    Spot arrival;

    Wide cost; // of the spots being expanded
    GroundQueues queues;
} Spread;

bool spread_suits(const Searcher *searcher, const Query *query)
{
    const Grid *grid = searcher->grid;
    uint64_t budget = useful_budget(searcher->terrain_map, query);
    return searcher->movement.diagonal == DIAGONAL_NEVER && grid->ground_of &&
           grid->ground_count <= MAX_MAPPED_GROUNDS && ground_map_fits(grid, budget + 1) &&
           (query->objective == MINIMIZE_DISTANCE || budget == 0);
}

static inline uint32_t move_offset(uint32_t stride, Move move)
{
    uint32_t length = move == MOVE_RIGHT || move == MOVE_LEFT ? 1 : stride;
    return move == MOVE_RIGHT || move == MOVE_DOWN ? length : -length;
}

// Among goals at one cost: the fewest breaks, then the first listed.
static void note_goal(Spread *spread, Spot spot)
{
    const GroundMap *map = &spread->map;
    uint32_t number =
        ledger_goal_number(&spread->searcher->terrain_map->ledger, spot_index(map, spot));
    if (number == NOT_A_GOAL)
        return;
    uint32_t breaks = spot >> map->layer_bits;
    uint32_t fewest = spread->arrival >> map->layer_bits;
    if (breaks < fewest || (breaks == fewest && number < spread->goal_number)) {
        spread->arrival = spot;
        spread->goal_number = number;
    }
}

static void expand(Spread *spread, GroundRun run, double cost)
{
    const GroundMap map = spread->map;
    uint32_t strength = spread->prices->grounds[run.ground].strength;
    if (strength > spread->budget)
        return;
    Spot breaking = strength << map.layer_bits;
    Spot over_budget = (Spot)(spread->budget + 1) << map.layer_bits;
    Offer *offers = spread->queues.offers_end;
    for (const Entry *entry = run.begin; entry < run.end; entry++) {
        Spot spot = *entry / STRAIGHT_MOVES + breaking;
        if (spot >= over_budget)
            continue;
        if (spread->field) {
            double *known = &spread->field[spot_index(&map, spot)];
            *known = *known < 0 ? cost : *known;
        } else {
            spread->last_moves[spot] = *entry % STRAIGHT_MOVES;
            if (UNLIKELY(spot_in_first_layer(&map, spot) - spread->first_goal <= spread->goal_span))
                note_goal(spread, spot);
        }
        offers = queues_make_room(&spread->queues, offers);
#pragma GCC unroll 4
        for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++)
            offers = offer_spot(offers, map.grounds, spot + move_offset(map.stride, move), move);
    }
    spread->queues.offers_end = offers;
}

// Expands every spot at the least cost that waits.
static Status expand_level(Spread *spread, double cost)
{
    for (GroundRun run; queues_take(&spread->queues, &run);) {
        uint64_t length = (uint64_t)(run.end - run.begin);
        TRY(meter_spend(spread->searcher->meter, WORK_PER_RUN + WORK_PER_SPOT * length));
        expand(spread, run, cost);
    }
    return STATUS_OK;
}

static Status spread_out(Spread *spread)
{
    GroundQueues *queues = &spread->queues;
    TRY(queues_add_sources(queues, spread->query->sources));
    while (spread->goal_number == NOT_A_GOAL && queues_least_cost(queues, &spread->cost)) {
        double cost = price_value(spread->prices, spread->cost);
        if (spread->field && !is_within(cost, spread->query->max_cost))
            break;
        TRY(expand_level(spread, cost));
        TRY(queues_rank(queues, spread->cost));
    }
    return STATUS_OK;
}

static Status run(Spread *spread)
{
    TRY(queues_start(&spread->queues, spread->searcher, spread->budget + 1));
    Status status = spread_out(spread);
    queues_reopen_spots(&spread->queues);
    return status;
}

static Status start(Spread *spread, Searcher *searcher, const Query *query)
{
    TerrainMap *map = searcher->terrain_map;
    *spread = (Spread){.searcher = searcher,
                       .query = query,
                       .prices = &map->prices,
                       .budget = useful_budget(map, query),
                       .goal_number = NOT_A_GOAL,
                       .arrival = UINT32_MAX};
    TRY(meter_spend(searcher->meter, 4 * (query->sources.count + query->goals.count)));
    TRY(ground_map_provide(&map->ground_map, searcher, spread->budget + 1));
    spread->map = map->ground_map;
    return STATUS_OK;
}

static Status aim(Spread *spread)
{
    Searcher *searcher = spread->searcher;
    Box box = box_around(spread->query->goals);
    spread->first_goal = spot_of(&spread->map, box.first);
    spread->goal_span = spot_of(&spread->map, box.last) - spread->first_goal;
    size_t spots = ground_map_size(&spread->map, spread->budget + 1);
    spread->last_moves = ARENA_SCRATCH(searcher->arena, uint8_t, spots);
    if (!spread->last_moves)
        return STATUS_OUT_OF_MEMORY;
    ledger_start(&searcher->terrain_map->ledger, false);
    return ledger_mark_goals(&searcher->terrain_map->ledger, searcher->grid, spread->query->goals);
}

// Returns the number of moves, and writes them to end at `moves_end` unless that is NULL.
static uint32_t walk_back(const Spread *spread, uint8_t *moves_end)
{
    const GroundMap *map = &spread->map;
    Spot start = spot_of(map, spread->query->sources.cells[0]);
    uint32_t steps = 0;
    for (Spot spot = spread->arrival; spot != start; steps++) {
        uint8_t move = spread->last_moves[spot];
        if (moves_end)
            *--moves_end = move;
        uint32_t strength = spread->prices->grounds[map->grounds[spot] - 1].strength;
        spot -= (strength << map->layer_bits) + move_offset(map->stride, move);
    }
    return steps;
}

Status spread_route(Searcher *searcher, const Query *query, Route *route)
{
    Spread spread;
    TRY(start(&spread, searcher, query));
    TRY(aim(&spread));
    TRY(run(&spread));
    if (spread.goal_number == NOT_A_GOAL)
        return STATUS_OK;
    *route = (Route){.found = true,
                     .end = query->goals.cells[spread.goal_number],
                     .steps = walk_back(&spread, NULL),
                     .breaks = spread.arrival >> spread.map.layer_bits,
                     .cost = price_value(spread.prices, spread.cost)};
    if (!query->path)
        return STATUS_OK;
    uint8_t *moves = ARENA_SCRATCH(searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    walk_back(&spread, moves + route->steps);
    route->moves = moves;
    return STATUS_OK;
}

Status spread_field(Searcher *searcher, const Query *query, double *costs)
{
    Spread spread;
    TRY(start(&spread, searcher, query));
    spread.field = costs;
    return run(&spread);
}
