// A loop over the steps from a node, for code that has no use for treating links apart.
#pragma once

#include "search/core/moves.h"

// Those that are still to be looked at.
typedef struct {
    Node node;
    unsigned edges;
    Edge link;
} Successors;

static ALWAYS_INLINE Successors successors_of(const Moves *moves, Node node)
{
    return (Successors){node, edges_from(moves, node), next_link(moves, node, 0)};
}

// Returns false when there are no more.
static ALWAYS_INLINE bool next_step(const Moves *moves, Successors *rest, Step *step)
{
    Edge edge = rest->edges ? (Edge)__builtin_ctz(rest->edges) : rest->link;
    if (rest->edges)
        rest->edges &= rest->edges - 1;
    else if (edge)
        rest->link = next_link(moves, rest->node, edge);
    else
        return false;
    *step = step_along(moves, rest->node, edge);
    return true;
}
