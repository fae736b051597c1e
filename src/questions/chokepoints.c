#include "questions/chokepoints.h"

#include "search/core/successors.h"

// A cell's mark is these flags and a place on the route, counted from 1: its own, or else the last
// that had been passed when it was flooded.
#define ON_ROUTE (UINT32_C(1) << 31)
#define SETTLED (UINT32_C(1) << 30) // whether it is a chokepoint
#define TRIED (UINT32_C(1) << 29)   // by the present search for a way round
#define PLACE (TRIED - 1)

#define NO_NODE UINT32_MAX

enum { WORK_PER_CELL = 4 };

// What a diagonal move has to do with the two cells that it passes between.
typedef struct {
    Node needed[2]; // or NO_NODE
    Node detour;    // the side by which two straight moves replace it, or NO_NODE
} Sides;

static const Sides NO_SIDES = {{NO_NODE, NO_NODE}, NO_NODE};

typedef struct {
    Node node;
    Sides sides; // of the step that leads here
} Stop;

typedef struct {
    Moves moves;
    bool needs_both_sides;
    Meter *meter;
    uint32_t *marks;
    Node *pending; // cells that are still to be flooded from
    size_t pending_count;
    Node *tried; // room for a search for a way round
    Stop *stops; // by place
    uint32_t goal_place;
    uint32_t farthest; // place that a flood has touched
    uint32_t last_cut; // no cell flooded before this place leads past it
} Sweep;

// Whether there can be a diagonal that no detour replaces.
static bool sides_matter(const Sweep *sweep)
{
    return sweep->moves.has_corners && sweep->moves.grid.exits;
}

static bool may_leave(const Grid *grid, Cell from, Cell to)
{
    return grid_exits(grid, from) >> move_between(from, to) & 1;
}

static Sides sides_of(const Sweep *sweep, Cell from, Cell to)
{
    const Grid *grid = &sweep->moves.grid;
    if (!sweep->moves.has_corners || from.row == to.row || from.col == to.col)
        return NO_SIDES;
    Sides sides = NO_SIDES;
    size_t open = 0, detours = 0;
    for (size_t i = 0; i < 2; i++) {
        Cell side = i ? (Cell){from.row, to.col} : (Cell){to.row, from.col};
        if (grid_kind(grid, side) != CELL_OPEN)
            continue;
        sides.needed[open++] = (Node)grid_index(grid, side);
        if (may_leave(grid, from, side) && may_leave(grid, side, to)) {
            sides.detour = (Node)grid_index(grid, side);
            detours++;
        }
    }
    if (sweep->needs_both_sides || open == 1)
        return sides;
    return (Sides){{NO_NODE, NO_NODE}, detours == 2 ? sides.detour : NO_NODE};
}

static bool sides_need(Sides sides, Node node)
{
    return node != NO_NODE && (sides.needed[0] == node || sides.needed[1] == node);
}

// The steps from a cell, less the diagonals that have a detour or need `avoided` as a side.
static ALWAYS_INLINE Successors ways_from(const Sweep *sweep, Node node, Node avoided)
{
    const Moves *moves = &sweep->moves;
    Successors ways = successors_of(moves, node);
    if (!moves->has_corners)
        return ways;
    unsigned diagonals = moves->grid.exits ? ways.edges & ~(unsigned)STRAIGHT_SET : 0;
    ways.edges &= STRAIGHT_SET;
    for (; diagonals; diagonals &= diagonals - 1) {
        Move move = (Move)__builtin_ctz(diagonals);
        Cell cell = node_cell(moves, node);
        Sides sides = sides_of(sweep, cell, cell_after(cell, move));
        ways.edges |= (unsigned)(sides.detour == NO_NODE && !sides_need(sides, avoided)) << move;
    }
    return ways;
}

// Only a link can lead into a wall.
static ALWAYS_INLINE bool next_way(const Sweep *sweep, Successors *ways, Step *step)
{
    while (next_step(&sweep->moves, ways, step))
        if (step->kind != STEP_LINK || !step->breaks)
            return true;
    return false;
}

