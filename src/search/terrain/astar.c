#include "search/terrain/astar.h"

#include "search/terrain/around.h"

enum {
    WORK_PER_LABEL = 8,
    TRAIL_AT_A_TIME = 1024,
    MOVE_BITS = 3,
};

static ALWAYS_INLINE Wide estimate(const AStar *astar, Cell cell)
{
    return astar->cheapest_cost * octile(astar->prices->straight, astar->prices->diagonal,
                                         rows_to_box(astar->target, cell),
                                         cols_to_box(astar->target, cell));
}

static inline uint64_t breaks_in(const AStar *astar, Wide key)
{
    return (uint64_t)(key >> astar->breaks_shift) & astar->breaks_mask;
}

// At a goal, or in a field: where the estimate is 0.
static double cost_in(const AStar *astar, Wide key)
{
    return price_value(astar->prices, key >> astar->cost_shift & astar->cost_mask);
}

// A label's route enters no cell twice, which bounds every key before the search begins. Only the
// finest costs, the dearest and the strongest walls, all at once, can need more bits than a key
// has.
static Status pack_keys(AStar *astar)
{
    const Prices *prices = astar->prices;
    const Grid *grid = astar->searcher->grid;
    Wide longest_estimate = (Wide)prices->cheapest * (uint32_t)MAX(grid->rows, grid->cols);
    unsigned cost_bits = bit_width((prices->total_cost + longest_estimate) * prices->diagonal);
    unsigned breaks_bits = bit_width(astar->budget + (astar->keep == KEEP_CHEAPEST));
    if (cost_bits + breaks_bits > 128)
        return STATUS_OUT_OF_MEMORY;

    astar->cost_shift = astar->keep == KEEP_FEWEST_BREAKS ? 0 : breaks_bits;
    astar->breaks_shift = astar->keep == KEEP_FEWEST_BREAKS ? cost_bits : 0;
    astar->cost_mask = ((Wide)1 << cost_bits) - 1;
    astar->breaks_mask = (UINT64_C(1) << breaks_bits) - 1;
    astar->one_break = (Wide)1 << astar->breaks_shift;
    astar->cheapest_cost = (Wide)prices->cheapest << astar->cost_shift;
    return STATUS_OK;
}

static void describe_places(AStar *astar)
{
    for (unsigned place = 0; place < AROUND_PLACES; place++) {
        Move move = move_to_place(place);
        Cell change = cell_after((Cell){0, 0}, move);
        bool diagonal = AROUND_CORNERS >> place & 1;
        Wide factor = diagonal ? astar->prices->diagonal : astar->prices->straight;
        astar->places[place].factor = factor << astar->cost_shift;
        astar->places[place].offset = change.row * astar->searcher->grid->cols + change.col;
        astar->places[place].change = change;
    }
}

static Status add_source(AStar *astar, Cell source)
{
    uint32_t cell = (uint32_t)grid_index(astar->searcher->grid, source);
    Label label = {.key = estimate(astar, source), .cell = cell};
    bool added = ledger_page(astar->ledger, cell) && frontier_add(&astar->frontier, label);
    return added ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}

Status astar_start(AStar *astar, Searcher *searcher, const Query *query, Keep keep)
{
    const Grid *grid = searcher->grid;
    TerrainMap *map = searcher->terrain_map;
    TRY(meter_spend(searcher->meter, WORK_PER_LABEL * (query->sources.count + query->goals.count)));
    *astar = (AStar){
        .searcher = searcher,
        .query = query,
        .prices = &map->prices,
        .ledger = &map->ledger,
        .keep = keep,
        .budget = MIN(query->max_breaks, map->prices.total_strength),
        .target = query->field ? (Box){{0, 0}, {grid->rows, grid->cols}} : box_around(query->goals),
    };
    TRY(pack_keys(astar));
    describe_places(astar);
    frontier_start(&astar->frontier, searcher->arena);
    ledger_start(astar->ledger, keep == KEEP_UNDOMINATED);
    TRY(ledger_mark_goals(astar->ledger, grid, query->goals));
    for (size_t i = 0; i < query->sources.count; i++)
        TRY(add_source(astar, query->sources.cells[i]));
    return STATUS_OK;
}

