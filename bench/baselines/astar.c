#include "astar.h"

#include <stdlib.h>

#include "../harness/require.h"
#include "octile.h"

// A key holds the estimate, then the breaks, then the cells still to go, which settle ties.
enum {
    BREAK_BITS = 4,
    TIE_BITS = 16,
};

typedef struct AStarNode {
    uint64_t cost;
    uint32_t stamp; // of the last search that reached it
    bool closed;
} Node;

AStar astar_open(const Map *map, Diagonal rule, uint32_t max_breaks)
{
    size_t nodes = map_cells(map) * (max_breaks + 1);
    return (AStar){.map = map,
                   .rule = rule,
                   .max_breaks = max_breaks,
                   .nodes = ALLOCATE(Node, nodes),
                   .entries = ALLOCATE(HeapEntry, nodes * ALL_MOVES)};
}

void astar_close(AStar *astar)
{
    free(astar->nodes);
    free(astar->entries);
}

static ALWAYS_INLINE HeapEntry entry_for(Cell cell, uint64_t cost, uint32_t breaks, Cell goal)
{
    uint64_t rows = (uint64_t)abs(cell.row - goal.row), cols = (uint64_t)abs(cell.col - goal.col);
    uint64_t octile = MAX(rows, cols) * STRAIGHT + MIN(rows, cols) * (SLANTED - STRAIGHT);
    return (HeapEntry){((cost + octile) << BREAK_BITS | breaks) << TIE_BITS | MAX(rows, cols),
                       cell};
}

static ALWAYS_INLINE double run(AStar *astar, Cell start, Cell goal, Diagonal rule,
                                uint32_t max_breaks, bool has_costs)
{
    const Map map = *astar->map;
    Node *nodes = astar->nodes;
    uint32_t stamp = ++astar->stamp;
    Heap heap = {astar->entries, 0};
    nodes[map_index(&map, start)] = (Node){.stamp = stamp};
    heap_push(&heap, entry_for(start, 0, 0, goal));
    while (heap.count > 0) {
        HeapEntry entry = heap_pop(&heap);
        uint32_t used = max_breaks ? (entry.key >> TIE_BITS) % (1 << BREAK_BITS) : 0;
        Node *node = &nodes[used * map_cells(&map) + map_index(&map, entry.cell)];
        if (node->closed)
            continue;
        if (cell_equal(entry.cell, goal))
            return (double)node->cost / STRAIGHT;
        node->closed = true;
#pragma GCC unroll 8
        for (Move move = MOVE_RIGHT; move <= MOVE_UP_RIGHT; move++) {
            if (!can_move(&map, entry.cell, move, rule, used < max_breaks))
                continue;
            Cell next = cell_after(entry.cell, move);
            uint32_t breaks = used + (max_breaks && map_kind(&map, next) == CELL_WALL);
            uint64_t cost =
                node->cost + move_length(move) * (has_costs ? map.costs[map_index(&map, next)] : 1);
            Node *neighbour = &nodes[breaks * map_cells(&map) + map_index(&map, next)];
            if (neighbour->stamp == stamp && neighbour->cost <= cost)
                continue;
            *neighbour = (Node){.cost = cost, .stamp = stamp};
            heap_push(&heap, entry_for(next, cost, breaks, goal));
        }
    }
    return -1;
}

double astar_cost(AStar *astar, Cell start, Cell goal)
{
    // The usual cases get loops of their own, which pay nothing for the others.
    bool is_usual = astar->rule == DIAGONAL_BOTH_SIDES_OPEN && astar->max_breaks == 0;
    if (astar->map->costs)
        return is_usual ? run(astar, start, goal, DIAGONAL_BOTH_SIDES_OPEN, 0, true)
                        : run(astar, start, goal, astar->rule, astar->max_breaks, true);
    return is_usual ? run(astar, start, goal, DIAGONAL_BOTH_SIDES_OPEN, 0, false)
                    : run(astar, start, goal, astar->rule, astar->max_breaks, false);
}
