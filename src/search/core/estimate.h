// A lower bound on the cost from a cell to the nearest goal: the way over the cheapest ground to
// the box around the goals, or the best link and the way from its far end if that is less.
//
// No step lowers it by more than the step costs, so A* settles each label at its least cost.
#pragma once

#include "search/core/box.h"
#include "search/core/prices.h"
#include "search/core/task.h"

// Zeroed, it is 0 everywhere.
typedef struct {
    Box goals; // in axial coordinates
    Hex hex;
    uint64_t straight, diagonal, ground;
    Wide by_link;
} Estimate;

static inline Wide estimate_on_foot(const Estimate *estimate, Cell cell)
{
    Box box = estimate->goals;
    if (estimate->hex)
        return (Wide)estimate->ground * estimate->straight *
               hexagons_to_box(box, hex_to_axial(estimate->hex, cell));
    return estimate->ground * octile(estimate->straight, estimate->diagonal, rows_to_box(box, cell),
                                     cols_to_box(box, cell));
}

static inline Wide estimate_from(const Estimate *estimate, Cell cell)
{
    Wide on_foot = estimate_on_foot(estimate, cell);
    return MIN(on_foot, estimate->by_link);
}

static inline Status estimate_open(Estimate *estimate, const Searcher *searcher,
                                   const Prices *prices, const Task *task)
{
    Hex hex = searcher->movement.hex;
    LinkList links = searcher->movement.links;
    *estimate = (Estimate){.hex = hex};
    if (!task->goals.count)
        return STATUS_OK;
    Cell first = hex_to_axial(hex, task->goals.cells[0]);
    *estimate = (Estimate){.goals = {first, first},
                           .hex = hex,
                           .straight = prices->straight,
                           .diagonal = prices->diagonal,
                           .ground = prices->cheapest_ground,
                           .by_link = WIDE_MAX};
    for (size_t i = 1; i < task->goals.count; i++)
        estimate->goals = box_including(estimate->goals, hex_to_axial(hex, task->goals.cells[i]));
    for (const Link *link = links.links; links.count && link < links.links + links.count; link++) {
        Wide cost = price_of_link(prices, link) +
                    estimate_on_foot(estimate, task->backward ? link->from : link->to);
        estimate->by_link = MIN(estimate->by_link, cost);
    }
    return meter_spend(searcher->meter, task->goals.count + links.count);
}
