// A breadth-first wave over the cell map, one distance at a time.
//
// An arrival offers a cell one unit, and one more for each break it has to spare. The cell lets it
// in if that beats its word, which then keeps the offer. So memory does not grow with the budget,
// and one comparison stands for "on the grid, not solid, affordable, and an improvement".
#pragma once

#include "base/bits.h"
#include "search/solvers/bfs/cell_map.h"
#include "search/solvers/bfs/fronts.h"

typedef struct {
    Fronts fronts;
    CellMap map;
    bool winding; // see grid_is_winding
    uint32_t budget;
    uint32_t floor; // an arrival worth less than this goes no further
} Wave;

// What an arrival can offer in its turn, having paid for the cell that has this word.
static inline uint32_t offer_after(uint32_t offer, uint32_t word, Width width)
{
    uint32_t wall = word & FLAG_WALL;
    return width == WORDS_WIDE ? offer - wall * WORD_ONE : offer >> wall & ~(uint32_t)FLAGS;
}

static inline uint32_t wave_word(const Wave *wave, Arrival arrival)
{
    return cell_map_get(&wave->map, arrival_index(arrival));
}

// What it can offer in its turn; 0 for an arrival that has been stopped.
static inline uint32_t wave_worth(const Wave *wave, Arrival arrival)
{
    uint32_t offer = arrival_offer(arrival);
    return offer ? offer_after(offer, wave_word(wave, arrival), wave->map.width) : 0;
}

// The breaks used by an arrival of this worth.
static inline uint32_t wave_breaks(const Wave *wave, uint32_t worth)
{
    uint32_t units = wave->map.width == WORDS_WIDE ? worth / WORD_ONE : count_bits(worth);
    return wave->budget + 1 - units;
}

// Starts at the task's sources, and takes most of the scratch.
Status wave_begin(Wave *wave, const Attempt *attempt);

// For a wave from one source: moves on until it is over, or a goal is at the head of the front.
Status wave_advance_to_goal(Wave *wave);

// Stops the front's outdone arrivals. With `close`, the others' cells admit nobody
// later, however many breaks they save: that is exact if the budget never runs out.
void wave_sift(Wave *wave, bool close);

// Moves a sifted front on by one step.
Status wave_advance_sifted(Wave *wave);
