#include "ruled.h"

#include <stdlib.h>

#include "../harness/require.h"

// A heap key is a cost, then two bits of heading and one of breaks.
typedef struct {
    Cell cell;
    uint32_t cost, heading, breaks;
} Node;

static ALWAYS_INLINE size_t headings_under(Rule rule)
{
    return rule == RULED_TURNS ? STRAIGHT_MOVES : 1;
}

static size_t state_count(const Ruled *ruled)
{
    return map_cells(ruled->map) * headings_under(ruled->rules->rule) * (ruled->max_breaks + 1);
}

Ruled ruled_open(const Map *map, const Rules *rules, uint32_t max_breaks)
{
    Ruled ruled = {.map = map, .rules = rules, .max_breaks = max_breaks};
    ruled.costs = ALLOCATE(uint32_t, state_count(&ruled));
    ruled.entries = ALLOCATE(HeapEntry, 2 * state_count(&ruled));
    return ruled;
}

void ruled_close(Ruled *ruled)
{
    free(ruled->costs);
    free(ruled->entries);
}

static ALWAYS_INLINE uint32_t *cost_of(const Ruled *ruled, Rule rule, Node node)
{
    size_t place = map_index(ruled->map, node.cell) * headings_under(rule) + node.heading;
    return &ruled->costs[(place << ruled->max_breaks) + node.breaks];
}

// `node` has the breaks with which the cell before it was reached.
static ALWAYS_INLINE void offer(const Ruled *ruled, Rule rule, Heap *heap, Node node)
{
    node.breaks += map_kind(ruled->map, node.cell) == CELL_WALL;
    if (node.breaks > ruled->max_breaks || node.cost >= *cost_of(ruled, rule, node))
        return;
    *cost_of(ruled, rule, node) = node.cost;
    heap_push(heap,
              (HeapEntry){(uint64_t)node.cost << 3 | node.heading << 1 | node.breaks, node.cell});
}

static ALWAYS_INLINE void step(const Ruled *ruled, Rule rule, Heap *heap, Node from, Move move)
{
    const Map *map = ruled->map;
    Node to = {cell_after(from.cell, move), from.cost, 0, from.breaks};
    if (!map_contains(map, to.cell))
        return;
    to.cost += map->costs ? map->costs[map_index(map, to.cell)] : 1;
    if (rule == RULED_TURNS) {
        to.heading = move;
        to.cost += ruled->rules->turn_cost * (move == from.heading         ? 0
                                              : move == (from.heading ^ 1) ? 2
                                                                           : 1);
    }
    offer(ruled, rule, heap, to);
}

static ALWAYS_INLINE void expand(const Ruled *ruled, Rule rule, Heap *heap, Node node)
{
    size_t index = map_index(ruled->map, node.cell);
    if (rule == RULED_ONE_WAY && ruled->rules->only_exit[index] != STRAIGHT_MOVES) {
        step(ruled, rule, heap, node, ruled->rules->only_exit[index]);
        return;
    }
#pragma GCC unroll 4
    for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++)
        step(ruled, rule, heap, node, move);
    if (rule == RULED_HEX) {
        step(ruled, rule, heap, node, node.cell.row % 2 ? MOVE_UP_RIGHT : MOVE_UP_LEFT);
        step(ruled, rule, heap, node, node.cell.row % 2 ? MOVE_DOWN_RIGHT : MOVE_DOWN_LEFT);
    }
    if (rule == RULED_LINKS && ruled->rules->link_to[index].row >= 0)
        offer(ruled, rule, heap,
              (Node){ruled->rules->link_to[index], node.cost + 1, 0, node.breaks});
}

static ALWAYS_INLINE int64_t least_cost(const Ruled *ruled, Rule rule)
{
    Heap heap = {ruled->entries, 0};
    memset(ruled->costs, 0xff, state_count(ruled) * sizeof *ruled->costs);
    for (uint32_t heading = 0; heading < headings_under(rule); heading++)
        offer(ruled, rule, &heap, (Node){.cell = ruled->map->start, .heading = heading});
    while (heap.count > 0) {
        HeapEntry entry = heap_pop(&heap);
        Node node = {entry.cell, (uint32_t)(entry.key >> 3), entry.key >> 1 & 3, entry.key & 1};
        if (cell_equal(node.cell, ruled->map->goal))
            return node.cost;
        if (node.cost == *cost_of(ruled, rule, node))
            expand(ruled, rule, &heap, node);
    }
    return -1;
}

void ruled_run(void *context)
{
    Ruled *ruled = context;
    const Map map = *ruled->map;
    Ruled local = *ruled; // so that the compiler knows that no store changes these
    local.map = &map;
    Rule rule = ruled->rules->rule;
    ruled->answer = rule == RULED_TURNS     ? least_cost(&local, RULED_TURNS)
                    : rule == RULED_HEX     ? least_cost(&local, RULED_HEX)
                    : rule == RULED_ONE_WAY ? least_cost(&local, RULED_ONE_WAY)
                                            : least_cost(&local, RULED_LINKS);
}
