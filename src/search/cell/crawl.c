// A breadth-first search for one goal in corridors, where no branch could be predicted.
//
// A wave tries four cells from each. Here a cell knows its exits, so a table says what to queue,
// and nothing is tried until it leaves the queue. In a corridor that is one cell, and it is new.
#include "search/cell/cell_search.h"

#include <string.h>

#include "search/cell/exit_map.h"
#include "search/cell/fronts.h"
#include "search/winding.h"

enum {
    // With breaks to spare a cell queues its walls too, and soon that is most of the work.
    MAX_BUDGET = 4,

    // Beyond this, a worker has no room for the longer trail, or for this map beside the claims.
    MAX_CELLS_WITH_EXTRAS = 1 << 23,
};

// An arrival's offer is the move that made it, above the rank that it would give the cell. With the
// cell's exits in the low bits, that is the key to a Fork.
enum { MOVE_SHIFT = 8, FORKS = STRAIGHT_MOVES << MOVE_SHIFT };

typedef Arrival Pair __attribute__((vector_size(2 * sizeof(Arrival))));

typedef struct {
    Pair changes[2]; // to an arrival, for each that it leads to
    uint64_t count;
    uint64_t moves; // a bit for each
} Fork;

typedef struct {
    Fronts fronts;
    ExitMap *map;
    Fork *forks;
    uint32_t goal;
    uint32_t top_rank;
    uint32_t floor; // a lower rank is of no use any more
} Crawl;

bool crawl_suits(const Grid *grid, const Query *query)
{
    if ((query->path || query->closest) && grid_cells(grid) > MAX_CELLS_WITH_EXTRAS)
        return false;
    return query->max_breaks <= MAX_BUDGET && query->goals.count == 1 &&
           grid_kind(grid, query->goals.cells[0]) != CELL_SOLID && grid_is_winding(grid);
}

static Fork fork_of(const Crawl *crawl, uint32_t key, unsigned allowed_moves)
{
    Fork fork = {.count = 0};
    for (unsigned move = 0; move < STRAIGHT_MOVES; move++) {
        uint32_t rank = (key & RANK_SOLID) - (key >> move & 1 ? 0 : RANK_ONE);
        if (!(allowed_moves >> move & 1) || rank < crawl->floor)
            continue;
        Arrival step = (Arrival)(int32_t)frame_step(&crawl->map->frame, move);
        fork.changes[fork.count / 2][fork.count % 2] =
            step + arrival_at(0, (move << MOVE_SHIFT | rank) - (key & ~(uint32_t)EXITS));
        fork.count++;
        fork.moves |= 1U << move;
    }
    return fork;
}

// Turning back never helps.
static Status plan_forks(Crawl *crawl)
{
    crawl->forks[0] = (Fork){.count = 0}; // for arrivals that are taken out
    for (uint32_t move = 0; move < STRAIGHT_MOVES; move++) {
        for (uint32_t byte = RANK_ONE; byte <= (crawl->top_rank | EXITS); byte++) {
            uint32_t key = move << MOVE_SHIFT | byte;
            crawl->forks[key] = fork_of(crawl, key, ~(1U << (move ^ 1)));
        }
    }
    return meter_spend(crawl->fronts.searcher->meter, (uint64_t)STRAIGHT_MOVES * crawl->top_rank);
}

// Writes four entries, of which the fork's count are meant.
static ALWAYS_INLINE size_t take_fork(const Fork *fork, Arrival arrival, Arrival *slots)
{
    Pair first = fork->changes[0] + arrival, second = fork->changes[1] + arrival;
    memcpy(slots, &first, sizeof first);
    memcpy(slots + 2, &second, sizeof second);
    return fork->count;
}

// Returns false if it stopped before the batch's end: at the goal, or with nothing left.
static ALWAYS_INLINE bool run_batch(Crawl *crawl, bool with_trail)
{
    uint8_t *bytes = crawl->map->bytes;
    const Fork *forks = crawl->forks;
    uint32_t goal = crawl->goal, steps = crawl->fronts.steps;
    QueueTrail trail = crawl->fronts.trail;
    Queue *queue = &crawl->fronts.queue;
    Arrival *head = queue->head, *tail = queue->tail, *end = head + QUEUE_BATCH;
    Arrival *next = front_end(&crawl->fronts);
    for (; head != end; head++) {
        if (head == next) {
            if (head == tail)
                break;
            next = tail;
            steps++;
        }
        Arrival arrival = *head;
        uint32_t index = arrival_index(arrival);
        if (UNLIKELY(index == goal))
            break;
        uint32_t old = bytes[index], key = arrival_offer(arrival) | (old & EXITS), now = key & 0xff;
        size_t if_better = -(size_t)(now > old);
        bytes[index] = (uint8_t)MAX(old, now);
        tail += take_fork(&forks[key], arrival, tail) & if_better;
        if (with_trail)
            trail_add(&trail, forks[key].moves & if_better);
    }
    crawl->fronts.steps = steps;
    queue->head = head;
    queue->tail = tail;
    crawl->fronts.next_front = queue_number(queue, next);
    if (with_trail)
        crawl->fronts.trail = trail;
    return head == end;
}

