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

// Where four moves cost 1 each and none is barred, any neighbour that is one step nearer will do.
// That needs no branch, and is several times as fast as asking for the successors.
static void plain_keys(const Flow *flow, Cell first, size_t count, char *keys)
{
    // By the set of moves that lead downhill, the first of them.
    static const char key_of[] = "5646264686462646";
    const Grid *grid = &flow->moves.grid;
    ptrdiff_t stride = (ptrdiff_t)flow->field.stride, last_col = grid->cols - 1;
    ptrdiff_t up = first.row > 0 ? stride : 0, down = first.row < grid->rows - 1 ? stride : 0;
    const int32_t *steps = flow->field.steps + first.row * stride + first.col;
    for (ptrdiff_t col = first.col; count--; col++, steps++) {
        int32_t nearer = *steps - 1;
        int downhill = (steps[col < last_col] == nearer) << MOVE_RIGHT |
                       (steps[-(col > 0)] == nearer) << MOVE_LEFT |
                       (steps[down] == nearer) << MOVE_DOWN | (steps[-up] == nearer) << MOVE_UP;
        *keys++ = (char)(key_of[downhill & -(*steps > 0)] - (*steps < 0) * ('5' - '0'));
    }
}

void flow_keys(const Flow *flow, Cell first, size_t count, char *keys)
{
    const Moves *moves = &flow->moves;
    if (flow->field.steps && moves->at_parity[0][0] == STRAIGHT_SET && !moves->grid.exits &&
        !moves->grid.walls_right) {
        plain_keys(flow, first, count, keys);
        return;
    }
    for (Cell cell = first; count--; cell.col++) {
        double cost = field_cost(flow->field, cell);
        Node next = (Node)grid_index(&flow->moves.grid, cell);
        if (cost > 0)
            flow_descend(flow, next, &next);
        Cell to = node_cell(&flow->moves, next);
        *keys++ = (char)(cost < 0 ? '0' : '5' + (to.col - cell.col) - 3 * (to.row - cell.row));
    }
}
