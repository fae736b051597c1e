#include "search/cell/claims.h"

#include "search/finds.h"

// A claimed cell's word holds its flags, the move that entered it, and CLAIMED.
enum {
    MOVE_SHIFT = 3,
    CLAIMED = 32
};

static ALWAYS_INLINE void claim(Claims *claims, uint32_t index, uint32_t steps, unsigned move)
{
    uint32_t word = word_get(claims->map->words, WORDS_NARROW, index);
    if (word >= CLAIMED)
        return;
    word_set(claims->map->words, WORDS_NARROW, index,
             (word & FLAGS) | move << MOVE_SHIFT | CLAIMED);
    *claims->open_tail = claims->wall_tail[-1] = (Claim){index, steps};
    claims->open_tail += !(word & FLAG_WALL);
    claims->wall_tail -= word & FLAG_WALL;
}

// The next claim with the current number of breaks.
static ALWAYS_INLINE bool take(Claims *claims, Claim *next)
{
    bool has_open = claims->open_head < claims->open_tail;
    bool has_wall = claims->wall_head > claims->layer_end;
    if (has_wall && (!has_open || claims->wall_head[-1].steps < claims->open_head->steps))
        *next = *--claims->wall_head;
    else if (has_open)
        *next = *claims->open_head++;
    return has_open || has_wall;
}

// Every cell that ties with `first` has been claimed by now, and comes next.
static Route route_to_first_listed(Claims *claims, CellList goals, Claim first)
{
    Claim next = first;
    do
        cell_map_unflag(claims->map, next.index);
    while (take(claims, &next) && next.steps == first.steps);
    return route_to(cell_map_first_unflagged(claims->map, goals), first.steps, claims->breaks);
}

static ALWAYS_INLINE Status expand(Claims *claims, Claim from)
{
    if (claims->wall_tail - claims->open_tail < STRAIGHT_MOVES)
        return STATUS_OUT_OF_MEMORY;
#pragma GCC unroll 4
    for (unsigned move = 0; move < STRAIGHT_MOVES; move++)
        claim(claims, from.index + cell_map_step(claims->map, move), from.steps + 1, move);
    return meter_spend(claims->searcher->meter, 2);
}

Status claims_run(Claims *claims, const Query *query, Route *route)
{
    for (;; claims->breaks++) {
        claims->layer_end = claims->wall_tail;
        for (Claim next; take(claims, &next);) {
            if (word_get(claims->map->words, WORDS_NARROW, next.index) & FLAG_GOAL) {
                *route = route_to_first_listed(claims, query->goals, next);
                return STATUS_OK;
            }
            TRY(expand(claims, next));
        }
        if (claims->breaks == query->max_breaks || claims->wall_head == claims->wall_tail)
            return STATUS_OK;
    }
}

void claims_trace(const Claims *claims, Cell end, uint8_t *moves, uint32_t steps)
{
    uint32_t index = cell_map_index(claims->map, end);
    while (steps-- > 0) {
        moves[steps] = cell_map_get(claims->map, index) >> MOVE_SHIFT & 3;
        index -= cell_map_step(claims->map, moves[steps]);
    }
}

Status claims_begin(Claims *claims, Searcher *searcher, Cell start)
{
    CellMap *map;
    TRY(cell_map_prepare(searcher, WORDS_NARROW, &map));
    size_t capacity = grid_cells(searcher->grid) + STRAIGHT_MOVES;
    Claim *all = arena_scratch_up_to(searcher->arena, &capacity, sizeof(Claim), 80);
    if (!all || capacity == 0)
        return STATUS_OUT_OF_MEMORY;
    Claim *end = all + capacity;
    *claims = (Claims){searcher, map, all, all, all, end, end, end, end, 0};
    claim(claims, cell_map_index(claims->map, start), 0, 0);
    return STATUS_OK;
}

void claims_end(const Claims *claims)
{
    size_t count =
        (size_t)((claims->open_tail - claims->begin) + (claims->end - claims->wall_tail));
    claims->map->needs_laying = count > cell_map_restore_limit(claims->map);
    if (claims->map->needs_laying)
        return;
    for (const Claim *at = claims->begin; at < claims->open_tail; at++)
        cell_map_restore(claims->map, at->index);
    for (const Claim *at = claims->wall_tail; at < claims->end; at++)
        cell_map_restore(claims->map, at->index);
}
