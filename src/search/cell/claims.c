#include "search/cell/claims.h"

#include "search/finds.h"

// A claimed cell's word holds its flags, CLAIMED, and the move that entered it or else SOURCE.
enum { MOVE_SHIFT = 2, SOURCE = STRAIGHT_MOVES, CLAIMED = 32 };

static ALWAYS_INLINE void claim(Claims *claims, uint32_t index, uint32_t cost, unsigned move)
{
    uint32_t word = word_get(claims->map->words, WORDS_NARROW, index);
    if (word >= CLAIMED)
        return;
    word_set(claims->map->words, WORDS_NARROW, index,
             (word & FLAGS) | move << MOVE_SHIFT | CLAIMED);
    uint32_t wall = word & FLAG_WALL;
    *claims->open_tail = claims->wall_tail[-1] = (Claim){index, cost + wall * claims->toll};
    claims->open_tail += !wall;
    claims->wall_tail -= wall;
}

static bool has_room(const Claims *claims)
{
    return claims->wall_tail - claims->open_tail >= STRAIGHT_MOVES;
}

// The cheapest claim, of those with the current number of breaks if breaks come first.
static ALWAYS_INLINE bool take(Claims *claims, Claim *next)
{
    bool has_open = claims->open_head < claims->open_tail;
    bool has_wall = claims->wall_head > (claims->toll ? claims->wall_tail : claims->layer_end);
    if (has_wall && (!has_open || claims->wall_head[-1].cost < claims->open_head->cost))
        *next = *--claims->wall_head;
    else if (has_open)
        *next = *claims->open_head++;
    return has_open || has_wall;
}

static ALWAYS_INLINE Status expand(Claims *claims, Claim from)
{
    if (!has_room(claims))
        return STATUS_OUT_OF_MEMORY;
#pragma GCC unroll 4
    for (unsigned move = 0; move < STRAIGHT_MOVES; move++)
        claim(claims, from.index + frame_step(&claims->map->frame, move), from.cost + 1, move);
    return meter_spend(claims->searcher->meter, 2);
}

// Leaves `*goal` alone if it meets none.
static Status run_to_goal(Claims *claims, uint64_t max_breaks, Claim *goal)
{
    for (;; claims->breaks++) {
        claims->layer_end = claims->wall_tail;
        for (Claim next; take(claims, &next);) {
            if (word_get(claims->map->words, WORDS_NARROW, next.index) & FLAG_GOAL) {
                *goal = next;
                return STATUS_OK;
            }
            TRY(expand(claims, next));
        }
        if (claims->breaks == max_breaks || claims->wall_head == claims->wall_tail)
            return STATUS_OK;
    }
}

// Every cell that ties with `first` has been claimed by now, and comes next.
static Cell first_listed(Claims claims, CellList goals, Claim first)
{
    Claim next = first;
    do
        cell_map_unflag(claims.map, next.index);
    while (take(&claims, &next) && next.cost == first.cost);
    return cell_map_first_unflagged(claims.map, goals);
}

// Walks back from a claimed cell to its source, writing the moves unless `moves` is NULL.
static Route walk_back(const CellMap *map, Cell end, uint8_t *moves)
{
    uint32_t steps = 0, breaks = 0;
    for (uint32_t index = frame_index(&map->frame, end);; steps++) {
        uint32_t word = cell_map_get(map, index);
        uint8_t move = (word % CLAIMED) >> MOVE_SHIFT;
        breaks += word & FLAG_WALL;
        if (move == SOURCE)
            return route_to(end, steps, breaks);
        if (moves)
            moves[steps] = move ^ 1;
        index -= frame_step(&map->frame, move);
    }
}

static Status write_path(const Claims *claims, Route *route)
{
    uint8_t *moves = ARENA_SCRATCH(claims->searcher->arena, uint8_t, route->steps);
    if (!moves)
        return STATUS_OUT_OF_MEMORY;
    walk_back(claims->map, route->end, moves);
    reverse_path(moves, route->steps);
    route->moves = moves;
    return STATUS_OK;
}

Status claims_run(Claims *claims, CellList goals, uint64_t max_breaks, bool path, Route *route)
{
    TRY(meter_spend(claims->searcher->meter, goals.count));
    cell_map_flag(claims->map, goals, true);
    Claim goal = {0}; // no cell has the index 0
    Status status = run_to_goal(claims, max_breaks, &goal);
    if (goal.index)
        *route = walk_back(claims->map, first_listed(*claims, goals, goal), NULL);
    cell_map_flag(claims->map, goals, false);
    return goal.index && path ? write_path(claims, route) : status;
}

Status claims_begin(Claims *claims, Searcher *searcher, CellList sources, uint32_t toll)
{
    CellMap *map;
    TRY(meter_spend(searcher->meter, sources.count));
    TRY(cell_map_prepare(searcher, WORDS_NARROW, &map));
    size_t cells = grid_cells(searcher->grid), capacity = cells + STRAIGHT_MOVES;
    Claim *all = arena_scratch_up_to(searcher->arena, &capacity, sizeof(Claim), 80);
    if (!all || capacity <= MIN(sources.count, cells))
        return STATUS_OUT_OF_MEMORY;
    Claim *end = all + capacity;
    *claims = (Claims){searcher, map, toll, all, all, all, end, end, end, .layer_end = end};
    for (size_t i = 0; i < sources.count; i++)
        claim(claims, frame_index(&map->frame, sources.cells[i]), 0, SOURCE);
    return STATUS_OK;
}

void claims_end(const Claims *claims)
{
    ptrdiff_t count = (claims->open_tail - claims->begin) + (claims->end - claims->wall_tail);
    claims->map->needs_laying = (size_t)count > frame_restore_limit(&claims->map->frame);
    if (claims->map->needs_laying)
        return;
    for (const Claim *at = claims->begin; at < claims->open_tail; at++)
        cell_map_restore(claims->map, at->index);
    for (const Claim *at = claims->wall_tail; at < claims->end; at++)
        cell_map_restore(claims->map, at->index);
}