// A trail is a label's last move and, above it, where the trail before that move is saved: in words
// from the end of the arena, like the labels.
static const uint32_t *trail_origin(const AStar *astar)
{
    return (const uint32_t *)astar->frontier.end;
}

// Leaves room in `trail` for the next move.
static inline Status save_trail(AStar *astar, uint32_t *trail)
{
    if (UNLIKELY(astar->trail_next == astar->trail_end)) {
        uint32_t *words = ARENA_SCRATCH(astar->searcher->arena, uint32_t, TRAIL_AT_A_TIME);
        if (!words || trail_origin(astar) - words > UINT32_MAX >> MOVE_BITS)
            return STATUS_OUT_OF_MEMORY;
        astar->trail_next = words;
        astar->trail_end = words + TRAIL_AT_A_TIME;
    }
    *astar->trail_next = *trail;
    *trail = (uint32_t)(trail_origin(astar) - astar->trail_next++) << MOVE_BITS;
    return STATUS_OK;
}

// The label that is being expanded, with no estimate in its key.
typedef struct {
    Label label;
    Cell cell;
    uint64_t breaks;
    unsigned walls; // around it
} Origin;

static ALWAYS_INLINE bool is_dominated(const AStar *astar, Wide key, LabelId rival, Keep keep)
{
    if (!rival)
        return false;
    Wide rival_key = frontier_label(&astar->frontier, rival)->key;
    return rival_key <= key &&
           (keep != KEEP_UNDOMINATED ||
            ((uint64_t)rival_key & astar->breaks_mask) <= ((uint64_t)key & astar->breaks_mask));
}

static ALWAYS_INLINE Status try_move(AStar *astar, const Origin *from, unsigned place, Keep keep)
{
    uint32_t cell = from->label.cell + (uint32_t)astar->places[place].offset;
    Page *page = ledger_page(astar->ledger, cell);
    if (UNLIKELY(!page))
        return STATUS_OUT_OF_MEMORY;
    LabelId *waiting = &page->waiting[cell % PAGE_CELLS];
    if (keep != KEEP_UNDOMINATED && *waiting == SETTLED)
        return STATUS_OK;

    const uint32_t *ground_of = astar->searcher->grid->ground_of;
    Ground ground = astar->prices->grounds[ground_of ? ground_of[cell] : from->walls >> place & 1];
    uint64_t breaks = from->breaks + ground.strength;
    if (keep == KEEP_CHEAPEST)
        breaks = MIN(breaks, astar->budget + 1);
    else if (breaks > astar->budget)
        return STATUS_OK;
    if (keep == KEEP_UNDOMINATED && breaks >= page->fewest_breaks[cell % PAGE_CELLS])
        return STATUS_OK;

    Cell change = astar->places[place].change;
    Wide key = from->label.key + astar->places[place].factor * ground.cost +
               astar->one_break * (breaks - from->breaks) +
               estimate(astar, (Cell){from->cell.row + change.row, from->cell.col + change.col});
    if (is_dominated(astar, key, *waiting, keep))
        return STATUS_OK;
    Label label = {key, cell, from->label.steps + 1, from->label.trail | move_to_place(place), 0};
    *waiting = frontier_add(&astar->frontier, label);
    return *waiting ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}

static ALWAYS_INLINE Status expand(AStar *astar, Label label, uint64_t breaks, Keep keep)
{
    const Grid *grid = astar->searcher->grid;
    uint32_t cols = (uint32_t)grid->cols;
    Cell cell = {(int32_t)(label.cell / cols), (int32_t)(label.cell % cols)};
    label.key -= estimate(astar, cell);
    if (astar->query->path)
        TRY(save_trail(astar, &label.trail));

    unsigned walls = astar->prices->total_strength ? plane_around(grid, grid->walls, cell) : 0;
    unsigned solids = grid->solids ? plane_around(grid, grid->solids, cell) : 0;
    unsigned corners = corners_allowed(astar->searcher->movement.diagonal, ~(walls | solids));
    unsigned places = (AROUND_SIDES | corners) & ~solids & ~places_off_grid(grid, cell);
    if (keep != KEEP_CHEAPEST && breaks == astar->budget)
        places &= ~walls;

    Origin from = {label, cell, breaks, walls};
    for (; places; places &= places - 1)
        TRY(try_move(astar, &from, (unsigned)__builtin_ctz(places), keep));
    return STATUS_OK;
}

