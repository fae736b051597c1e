#include "search/terrain/spread/ground_queues.h"

#include "search/terrain/terrain_map.h"

Status queues_start(GroundQueues *queues, const Searcher *searcher, size_t layer_count)
{
    const Prices *prices = &searcher->terrain_map->prices;
    Arena *arena = searcher->arena;
    queues->map = &searcher->terrain_map->ground_map;
    queues->grounds = prices->grounds;
    queues->ground_count = searcher->grid->ground_count;
    queues->queues = ARENA_SCRATCH(arena, GroundQueue, queues->ground_count);
    queues->offers = queues->offers_end = ARENA_SCRATCH(arena, Offer, MAX_OFFERS);
    queues->grown = ARENA_SCRATCH(arena, uint32_t, queues->ground_count + 1);
    queues->grown_count = 0;
    Entry *room = ARENA_SCRATCH(arena, Entry, layer_count * grid_cells(searcher->grid));
    if (!queues->queues || !queues->offers || !queues->grown || !room)
        return STATUS_OUT_OF_MEMORY;
    for (size_t ground = 0; ground < queues->ground_count; ground++) {
        queues->queues[ground] = (GroundQueue){room, room, room, room};
        room += layer_count * prices->uses[ground];
    }
    frontier_start(&queues->frontier, arena);
    return STATUS_OK;
}

void queues_accept_offers(GroundQueues *queues)
{
    size_t grown_count = queues->grown_count;
    for (const Offer *offer = queues->offers, *end = queues->offers_end; offer < end; offer++) {
        uint32_t ground = offer->byte - 1;
        GroundQueue *queue = &queues->queues[ground];
        queues->grown[grown_count] = ground;
        grown_count += queue->end == queue->ranked;
        *queue->end++ = offer->entry;
    }
    queues->grown_count = grown_count;
    queues->offers_end = queues->offers;
}

static Status rank(GroundQueues *queues, Wide cost, bool entering_is_free)
{
    queues_accept_offers(queues);
    while (queues->grown_count > 0) {
        uint32_t ground = queues->grown[--queues->grown_count];
        GroundQueue *queue = &queues->queues[ground];
        Label run = {.key = entering_is_free ? cost : cost + queues->grounds[ground].cost,
                     .cell = ground,
                     .steps = (uint32_t)(queue->end - queue->ranked)};
        queue->ranked = queue->end;
        if (!frontier_add(&queues->frontier, run))
            return STATUS_OUT_OF_MEMORY;
    }
    return STATUS_OK;
}

Status queues_rank(GroundQueues *queues, Wide cost)
{
    return rank(queues, cost, false);
}

Status queues_add_sources(GroundQueues *queues, CellList sources)
{
    for (size_t i = 0; i < sources.count; i++) {
        Offer *end = queues_make_room(queues, queues->offers_end);
        Spot spot = spot_of(queues->map, sources.cells[i]);
        queues->offers_end = offer_spot(end, queues->map->grounds, spot, MOVE_RIGHT);
    }
    return rank(queues, 0, true);
}

bool queues_least_cost(GroundQueues *queues, Wide *cost)
{
    queues->next_run = frontier_first(&queues->frontier);
    if (queues->next_run)
        *cost = frontier_label(&queues->frontier, queues->next_run)->key;
    return queues->next_run;
}

bool queues_take(GroundQueues *queues, GroundRun *run)
{
    if (!queues->next_run)
        return false;
    Label label = frontier_take(&queues->frontier, queues->next_run);
    queues->next_run = label.next;
    GroundQueue *queue = &queues->queues[label.cell];
    *run = (GroundRun){queue->taken, queue->taken + label.steps, label.cell};
    queue->taken += label.steps;
    return true;
}

void queues_reopen_spots(GroundQueues *queues)
{
    queues_accept_offers(queues);
    uint8_t *map = queues->map->grounds;
    for (size_t ground = 0; ground < queues->ground_count; ground++) {
        GroundQueue queue = queues->queues[ground];
        for (const Entry *entry = queue.begin; entry < queue.end; entry++)
            map[*entry / STRAIGHT_MOVES] = (uint8_t)(ground + 1);
    }
}