static bool run_to_goal(void *search)
{
    Crawl *crawl = search;
    return crawl->fronts.trail.words ? run_batch(crawl, true) : run_batch(crawl, false);
}

// Takes the front's arrivals at the goal out of the queue, and the best of them as a route if it
// has fewer breaks than the last.
static Status take_arrivals(Crawl *crawl, Cell goal, Finds *finds)
{
    uint32_t best = 0;
    const Arrival *best_entry = NULL;
    for (Arrival *at = crawl->fronts.queue.head, *end = front_end(&crawl->fronts); at < end; at++) {
        if (arrival_index(*at) != crawl->goal)
            continue;
        if ((arrival_offer(*at) & RANK_SOLID) > best) {
            best = arrival_offer(*at) & RANK_SOLID;
            best_entry = at;
        }
        *at = arrival_at(0, 0); // a cell of the border, with no exits
    }
    if (best < crawl->floor)
        return STATUS_OK;
    Route route = route_to(goal, crawl->fronts.steps, (crawl->top_rank - best) / RANK_ONE);
    if (crawl->fronts.trail.words)
        TRY(fronts_write_path(&crawl->fronts, best_entry, &route));
    crawl->floor = best + RANK_ONE;
    return finds_add(finds, route);
}

// The start came from nowhere, so every move is allowed.
static void leave_start(Crawl *crawl, uint32_t index)
{
    Queue *queue = &crawl->fronts.queue;
    Arrival start = *queue->tail++ = arrival_at(index, crawl->top_rank);
    crawl->fronts.next_front = 1;
    if (index == crawl->goal)
        return;
    crawl->map->bytes[index] |= (uint8_t)crawl->top_rank;
    Fork fork = fork_of(crawl, crawl->map->bytes[index], EXITS);
    queue->tail += take_fork(&fork, start, queue->tail);
    queue->head++;
    if (crawl->fronts.trail.words)
        trail_add(&crawl->fronts.trail, fork.moves);
}

static Status run(Crawl *crawl, Searcher *searcher, const Query *query, Finds *finds)
{
    const Frame *frame = &crawl->map->frame;
    // No cell is left twice with the same rank.
    size_t most_entries = (STRAIGHT_MOVES - 1) * (query->max_breaks + 1) * frame->count;
    crawl->forks = ARENA_SCRATCH(searcher->arena, Fork, FORKS);
    if (!crawl->forks)
        return STATUS_OUT_OF_MEMORY;
    TRY(fronts_open(&crawl->fronts, searcher, frame, query->path, most_entries));

    leave_start(crawl, frame_index(frame, query->sources.cells[0]));
    while (!finds_complete(finds, query) && !queue_is_empty(&crawl->fronts.queue)) {
        TRY(plan_forks(crawl));
        TRY(fronts_run(&crawl->fronts, run_to_goal, crawl));
        TRY(take_arrivals(crawl, query->goals.cells[0], finds));
    }
    return STATUS_OK;
}

Status crawl_search(Searcher *searcher, const Query *query, Finds *finds)
{
    size_t mark = searcher->arena->scratch;
    ExitMap *map;
    TRY(exit_map_prepare(searcher, &map));
    Crawl crawl = {
        .map = map,
        .goal = frame_index(&map->frame, query->goals.cells[0]),
        .top_rank = ((uint32_t)query->max_breaks + 1) * RANK_ONE,
        .floor = RANK_ONE,
    };
    Status status = run(&crawl, searcher, query, finds);
    const Queue *queue = &crawl.fronts.queue;
    map->needs_laying = queue->dropped > 0;
    for (const Arrival *at = queue->begin; !map->needs_laying && at != queue->head; at++)
        exit_map_restore(map, arrival_index(*at));
    if (!finds->count || !query->path)
        arena_drop_scratch(searcher->arena, mark);
    return status;
}