// A detour may come back to a cell of the route, which cuts off the loop.
static void add_stop(Sweep *sweep, Node node, Sides sides)
{
    if (!sweep->marks[node]) {
        sweep->stops[++sweep->goal_place] = (Stop){node, sides};
        sweep->marks[node] = ON_ROUTE | sweep->goal_place;
    }
    while (sweep->stops[sweep->goal_place].node != node)
        sweep->marks[sweep->stops[sweep->goal_place--].node] = 0;
}

static void lay_route(Sweep *sweep, const Route *route)
{
    const Grid *grid = &sweep->moves.grid;
    for (size_t i = 0; i <= route->steps; i++) {
        bool by_move = i > 0 && !(route->by_link && route->by_link[i - 1]);
        Sides sides = by_move ? sides_of(sweep, route->cells[i - 1], route->cells[i]) : NO_SIDES;
        if (sides.detour != NO_NODE) {
            add_stop(sweep, sides.detour, NO_SIDES);
            sides = NO_SIDES;
        }
        add_stop(sweep, (Node)grid_index(grid, route->cells[i]), sides);
    }
}

// Goes breadth first from the newest pending cell, until it touches the route beyond `place` or
// has no more to flood. What it leaves undone is pending again.
static Status flood_past(Sweep *sweep, uint32_t place)
{
    uint32_t *marks = sweep->marks, farthest = sweep->farthest;
    Node *first = &sweep->pending[sweep->pending_count - 1], *head = first, *tail = first + 1;
    while (head < tail && farthest <= place) {
        TRY(meter_spend(sweep->meter, WORK_PER_CELL));
        Successors ways = ways_from(sweep, *head++, NO_NODE);
        for (Step step; next_way(sweep, &ways, &step);) {
            uint32_t mark = marks[step.node];
            farthest = MAX(farthest, mark & PLACE);
            if (mark & PLACE)
                continue;
            marks[step.node] = mark | (place - 1);
            *tail++ = step.node;
        }
    }
    sweep->farthest = farthest;
    memmove(first, head, (size_t)(tail - head) * sizeof *head);
    sweep->pending_count += (size_t)(tail - head) - 1;
    return STATUS_OK;
}

// The last place at which the route needs the cell, or 0. `*is_side` says whether any diagonal
// without a detour needs it, on the route or off it.
static uint32_t last_need(const Sweep *sweep, Node node, bool *is_side)
{
    const Grid *grid = &sweep->moves.grid;
    uint32_t last = sweep->marks[node] & ON_ROUTE ? sweep->marks[node] & PLACE : 0;
    for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++) {
        Cell cell = cell_after(node_cell(&sweep->moves, node), move);
        if (!grid_contains(grid, cell) || grid_kind(grid, cell) != CELL_OPEN)
            continue;
        Node beside = (Node)grid_index(grid, cell);
        uint32_t mark = sweep->marks[beside];
        if (mark & ON_ROUTE && sides_need(sweep->stops[mark & PLACE].sides, node))
            last = MAX(last, mark & PLACE);
        *is_side |= ways_from(sweep, beside, node).edges != ways_from(sweep, beside, NO_NODE).edges;
    }
    return last;
}

// Searches, without `avoided`, from the route's places before `first` for one from `last` on. It
// starts from the nearest, since most ways round are short.
static Status find_way_round(Sweep *sweep, Node avoided, uint32_t first, uint32_t last, bool *found)
{
    uint32_t *marks = sweep->marks;
    Node *head = sweep->tried, *tail = head;
    for (uint32_t seed = first - 1; !*found && seed >= sweep->last_cut; seed--) {
        if (!(marks[sweep->stops[seed].node] & TRIED))
            marks[ *tail++ = sweep->stops[seed].node] |= TRIED;
        while (!*found && head < tail) {
            TRY(meter_spend(sweep->meter, WORK_PER_CELL));
            Successors ways = ways_from(sweep, *head++, avoided);
            for (Step step; next_way(sweep, &ways, &step);) {
                uint32_t mark = marks[step.node], place = mark & PLACE;
                if (step.node == avoided || mark & TRIED || (place && place < sweep->last_cut))
                    continue;
                *found |= mark & ON_ROUTE && place >= last;
                marks[ *tail++ = step.node] |= TRIED;
            }
        }
    }
    while (tail > sweep->tried)
        marks[*--tail] &= ~TRIED;
    return STATUS_OK;
}

