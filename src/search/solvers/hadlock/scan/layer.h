// A scan's inner loop: bringing one layer of one patch up to date.
#pragma once

#include "search/solvers/hadlock/scan/patches.h"

// A patch and its neighbours. Across a seam, a neighbour is the mirror image of the usual one.
typedef struct {
    Patch *here;
    const Patch *above, *left, *below, *right;
    Arrows *arrows;       // of `here`, or NULL
    unsigned row_below;   // the row of `below` that touches this patch
    unsigned right_shift; // takes the column of `right` that does to the high bit
} Around;

// What each layer of a patch hands to the next.
typedef struct {
    Cells taken;  // by layers with fewer breaks, so of no use to it
    Cells broken; // the walls that the layer before has newly come up against
} Handover;

// The layers that have changed: anywhere in a patch, and on each of its edges.
typedef struct {
    uint32_t here, above, left, below, right;
} Changes;

// The first layer has no handover to read, and the last has none to write.
typedef struct {
    uint32_t number;
    bool first, last;
} Layer;

typedef struct {
    Cells touched; // from the sides and from below
    Cells open;    // that a flood may cross
    Cells reached;
} Flooding;

// The cells of a stripe that the patch on the left touches.
#define LEFT_EDGE(around, layer, i) ((around)->left->reached[(layer).number].stripes[i] >> LAST_COL)

// Those that were touched from the right before this flood.
#define FROM_RIGHT(around, layer, i)                                                 \
    ((around)->here->reached[(layer).number].stripes[i] >> 1 |                       \
     ((around)->right->reached[(layer).number].stripes[i] << (around)->right_shift & \
      UINT64_C(1) << LAST_COL))

// Floods each lane by itself, from whatever touches it so far.
static ALWAYS_INLINE void flood_lanes(Flooding *flood, const Around *around, Layer layer,
                                      uint64_t above, const Handover *handover)
{
    const Stripe *old = around->here->reached[layer.number].stripes;
    Stripe lowest =
        ROWS_BELOW(old[0], ROW(around->below->reached[layer.number], around->row_below));
    Stripe over = ROWS_ABOVE(old[STRIPES - 1], above);
    FOR_EACH_STRIPE (i) {
        Stripe held = old[i], open = around->here->open.stripes[i];
        if (!layer.first) {
            held |= handover->broken.stripes[i];
            open &= ~handover->taken.stripes[i];
        }
        open |= held;
        Stripe touched = (i + 1 < STRIPES ? old[i + 1] : lowest) | LEFT_EDGE(around, layer, i) |
                         FROM_RIGHT(around, layer, i);
        Stripe seeds = (over & open) | ((touched & open) | held);
        over = seeds | RUNS_AFTER(seeds, open);
        flood->touched.stripes[i] = touched;
        flood->open.stripes[i] = open;
        flood->reached.stripes[i] = over;
    }
}

// Lets the flood run on from each lane into the next, for as long as it finds new cells there.
static ALWAYS_INLINE void flood_through(Flooding *flood, uint64_t above)
{
    const Stripe *open = flood->open.stripes;
    Stripe *reached = flood->reached.stripes;
    for (;;) {
        Stripe over = ROWS_ABOVE(reached[STRIPES - 1], above);
        if (!COLUMNS(over & open[0] & ~reached[0]))
            return;
        FOR_EACH_STRIPE (i) {
            Stripe seeds = over & open[i];
            over = reached[i] = (reached[i] | seeds) | RUNS_AFTER(seeds, open[i]);
        }
    }
}

// Returns whether there are any broken walls.
static ALWAYS_INLINE bool hand_over(const Flooding *flood, const Patch *patch, Layer layer,
                                    uint64_t above, Handover *handover)
{
    const Stripe *reached = flood->reached.stripes;
    Stripe over = ROWS_ABOVE(reached[STRIPES - 1], above), any = {0};
    FOR_EACH_STRIPE (i) {
        Stripe taken = layer.first ? reached[i] : reached[i] | handover->taken.stripes[i];
        Stripe walls =
            patch->walls.stripes[i] & ~taken & ~patch->reached[layer.number + 1].stripes[i];
        Stripe broken = (flood->touched.stripes[i] | over | reached[i] << 1) & walls;
        handover->taken.stripes[i] = taken;
        handover->broken.stripes[i] = broken;
        any |= broken;
        over = reached[i];
    }
    return COLUMNS(any);
}

// Any side that touches a new cell will do: had it been reached any sooner, so would the cell.
static ALWAYS_INLINE void draw_arrows(const Flooding *flood, const Around *around, Layer layer,
                                      uint64_t above, const Handover *handover)
{
    const Patch *patch = around->here;
    Arrows *arrows = &around->arrows[layer.number];
    const Stripe *reached = flood->reached.stripes;
    Stripe over = ROWS_ABOVE(reached[STRIPES - 1], above);
    FOR_EACH_STRIPE (i) {
        Stripe from_left = reached[i] << 1 | LEFT_EDGE(around, layer, i);
        Stripe sideways = from_left | FROM_RIGHT(around, layer, i);
        Stripe outward = from_left | (over & ~sideways);
        Stripe gained =
            (reached[i] ^ patch->reached[layer.number].stripes[i]) & patch->open.stripes[i];
        arrows[0].sideways.stripes[i] |= sideways & gained;
        arrows[0].outward.stripes[i] |= outward & gained;
        if (!layer.last) {
            arrows[1].sideways.stripes[i] |= sideways & handover->broken.stripes[i];
            arrows[1].outward.stripes[i] |= outward & handover->broken.stripes[i];
        }
        over = reached[i];
    }
}

static ALWAYS_INLINE void note_changes(const Cells *old, const Cells *now, Layer layer,
                                       Changes *changes)
{
    Stripe gained = {0};
    FOR_EACH_STRIPE (i)
        gained |= now->stripes[i] ^ old->stripes[i];
    uint64_t columns = COLUMNS(gained);
    changes->here |= (uint32_t)(columns != 0) << layer.number;
    changes->left |= (uint32_t)(columns & 1) << layer.number;
    changes->right |= (uint32_t)(columns >> LAST_COL) << layer.number;
    changes->above |= (uint32_t)(ROW(*now, 0) != ROW(*old, 0)) << layer.number;
    changes->below |= (uint32_t)(ROW(*now, LAST_ROW) != ROW(*old, LAST_ROW)) << layer.number;
}

// Returns whether it has handed over any broken walls.
static ALWAYS_INLINE bool flood_layer(const Around *around, Layer layer, Handover *handover,
                                      Changes *changes)
{
    Cells *reached = &around->here->reached[layer.number];
    uint64_t above = ROW(around->above->reached[layer.number], LAST_ROW);
    Flooding flood;
    flood_lanes(&flood, around, layer, above, handover);
    flood_through(&flood, above);
    note_changes(reached, &flood.reached, layer, changes);
    bool has_broken = !layer.last && hand_over(&flood, around->here, layer, above, handover);
    if (around->arrows)
        draw_arrows(&flood, around, layer, above, handover);
    FOR_EACH_STRIPE (i)
        reached->stripes[i] = flood.reached.stripes[i];
    return has_broken;
}

// Hands over what the next layer needs from one that has not changed.
static ALWAYS_INLINE void skip_layer(const Patch *patch, Layer layer, Handover *handover)
{
    FOR_EACH_STRIPE (i) {
        Stripe taken = patch->reached[layer.number].stripes[i];
        handover->taken.stripes[i] = layer.first ? taken : taken | handover->taken.stripes[i];
        handover->broken.stripes[i] = (Stripe){0};
    }
}
