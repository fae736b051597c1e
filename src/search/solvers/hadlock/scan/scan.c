#include "search/solvers/hadlock/scan/scan.h"

#include <string.h>

#include "base/cpu.h"
#include "search/solvers/hadlock/scan/layer.h"

// Looking for the stale ones takes time too.
enum { SLOTS_SKIPPED_PER_FLOOD = 8192 };

// Where a half begins, the slot above or on the left is no true neighbour, but it touches only
// places off the grid.
typedef struct {
    Slot *here, *above, *left, *below, *right;
} Slots;

static ALWAYS_INLINE Slots slots_around(const Patches *patches, Slot *slot)
{
    ptrdiff_t down = patches->cols.spans;
    ptrdiff_t rows_inward = (ptrdiff_t)axis_inward(&patches->rows, slot->row) - slot->row;
    ptrdiff_t cols_inward = (ptrdiff_t)axis_inward(&patches->cols, slot->col) - slot->col;
    return (Slots){slot, slot - down, slot - 1, slot + rows_inward * down, slot + cols_inward};
}

static ALWAYS_INLINE Around patches_in(const Patches *patches, Slots slots)
{
    return (Around){slots.here->patch,
                    slots.above->patch,
                    slots.left->patch,
                    slots.below->patch,
                    slots.right->patch,
                    .arrows = patches_arrows(patches, slots.here->patch),
                    .row_below = axis_at_seam(&patches->rows, slots.here->row) ? LAST_ROW : 0,
                    .right_shift = axis_at_seam(&patches->cols, slots.here->col) ? 0 : LAST_COL};
}

// Without a branch, which would be hard to predict.
static ALWAYS_INLINE void make_stale(Scan *scan, Slot *slot, uint32_t layers)
{
    size_t number = (size_t)(slot - scan->patches.slots);
    slot->stale |= layers;
    scan->stale[number / 64] |= (uint64_t)(layers != 0) << number % 64;
}

// Floods the layer if `stale` has its bit. Returns `stale`, with the next layer's if that needs it.
static ALWAYS_INLINE uint64_t update_layer(Scan *scan, const Around *around, Layer layer,
                                           uint64_t stale, Handover *handover, Changes *changes)
{
    if (!(stale >> layer.number & 1)) {
        skip_layer(around->here, layer, handover);
        return stale;
    }
    scan->floods++;
    return stale | (uint64_t)flood_layer(around, layer, handover, changes) << (layer.number + 1);
}

// Takes the layers from `layer` on, in order of breaks.
static ALWAYS_INLINE void update_patch(Scan *scan, Slot *slot, Layer layer, Handover *handover)
{
    Slots slots = slots_around(&scan->patches, slot);
    Around around = patches_in(&scan->patches, slots);
    Changes changes = {0};
    uint64_t stale = slot->stale & ((UINT64_C(1) << scan->layers) - 1);
    layer.last = layer.number + 1 == scan->layers;
    stale = update_layer(scan, &around, layer, stale, handover, &changes);
    while (!layer.last && stale >> (layer.number + 1)) {
        layer = (Layer){layer.number + 1, .last = layer.number + 2 == scan->layers};
        stale = update_layer(scan, &around, layer, stale, handover, &changes);
    }

    slot->stale = 0;
    make_stale(scan, slot, changes.here);
    make_stale(scan, slots.above, changes.above);
    make_stale(scan, slots.left, changes.left);
    make_stale(scan, slots.below, changes.below);
    make_stale(scan, slots.right, changes.right);
}

// The source enters as a broken wall does, so that this pass makes no detour from it.
static Status enter_source(Scan *scan, size_t *next)
{
    Spot spot = patches_spot(&scan->patches, scan->ends.source);
    Slot *slot = &scan->patches.slots[spot.slot];
    TRY(patches_lay(&scan->patches, slot));
    Layer layer = {.number = cells_have(&slot->patch->walls, spot)};
    Handover handover = {0};
    ROW(handover.broken, spot.row) = UINT64_C(1) << spot.col;
    slot->stale = 1U << layer.number;
    if (layer.number < scan->layers)
        update_patch(scan, slot, layer, &handover);
    *next = spot.slot + 1;
    return STATUS_OK;
}

// A slot that goes stale further on is updated in this pass, and one further back in the next.
static ALWAYS_INLINE Status update_from(Scan *scan, size_t next)
{
    Patches *patches = &scan->patches;
    Handover handover = {0};
    for (; (next = scan_next_stale(scan, next)) < patches->count; next++) {
        Slot *slot = &patches->slots[next];
        scan->stale[next / 64] &= ~(UINT64_C(1) << next % 64);
        if (UNLIKELY(slot->patch == patches->blank))
            TRY(patches_lay(patches, slot));
        update_patch(scan, slot, (Layer){.first = true}, &handover);
    }
    return STATUS_OK;
}

#if HAVE_AVX2_KERNELS
static TARGET_AVX2 Status update_from_avx2(Scan *scan, size_t next)
{
    return update_from(scan, next);
}
#endif

static Status update_stale_slots(Scan *scan, size_t next)
{
#if HAVE_AVX2_KERNELS
    if (cpu_uses_avx2())
        return update_from_avx2(scan, next);
#endif
    return update_from(scan, next);
}

Status scan_pass(Scan *scan)
{
    uint64_t floods_before = scan->floods;
    size_t next = 0;
    if (scan->passes++ == 0)
        TRY(enter_source(scan, &next));
    TRY(update_stale_slots(scan, next));
    scan->floods += scan->patches.count / SLOTS_SKIPPED_PER_FLOOD;
    return meter_spend(scan->meter, (scan->floods - floods_before) * WORK_PER_FLOOD);
}

Status scan_open(Scan *scan, Searcher *searcher, const Task *task, Ends ends)
{
    *scan = (Scan){.meter = searcher->meter, .ends = ends};
    TRY(patches_open(&scan->patches, searcher, task, ends.target));
    scan->layers = scan->patches.layers;
    size_t count = scan->patches.count;
    scan->stale = ARENA_SCRATCH(searcher->arena, uint64_t, count / 64 + 1);
    if (!scan->stale)
        return STATUS_OUT_OF_MEMORY;
    memset(scan->stale, 0, count / 64 * sizeof(uint64_t));
    scan->stale[count / 64] = UINT64_C(1) << count % 64; // ends every look for the next
    return STATUS_OK;
}

uint32_t scan_breaks_at_target(const Scan *scan)
{
    Spot spot = patches_spot(&scan->patches, scan->ends.target);
    const Patch *patch = scan->patches.slots[spot.slot].patch;
    uint32_t layer = 0;
    while (layer < scan->layers && !cells_have(&patch->reached[layer], spot))
        layer++;
    return layer;
}
