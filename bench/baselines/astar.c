#include "astar.h"

#include <stdlib.h>

#include "../harness/require.h"
#include "search/query.h"

// Whole numbers, so that equal routes tie. Their ratio is √2 to 1 part in 10^11.
#define STRAIGHT UINT64_C(470832)
#define SLANTED UINT64_C(665857)

// A key holds the estimate above the cells still to go, which settle ties.
enum {
    TIE_BITS = 16
};

typedef struct AStarNode {
    uint64_t cost;
    uint32_t stamp; // of the last search that reached it
    bool closed;
} Node;

AStar astar_open(const Map *map)
{
    return (AStar){.map = map,
                   .nodes = ALLOCATE(Node, map_cells(map)),
                   .entries = ALLOCATE(HeapEntry, map_cells(map) * ALL_MOVES)};
}

void astar_close(AStar *astar)
{
    free(astar->nodes);
    free(astar->entries);
}

static ALWAYS_INLINE HeapEntry entry_for(Cell cell, uint64_t cost, Cell goal)
{
    uint64_t rows = (uint64_t)abs(cell.row - goal.row), cols = (uint64_t)abs(cell.col - goal.col);
    uint64_t octile = MAX(rows, cols) * STRAIGHT + MIN(rows, cols) * (SLANTED - STRAIGHT);
    return (HeapEntry){(cost + octile) << TIE_BITS | MAX(rows, cols), cell};
}

static ALWAYS_INLINE bool can_move(const Map *map, Cell from, Cell to, Move move)
{
    if (!map_contains(map, to) || map_kind(map, to) != CELL_OPEN)
        return false;
    return move <= MOVE_UP || (map_kind(map, (Cell){from.row, to.col}) == CELL_OPEN &&
                               map_kind(map, (Cell){to.row, from.col}) == CELL_OPEN);
}

double astar_search(AStar *astar, Cell start, Cell goal)
{
    const Map map = *astar->map;
    Node *nodes = astar->nodes;
    uint32_t stamp = ++astar->stamp;
    Heap heap = {astar->entries, 0};
    nodes[map_index(&map, start)] = (Node){.stamp = stamp};
    heap_push(&heap, entry_for(start, 0, goal));
    while (heap.count > 0) {
        Cell cell = heap_pop(&heap).cell;
        Node *node = &nodes[map_index(&map, cell)];
        if (node->closed)
            continue;
        if (cell_equal(cell, goal))
            return (double)node->cost / STRAIGHT;
        node->closed = true;
#pragma GCC unroll 8
        for (Move move = MOVE_RIGHT; move <= MOVE_UP_RIGHT; move++) {
            Cell next = cell_after(cell, move);
            if (!can_move(&map, cell, next, move))
                continue;
            uint64_t cost = node->cost + (move <= MOVE_UP ? STRAIGHT : SLANTED);
            Node *neighbour = &nodes[map_index(&map, next)];
            if (neighbour->stamp == stamp && neighbour->cost <= cost)
                continue;
            *neighbour = (Node){.cost = cost, .stamp = stamp};
            heap_push(&heap, entry_for(next, cost, goal));
        }
    }
    return -1;
}
