#include "questions/flow.h"

#include <math.h>

#include "search/core/successors.h"

Status flow_open(Flow *flow, Searcher *searcher, Field field, bool backward)
{
    flow->field = field;
    return moves_open(&flow->moves, searcher, &(Task){.backward = backward});
}

double flow_descend(const Flow *flow, Node node, Node *next)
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

void flow_keys(const Flow *flow, Cell first, size_t count, char *keys)
{
    for (Cell cell = first; count--; cell.col++) {
        double cost = field_cost(flow->field, cell);
        Node next = (Node)grid_index(&flow->moves.grid, cell);
        if (cost > 0)
            flow_descend(flow, next, &next);
        Cell to = node_cell(&flow->moves, next);
        *keys++ = (char)(cost < 0 ? '0' : '5' + (to.col - cell.col) - 3 * (to.row - cell.row));
    }
}