// Adds a cell that the step to `place` needs to the list, if it is a chokepoint.
static Status settle(Sweep *sweep, Node node, uint32_t place, Cell **list)
{
    if (node == NO_NODE || sweep->marks[node] & SETTLED)
        return STATUS_OK;
    sweep->marks[node] |= SETTLED;
    bool has_way_round = node != sweep->stops[place].node || sweep->farthest > place;
    if (has_way_round && sides_matter(sweep)) {
        bool is_side = false;
        uint32_t last = last_need(sweep, node, &is_side);
        has_way_round = !is_side;
        if (is_side)
            TRY(find_way_round(sweep, node, place, last, &has_way_round));
    }
    if (!has_way_round)
        *(*list)++ = node_cell(&sweep->moves, node);
    return STATUS_OK;
}

static Status sweep_route(Sweep *sweep, Cell **list)
{
    sweep->marks[sweep->stops[1].node] |= SETTLED;
    sweep->marks[sweep->stops[sweep->goal_place].node] |= SETTLED;
    for (uint32_t place = 2; place <= sweep->goal_place; place++) {
        const Stop *stop = &sweep->stops[place];
        sweep->pending[sweep->pending_count++] = stop[-1].node;
        while (sweep->pending_count && sweep->farthest <= place && place < sweep->goal_place)
            TRY(flood_past(sweep, place));
        TRY(settle(sweep, stop->sides.needed[0], place, list));
        TRY(settle(sweep, stop->sides.needed[1], place, list));
        TRY(settle(sweep, stop->node, place, list));
        if (sweep->farthest == place)
            sweep->last_cut = place;
    }
    return STATUS_OK;
}

Status chokepoints_find(Searcher *searcher, const Route *route, CellList *chokepoints)
{
    Arena *arena = searcher->arena;
    size_t cells = grid_cells(searcher->grid), mark = arena->scratch, steps = route->steps;
    Sweep sweep = {.needs_both_sides = searcher->movement.diagonal == DIAGONAL_BOTH_SIDES_OPEN,
                   .meter = searcher->meter,
                   .last_cut = 1};
    TRY(moves_open(&sweep.moves, searcher, &(Task){0}));
    size_t most = MIN(sweep.moves.has_corners ? 3 * steps : steps, cells);
    Cell *list = ARENA_SCRATCH(arena, Cell, most), *end = list;
    sweep.stops = ARENA_SCRATCH(arena, Stop, most + 2);
    sweep.marks = ARENA_SCRATCH(arena, uint32_t, cells);
    sweep.pending = ARENA_SCRATCH(arena, Node, cells);
    sweep.tried = ARENA_SCRATCH(arena, Node, sides_matter(&sweep) ? cells : 0);
    if (!list || !sweep.stops || !sweep.marks || !sweep.pending || !sweep.tried)
        return STATUS_OUT_OF_MEMORY;
    memset(sweep.marks, 0, cells * sizeof *sweep.marks);
    lay_route(&sweep, route);
    TRY(meter_spend(searcher->meter, cells / 8 + WORK_PER_CELL * steps));
    TRY(sweep_route(&sweep, &end));

    size_t count = (size_t)(end - list);
    *chokepoints =
        (CellList){arena_drop_scratch_but(arena, mark, list, count * sizeof *list), count};
    return STATUS_OK;
}
