// A breadth-first wave over the cell map, one distance at a time.
//
// A cell's word counts the breaks that a newcomer must have in hand to be worth letting in: one
// more than the best before it had. So memory does not grow with the budget, and one comparison
// stands for "inside the grid, not solid, affordable, and an improvement".
#pragma once

#include "search/cell/cell_map.h"
#include "search/cell/trail.h"

typedef struct {
    uint32_t index;
    uint32_t word; // what it wrote in the map; if that has changed, a better arrival followed
} Arrival;

typedef struct {
    Searcher *searcher;
    CellMap *map;
    uint32_t budget;
    uint32_t steps; // the distance of the front
    uint32_t floor; // an arrival worth less than this goes no further

    // What is left of the front is from `head` up to `front_end`, and the next front follows up to
    // `tail`. The first `dropped` entries have made way for later ones.
    Arrival *queue;
    size_t capacity, head, front_end, tail, dropped;

    Trail trail; // kept while `words` is not NULL
} Wave;

// The word that an arrival offers to its neighbours, without flags: one unit, and one for each
// break it has to spare.
static inline uint32_t arrival_worth(Arrival arrival)
{
    return (arrival.word & ~(uint32_t)FLAGS) - (arrival.word & FLAG_WALL) * WORD_ONE;
}

static inline uint32_t wave_breaks(const Wave *wave, uint32_t worth)
{
    return wave->budget + 1 - worth / WORD_ONE;
}

// Takes most of the scratch. Call wave_end if it succeeds.
Status wave_begin(Wave *wave, Searcher *searcher, CellList sources, uint64_t max_breaks,
                  bool trail);

// Restores the map.
void wave_end(Wave *wave);

static inline bool wave_is_over(const Wave *wave)
{
    return wave->head == wave->tail;
}

// For a wave from one source: moves on until it is over, or a goal is at the head of the front.
Status wave_advance_to_goal(Wave *wave);

// Zeroes the words of the front's outdone arrivals. With `close`, the others' cells admit nobody
// later, however many breaks they save: that is exact if the budget never runs out.
void wave_sift(Wave *wave, bool close);

// Moves a sifted front on by one step.
Status wave_advance_sifted(Wave *wave);
