// A lower bound on the cost from a cell to the nearest goal: the way over the cheapest ground to
// the box around the goals, or the best link and the way from its far end if that is less.
//
// No step lowers it by more than the step costs, so A* settles each label at its least cost.
#pragma once

#include "grid/box.h"
#include "search/core/prices.h"
#include "search/core/task.h"

// Zeroed, it is 0 everywhere.
typedef struct {
    Box goals; // in axial coordinates
    Hex hex;
    uint64_t straight, diagonal; // what a move costs at least
    uint64_t by_link;
} Estimate;

static inline uint64_t estimate_from(const Estimate *estimate, Cell cell)
{
    Box box = estimate->goals;
    uint64_t on_foot =
        estimate->hex ? estimate->straight * hexagons_to_box(box, hex_to_axial(estimate->hex, cell))
                      : octile(estimate->straight, estimate->diagonal, rows_to_box(box, cell),
                               cols_to_box(box, cell));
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
    // A lower price for the ground is as true, and keeps any distance on the grid within 64 bits.
    uint64_t span = (uint64_t)searcher->grid->rows + (uint64_t)searcher->grid->cols;
    uint64_t ground = MIN(prices->cheapest_ground, UINT64_MAX / span / prices->diagonal);
    Cell first = hex_to_axial(hex, task->goals.cells[0]);
    *estimate = (Estimate){.goals = {first, first},
                           .hex = hex,
                           .straight = ground * prices->straight,
                           .diagonal = ground * prices->diagonal,
                           .by_link = UINT64_MAX};
    for (size_t i = 1; i < task->goals.count; i++)
        estimate->goals = box_including(estimate->goals, hex_to_axial(hex, task->goals.cells[i]));
    for (size_t i = 0; i < links.count; i++) {
        const Link *link = &links.links[i];
        Wide cost = price_of_link(prices, link) +
                    estimate_from(estimate, task->backward ? link->from : link->to);
        estimate->by_link = (uint64_t)MIN(cost, estimate->by_link);
    }
    return meter_spend(searcher->meter, task->goals.count + links.count);
}
