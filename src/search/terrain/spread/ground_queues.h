// The spots that wait to be expanded, in one first-in, first-out queue for each ground.
//
// Spots offered at one cost join their queues as one run each, and the frontier ranks the runs.
#pragma once

#include "search/terrain/frontier.h"
#include "search/terrain/spread/ground_map.h"

enum { MAX_OFFERS = 512 };

// A spot times four, plus the Move into it. A wall's spot is in the layer before it is broken.
typedef uint32_t Entry;

typedef struct {
    Entry entry;
    uint32_t byte; // what the map held
} Offer;

typedef struct {
    const Entry *begin, *end;
    uint32_t ground;
} GroundRun;

// Entries are never removed, so a queue also lists the spots that have been closed.
typedef struct {
    Entry *begin;
    Entry *taken;  // the end of the runs that have left the frontier
    Entry *ranked; // the end of those that have entered it
    Entry *end;
} GroundQueue;

typedef struct {
    const GroundMap *map;
    const Ground *grounds;
    size_t ground_count;
    GroundQueue *queues;

    Offer *offers, *offers_end; // on their way to the queues
    uint32_t *grown;            // the queues with entries that are not ranked
    size_t grown_count;

    Frontier frontier; // a label's cell is a ground, and its steps are a run's length
    LabelId next_run;
} GroundQueues;

// Over the searcher's ground map, with room for every spot in that many layers.
Status queues_start(GroundQueues *queues, const Searcher *searcher, size_t layer_count);

Status queues_add_sources(GroundQueues *queues, CellList sources);

// Ranks all that has been offered since the last time, from spots at `cost`.
Status queues_rank(GroundQueues *queues, Wide cost);

// Leaves the map as it was found.
void queues_reopen_spots(GroundQueues *queues);

// The least cost that waits, and then each run at that cost. Both return false if there is none.
bool queues_least_cost(GroundQueues *queues, Wide *cost);
bool queues_take(GroundQueues *queues, GroundRun *run);

void queues_accept_offers(GroundQueues *queues);

// Takes and returns `offers_end`, which a hot loop holds in a register. Makes room for four more.
static inline Offer *queues_make_room(GroundQueues *queues, Offer *end)
{
    if (LIKELY(end <= queues->offers + MAX_OFFERS - STRAIGHT_MOVES))
        return end;
    queues->offers_end = end;
    queues_accept_offers(queues);
    return queues->offers_end;
}

// Closes the spot, and keeps the offer if it was open. A branch here would be a coin toss.
static inline Offer *offer_spot(Offer *end, uint8_t *map, Spot spot, Move move)
{
    uint8_t byte = map[spot];
    map[spot] = CLOSED;
    *end = (Offer){spot * STRAIGHT_MOVES + move, byte};
    return end + (byte != CLOSED);
}
