#include "layers.h"

#include <stdlib.h>

#include "../harness/require.h"
#include "heap.h"
#include "octile.h"

typedef struct {
    const Map *map;
    Diagonal rule;
    uint64_t *costs;
    Heap heap;
} Layer;

// Offers each neighbour of that kind.
static void expand(Layer *layer, HeapEntry from, CellKind kind)
{
    const Map *map = layer->map;
    Move last = layer->rule == DIAGONAL_NEVER ? MOVE_UP : MOVE_UP_RIGHT;
    for (Move move = MOVE_RIGHT; move <= last; move++) {
        Cell next = cell_after(from.cell, move);
        if (!can_move(map, from.cell, move, layer->rule, true) || map_kind(map, next) != kind)
            continue;
        size_t index = map_index(map, next);
        uint64_t cost = from.key + map->costs[index] * move_length(move);
        if (cost < layer->costs[index]) {
            layer->costs[index] = cost;
            heap_push(&layer->heap, (HeapEntry){cost, next});
        }
    }
}

double *layers_costs(const Map *map, Diagonal rule, int32_t max_breaks)
{
    size_t cells = map_cells(map);
    double *answers = ALLOCATE(double, (size_t)max_breaks + 1);
    uint64_t *before = ALLOCATE(uint64_t, cells);
    Layer layer = {
        map, rule, ALLOCATE(uint64_t, cells), {ALLOCATE(HeapEntry, cells * ALL_MOVES), 0}};
    memset(layer.costs, 0xff, cells * sizeof *layer.costs);
    layer.costs[map_index(map, map->start)] = 0;
    heap_push(&layer.heap, (HeapEntry){0, map->start});
    for (int32_t breaks = 0; breaks <= max_breaks; breaks++) {
        while (layer.heap.count > 0) {
            HeapEntry entry = heap_pop(&layer.heap);
            if (entry.key == layer.costs[map_index(map, entry.cell)])
                expand(&layer, entry, CELL_OPEN);
        }
        uint64_t cost = layer.costs[map_index(map, map->goal)];
        answers[breaks] = cost == UINT64_MAX ? -1 : (double)cost / STRAIGHT;

        memcpy(before, layer.costs, cells * sizeof *before);
        for (size_t i = 0; i < cells; i++)
            if (before[i] != UINT64_MAX)
                expand(&layer, (HeapEntry){before[i], map_cell(map, i)}, CELL_WALL);
    }
    free(layer.heap.entries);
    free(layer.costs);
    free(before);
    return answers;
}