// Enters the label in the ledger, unless an earlier one makes it useless.
static ALWAYS_INLINE bool settle(Page *page, size_t slot, LabelId id, uint64_t breaks, Keep keep)
{
    if (keep != KEEP_UNDOMINATED) {
        bool first = page->waiting[slot] != SETTLED;
        page->waiting[slot] = SETTLED;
        return first;
    }
    if (page->waiting[slot] == id)
        page->waiting[slot] = 0;
    if (breaks >= page->fewest_breaks[slot])
        return false;
    page->fewest_breaks[slot] = breaks;
    return true;
}

// Returns whether the label is within the field's limit. A cost that equals the limit is, however
// the two were rounded to doubles.
static bool enter_in_field(const AStar *astar, const Label *label)
{
    double cost = cost_in(astar, label->key);
    if (cost > astar->query->max_cost * (1 + 1e-14))
        return false;
    if (astar->field[label->cell] < 0)
        astar->field[label->cell] = cost;
    return true;
}

static ALWAYS_INLINE Status run(AStar *astar, Arrival *best, Keep keep)
{
    Frontier *frontier = &astar->frontier;
    for (LabelId id; (id = frontier_first(frontier));) {
        // Only a goal with the same key, listed earlier, could do better.
        if (best->found &&
            (best->goal_number == 0 || frontier_label(frontier, id)->key != best->label.key))
            break;
        TRY(meter_spend(astar->searcher->meter, WORK_PER_LABEL));
        Label label = frontier_take(frontier, id);
        uint64_t breaks = breaks_in(astar, label.key);
        Page *page = astar->ledger->pages[label.cell / PAGE_CELLS];
        size_t slot = label.cell % PAGE_CELLS;
        if (!settle(page, slot, id, breaks, keep))
            continue;
        if (astar->field && !enter_in_field(astar, &label))
            continue;
        if (breaks > astar->budget) {
            astar->gave_up = keep == KEEP_CHEAPEST;
            if (astar->gave_up)
                break;
            continue;
        }
        uint32_t number = page->goal_numbers ? page->goal_numbers[slot] : NOT_A_GOAL;
        if (number == NOT_A_GOAL)
            TRY(expand(astar, label, breaks, keep));
        else if (number < best->goal_number)
            *best = (Arrival){true, number, breaks, label};
    }
    return STATUS_OK;
}

Status astar_run(AStar *astar, Arrival *arrival)
{
    *arrival = (Arrival){.goal_number = NOT_A_GOAL};
    switch (astar->keep) { // each gets a loop of its own
    case KEEP_FEWEST_BREAKS:
        return run(astar, arrival, KEEP_FEWEST_BREAKS);
    case KEEP_CHEAPEST:
        return run(astar, arrival, KEEP_CHEAPEST);
    default:
        return run(astar, arrival, KEEP_UNDOMINATED);
    }
}

Status astar_route(AStar *astar, const Arrival *arrival, bool with_moves, Route *route)
{
    if (!arrival->found)
        return STATUS_OK;
    *route = (Route){.found = true,
                     .end = astar->query->goals.cells[arrival->goal_number],
                     .steps = arrival->label.steps,
                     .breaks = arrival->breaks,
                     .cost = cost_in(astar, arrival->label.key)};
    if (!with_moves)
        return STATUS_OK;
    uint8_t *moves = ARENA_SCRATCH(astar->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    uint32_t trail = arrival->label.trail;
    for (uint32_t step = route->steps; step-- > 0;) {
        moves[step] = trail % ALL_MOVES;
        trail = *(trail_origin(astar) - (trail >> MOVE_BITS));
    }
    route->moves = moves;
    return STATUS_OK;
}
