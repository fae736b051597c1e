#include "search/terrain/frontier.h"

enum { LABELS_AT_A_TIME = 128 };

_Static_assert(sizeof(Label) == 32, "labels are numbered in steps of the arena's alignment");

void frontier_start(Frontier *frontier, Arena *arena)
{
    *frontier = (Frontier){.arena = arena, .end = (Label *)(arena->base + arena->size)};
}

bool frontier_grow(Frontier *frontier)
{
    Label *labels = ARENA_SCRATCH(frontier->arena, Label, LABELS_AT_A_TIME);
    if (!labels || frontier->end - labels > INT32_MAX)
        return false;
    for (Label *label = labels; label < labels + LABELS_AT_A_TIME; label++) {
        label->next = frontier->free;
        frontier->free = (LabelId)(frontier->end - label);
    }
    return true;
}

static LabelId detach_lowest_bucket(Frontier *frontier)
{
    int level = __builtin_ctz(frontier->levels_used);
    uint64_t *digits = &frontier->digits_used[level];
    LabelId *bucket = &frontier->buckets[level][__builtin_ctzll(*digits)];
    LabelId first = *bucket;
    *bucket = 0;
    *digits &= *digits - 1;
    frontier->levels_used ^= (uint32_t) !*digits << level;
    return first;
}

// Raises the floor to the least key, which brings at least that label down to level 0.
bool frontier_refill(Frontier *frontier)
{
    if (!frontier->levels_used)
        return false;
    LabelId first = detach_lowest_bucket(frontier);
    Wide least = ~(Wide)0;
    for (LabelId id = first; id; id = frontier_label(frontier, id)->next)
        least = MIN(least, frontier_label(frontier, id)->key);
    frontier->floor = least;
    for (LabelId id = first, next; id; id = next) {
        next = frontier_label(frontier, id)->next;
        frontier_file(frontier, id, frontier_label(frontier, id)->key);
    }
    return true;
}
