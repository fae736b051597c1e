// Breadth-first search for one goal in corridors, where no branch could be predicted.
//
// Plain BFS tries four cells from each. Here a cell knows its exits, so a table says what to queue,
// and nothing is tried until it leaves the queue. In a corridor that is one cell, and it is new.
// With breaks to spare a cell queues its walls too, and soon that is most of the work.
#include <string.h>

#include "search/solvers/bfs/exit_map.h"
#include "search/solvers/bfs/fronts.h"
#include "search/solvers/solvers.h"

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
    ExitMap map;
    Fork *forks;
    uint32_t goal;
    uint32_t top_rank;
    uint32_t floor; // a lower rank is of no use any more
} Corridors;

static Fork fork_of(const Corridors *search, uint32_t key, unsigned allowed_moves)
{
    Fork fork = {.count = 0};
    for (unsigned move = 0; move < STRAIGHT_MOVES; move++) {
        uint32_t rank = (key & RANK_SOLID) - (key >> move & 1 ? 0 : RANK_ONE);
        if (!(allowed_moves >> move & 1) || rank < search->floor)
            continue;
        Arrival step = (Arrival)(int32_t)frame_step(&search->map.frame, move);
        fork.changes[fork.count / 2][fork.count % 2] =
            step + arrival_at(0, (move << MOVE_SHIFT | rank) - (key & ~(uint32_t)EXITS));
        fork.count++;
        fork.moves |= 1U << move;
    }
    return fork;
}

// Turning back never helps.
static Status plan_forks(Corridors *search)
{
    search->forks[0] = (Fork){.count = 0}; // for arrivals that are taken out
    for (uint32_t move = 0; move < STRAIGHT_MOVES; move++) {
        for (uint32_t byte = RANK_ONE; byte <= (search->top_rank | EXITS); byte++) {
            uint32_t key = move << MOVE_SHIFT | byte;
            search->forks[key] = fork_of(search, key, ~(1U << (move ^ 1)));
        }
    }
    return meter_spend(search->fronts.attempt->searcher->meter,
                       (uint64_t)STRAIGHT_MOVES * search->top_rank);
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
static ALWAYS_INLINE bool run_batch(Corridors *search, bool with_trail)
{
    uint8_t *bytes = search->map.bytes;
    const Fork *forks = search->forks;
    uint32_t goal = search->goal, steps = search->fronts.steps;
    QueueTrail trail = search->fronts.trail;
    Queue *queue = &search->fronts.queue;
    Arrival *head = queue->head, *tail = queue->tail, *end = head + QUEUE_BATCH;
    Arrival *next = front_end(&search->fronts);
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
            queue_trail_add(&trail, forks[key].moves & if_better);
    }
    search->fronts.steps = steps;
    queue->head = head;
    queue->tail = tail;
    search->fronts.next_front = queue_number(queue, next);
    if (with_trail)
        search->fronts.trail = trail;
    return head == end;
}

static bool run_to_goal(void *context)
{
    Corridors *search = context;
    return search->fronts.trail.words ? run_batch(search, true) : run_batch(search, false);
}

// Takes the front's arrivals at the goal out of the queue, and the best of them as a route if it
// has fewer breaks than the last.
static Status take_arrivals(Corridors *search, Cell goal, Solution *solution)
{
    uint32_t best = 0;
    const Arrival *best_entry = NULL;
    for (Arrival *at = search->fronts.queue.head, *end = front_end(&search->fronts); at < end;
         at++) {
        if (arrival_index(*at) != search->goal)
            continue;
        if ((arrival_offer(*at) & RANK_SOLID) > best) {
            best = arrival_offer(*at) & RANK_SOLID;
            best_entry = at;
        }
        *at = arrival_at(0, 0); // a cell of the border, with no exits
    }
    if (best < search->floor)
        return STATUS_OK;
    Route route = route_to(goal, search->fronts.steps, (search->top_rank - best) / RANK_ONE);
    if (search->fronts.trail.words)
        TRY(fronts_write_path(&search->fronts, best_entry, &route));
    search->floor = best + RANK_ONE;
    return solution_add(solution, route);
}

// The start came from nowhere, so every move is allowed.
static void leave_start(Corridors *search, uint32_t index)
{
    Queue *queue = &search->fronts.queue;
    Arrival start = *queue->tail++ = arrival_at(index, search->top_rank);
    search->fronts.next_front = 1;
    if (index == search->goal)
        return;
    search->map.bytes[index] |= (uint8_t)search->top_rank;
    Fork fork = fork_of(search, search->map.bytes[index], EXITS);
    queue->tail += take_fork(&fork, start, queue->tail);
    queue->head++;
    if (search->fronts.trail.words)
        queue_trail_add(&search->fronts.trail, fork.moves);
}

Status corridor_search(Attempt *attempt)
{
    Searcher *searcher = attempt->searcher;
    const Task *task = attempt->task;
    Cell goal = task->goals.cells[0];
    if (task->max_breaks >= RANK_SOLID / RANK_ONE - 1)
        return STATUS_GAVE_UP;
    if (grid_kind(searcher->grid, goal) == CELL_SOLID)
        return STATUS_OK;

    Corridors search = {.top_rank = ((uint32_t)task->max_breaks + 1) * RANK_ONE, .floor = RANK_ONE};
    const Frame *frame = &search.map.frame;
    TRY(exit_map_lay(&search.map, searcher));
    search.goal = frame_index(frame, goal);
    search.forks = ARENA_SCRATCH(searcher->arena, Fork, FORKS);
    if (!search.forks)
        return STATUS_OUT_OF_MEMORY;
    // No cell is left twice with the same rank.
    TRY(fronts_open(&search.fronts, attempt, frame,
                    (STRAIGHT_MOVES - 1) * (task->max_breaks + 1) * frame->count));

    leave_start(&search, frame_index(frame, task->sources.cells[0]));
    while (!solution_is_complete(attempt->solution, task) &&
           !queue_is_empty(&search.fronts.queue)) {
        TRY(plan_forks(&search));
        TRY(fronts_run(&search.fronts, run_to_goal, &search));
        TRY(take_arrivals(&search, goal, attempt->solution));
    }
    return STATUS_OK;
}
