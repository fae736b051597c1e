#include "search/terrain/general/astar.h"

#include "search/terrain/general/around.h"

enum { WORK_PER_LABEL = 16 };

// The label that is being expanded, with no estimate in its key.
typedef struct {
    Label label;
    Cell cell;
    uint64_t breaks;
    unsigned walls; // around it
} Origin;

static ALWAYS_INLINE Wide estimate(const Run *run, Cell cell)
{
    return run->packing.cheapest * octile(run->prices->straight, run->prices->diagonal,
                                          rows_to_box(run->target, cell),
                                          cols_to_box(run->target, cell));
}

Status astar_add_sources(Run *run)
{
    CellList sources = run->query->sources;
    for (const Cell *source = sources.cells; source < sources.cells + sources.count; source++) {
        uint32_t cell = (uint32_t)grid_index(run->searcher->grid, *source);
        Label label = {.key = estimate(run, *source), .cell = cell};
        if (!ledger_page(run->ledger, cell) || !frontier_add(&run->frontier, label))
            return STATUS_OUT_OF_MEMORY;
    }
    return STATUS_OK;
}

static ALWAYS_INLINE bool is_dominated(const Run *run, Wide key, LabelId rival, Keep keep)
{
    if (!rival)
        return false;
    Wide rival_key = frontier_label(&run->frontier, rival)->key;
    uint64_t mask = run->packing.breaks_mask;
    return rival_key <= key && (keep != KEEP_UNDOMINATED || (rival_key & mask) <= (key & mask));
}

static ALWAYS_INLINE Status try_move(Run *run, const Origin *from, unsigned place, Keep keep)
{
    const Grid *grid = run->searcher->grid;
    Move move = move_to_place(place);
    Cell to = cell_after(from->cell, move);
    uint32_t cell = (uint32_t)grid_index(grid, to);
    Page *page = ledger_page(run->ledger, cell);
    if (UNLIKELY(!page))
        return STATUS_OUT_OF_MEMORY;

    uint32_t number = grid->ground_of ? grid->ground_of[cell] : from->walls >> place & 1;
    Ground ground = run->prices->grounds[number];
    uint64_t breaks = from->breaks + ground.strength;
    if (keep == KEEP_CHEAPEST) // one that can only end the run needs no exact count
        breaks = MIN(breaks, run->budget + 1);
    else if (breaks > run->budget)
        return STATUS_OK;
    if (keep == KEEP_UNDOMINATED && breaks >= page->fewest_breaks[cell % PAGE_CELLS])
        return STATUS_OK;

    Wide key = from->label.key + run->packing.factors[move > MOVE_UP] * ground.cost +
               run->packing.one_break * (breaks - from->breaks) + estimate(run, to);
    LabelId *waiting = &page->waiting[cell % PAGE_CELLS];
    if (is_dominated(run, key, *waiting, keep))
        return STATUS_OK;
    Label label = {key, cell, from->label.steps + 1, from->label.trail | move, 0};
    *waiting = frontier_add(&run->frontier, label);
    return *waiting ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}

static ALWAYS_INLINE unsigned places_to_try(const Run *run, const Origin *from, Keep keep)
{
    const Grid *grid = run->searcher->grid;
    unsigned solids = grid->solids ? plane_around(grid, grid->solids, from->cell) : 0;
    unsigned corners = corners_allowed(run->searcher->movement.diagonal, ~(from->walls | solids));
    unsigned places = (AROUND_SIDES | corners) & ~solids & ~places_off_grid(grid, from->cell);
    if (keep != KEEP_CHEAPEST && from->breaks == run->budget)
        places &= ~from->walls;
    if (keep != KEEP_UNDOMINATED)
        places &= ~plane_around(grid, run->ledger->reached.plane, from->cell);
    return places;
}

static ALWAYS_INLINE Status expand(Run *run, Label label, uint64_t breaks, Keep keep)
{
    const Grid *grid = run->searcher->grid;
    Cell cell = grid_cell(grid, label.cell);
    label.key -= estimate(run, cell);
    if (run->query->path)
        TRY(trails_save(&run->trails, &label.trail));
    unsigned walls = run->prices->total_strength ? plane_around(grid, grid->walls, cell) : 0;
    Origin from = {label, cell, breaks, walls};
    for (unsigned places = places_to_try(run, &from, keep); places; places &= places - 1)
        TRY(try_move(run, &from, (unsigned)__builtin_ctz(places), keep));
    return STATUS_OK;
}

// Returns whether the label is kept.
static ALWAYS_INLINE bool settle(Ledger *ledger, uint32_t cell, LabelId id, uint64_t breaks,
                                 Keep keep)
{
    if (keep != KEEP_UNDOMINATED)
        return ledger_reach(ledger, cell);
    Page *page = ledger->shelves[cell / PAGE_CELLS].page;
    if (page->waiting[cell % PAGE_CELLS] == id)
        page->waiting[cell % PAGE_CELLS] = 0;
    return ledger_reach_with(ledger, page, cell, breaks);
}

// Returns whether the label is within the field's limit.
static bool enter_in_field(const Run *run, const Label *label)
{
    double cost = run_cost(run, label->key);
    if (!is_within(cost, run->query->max_cost))
        return false;
    if (run->field[label->cell] < 0)
        run->field[label->cell] = cost;
    return true;
}

// Takes note of a label that is kept, and returns whether routes go on from it.
static ALWAYS_INLINE bool visit(Run *run, const Label *label, uint64_t breaks)
{
    if (run->field && !enter_in_field(run, label))
        return false;
    if (UNLIKELY(breaks > run->budget)) {
        run->gave_up = run->keep == KEEP_CHEAPEST;
        return false;
    }
    uint32_t number = ledger_goal_number(run->ledger, label->cell);
    if (UNLIKELY(number < run->arrival.goal_number))
        run->arrival = (GoalArrival){true, number, breaks, *label};
    return number == NOT_A_GOAL;
}

// After an arrival, only a goal with the same key that is listed earlier can do better.
static inline bool is_over(const Run *run, LabelId next)
{
    const GoalArrival *arrival = &run->arrival;
    if (!next || run->gave_up)
        return true;
    return arrival->found && (arrival->goal_number == 0 ||
                              frontier_label(&run->frontier, next)->key != arrival->label.key);
}

static ALWAYS_INLINE Status advance(Run *run, Keep keep)
{
    for (LabelId id; !is_over(run, id = frontier_first(&run->frontier));) {
        TRY(meter_spend(run->searcher->meter, WORK_PER_LABEL));
        Label label = frontier_take(&run->frontier, id);
        uint64_t breaks = run_breaks(run, label.key);
        if (settle(run->ledger, label.cell, id, breaks, keep) && visit(run, &label, breaks))
            TRY(expand(run, label, breaks, keep));
    }
    return STATUS_OK;
}

Status astar_advance(Run *run)
{
    run->arrival = (GoalArrival){.goal_number = NOT_A_GOAL};
    switch (run->keep) { // each gets a loop of its own
    case KEEP_FEWEST_BREAKS:
        return advance(run, KEEP_FEWEST_BREAKS);
    case KEEP_CHEAPEST:
        return advance(run, KEEP_CHEAPEST);
    default:
        return advance(run, KEEP_UNDOMINATED);
    }
}
