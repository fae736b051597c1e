#include "questions/flow.h"

#include <math.h>

#include "search/core/successors.h"
#include "search/needs.h"

Status flow_open(Flow *flow, Searcher *searcher, Field field, bool backward)
{
    flow->field = field;
    Task task = {.backward = backward};
    Features needs;
    TRY(task_simplify(searcher, &task, &needs));
    TRY(moves_open(&flow->moves, searcher, &task));
    // Walls may have costs, though the field broke none.
    flow->is_plain = field.steps && !(needs & MOVEMENT) && !searcher->grid->ground_of;
    return STATUS_OK;
}

// The least of a step's cost and the field's where it leads, which is `*next`; or INFINITY.
static double descend(const Flow *flow, Node node, Node *next)
{
    const Moves *moves = &flow->moves;
    double least = INFINITY;
    Node best = node;
    Step step;
    for (Successors rest = successors_of(moves, node); next_step(moves, &rest, &step);) {
        if (!moves->backward && step.breaks) // a thin wall, or a link into a wall
            continue;
        double onward = field_cost(flow->field, node_cell(moves, step.node));
        double cost = onward < 0 ? INFINITY : onward + price_value(&moves->prices, step.cost);
        best = cost < least ? step.node : best;
        least = MIN(least, cost);
    }
    *next = best;
    return least;
}

// On plain ground the four neighbours are read directly, which needs no branch and is several times
// as fast as asking for the successors. Off the grid, the cell stands in for its neighbour.
static ALWAYS_INLINE int32_t read_around(const Flow *flow, Cell cell,
                                         int32_t around[STRAIGHT_MOVES])
{
    const Grid *grid = &flow->moves.grid;
    ptrdiff_t stride = (ptrdiff_t)flow->field.stride;
    const int32_t *steps = flow->field.steps + cell.row * stride + cell.col;
    around[MOVE_RIGHT] = steps[cell.col < grid->cols - 1];
    around[MOVE_LEFT] = steps[-(cell.col > 0)];
    around[MOVE_DOWN] = steps[cell.row < grid->rows - 1 ? stride : 0];
    around[MOVE_UP] = steps[cell.row > 0 ? -stride : 0];
    return *steps;
}

double flow_through_wall(const Flow *flow, Node wall)
{
    if (!flow->is_plain)
        return descend(flow, wall, &wall);
    int32_t around[STRAIGHT_MOVES];
    read_around(flow, node_cell(&flow->moves, wall), around);
    uint32_t least = UINT32_MAX; // as -1 is
    for (size_t move = 0; move < STRAIGHT_MOVES; move++)
        least = MIN(least, (uint32_t)around[move]);
    return least == UINT32_MAX ? (double)INFINITY : least + 1;
}

static void plain_keys(const Flow *flow, Cell cell, size_t count, char *restrict keys)
{
    // By the set of moves that lead downhill, the first of them.
    static const char key_of[] = "5646264686462646";
    for (; count--; cell.col++) {
        int32_t around[STRAIGHT_MOVES], steps = read_around(flow, cell, around), downhill = 0;
#pragma GCC unroll 4
        for (int move = 0; move < STRAIGHT_MOVES; move++)
            downhill |= (around[move] == steps - 1) << move;
        *keys++ = (char)(key_of[downhill & -(steps > 0)] - (steps < 0) * ('5' - '0'));
    }
}

void flow_keys(const Flow *flow, Cell first, size_t count, char *keys)
{
    if (flow->is_plain) {
        plain_keys(flow, first, count, keys);
        return;
    }
    for (Cell cell = first; count--; cell.col++) {
        double cost = field_cost(flow->field, cell);
        Node next = (Node)grid_index(&flow->moves.grid, cell);
        if (cost > 0)
            descend(flow, next, &next);
        Cell to = node_cell(&flow->moves, next);
        *keys++ = (char)(cost < 0 ? '0' : '5' + (to.col - cell.col) - 3 * (to.row - cell.row));
    }
}
