#include "textbook.h"

#include <stdlib.h>
#include <string.h>

#include "../harness/require.h"
#include "search/core/query.h"

_Static_assert(CELL_OPEN == 0 && CELL_WALL == 1, "a cell's kind is the breaks that it takes");

// Fronts are far smaller than the grid, and a ring that stays in the cache is the faster one.
enum { RING_PER_SIDE = 16 };

static size_t layers(const Textbook *textbook)
{
    return (size_t)textbook->max_breaks + 1;
}

Textbook textbook_open(const Map *map, int32_t max_breaks)
{
    REQUIRE(!map_has(map, CELL_SOLID), "the textbook search knows no solid cells");
    Textbook textbook = {.map = map, .max_breaks = max_breaks};
    size_t ring = 1;
    while (ring < RING_PER_SIDE * (size_t)(map->rows + map->cols) * layers(&textbook))
        ring *= 2;
    textbook.queue_mask = ring - 1;
    textbook.queue = ALLOCATE(State, ring);
    textbook.seen = ALLOCATE(uint8_t, map_cells(map) * layers(&textbook));
    // Page faults belong to the set-up.
    memset(textbook.queue, 1, ring * sizeof(State));
    memset(textbook.seen, 1, map_cells(map) * layers(&textbook));
    return textbook;
}

void textbook_close(Textbook *textbook)
{
    free(textbook->seen);
    free(textbook->queue);
}

// The goal may be queued more than once at this distance.
static State with_fewest_breaks(const Textbook *textbook, State best, size_t head, size_t tail)
{
    for (; head < tail; head++) {
        State state = textbook->queue[head & textbook->queue_mask];
        if (state.distance > best.distance)
            break;
        if (cell_equal(state.cell, best.cell))
            best.breaks = MIN(best.breaks, state.breaks);
    }
    return best;
}

// Inlined, so that the timed search does not pay for `visit`. The copies tell the compiler that
// marking a byte changes none of them.
static ALWAYS_INLINE State explore(const Textbook *textbook, Cell start, Cell goal,
                                   void (*visit)(void *, State), void *context)
{
    const Textbook t = *textbook;
    const Map map = *t.map;
    size_t head = 0, tail = 0;
    memset(t.seen, 0, map_cells(&map) * layers(&t));
    t.seen[map_index(&map, start) * layers(&t)] = 1;
    t.queue[tail++] = (State){start, 0, 1};
    while (head < tail) {
        State state = t.queue[head++ & t.queue_mask];
        if (visit)
            visit(context, state);
        else if (cell_equal(state.cell, goal))
            return with_fewest_breaks(textbook, state, head, tail);
        REQUIRE(tail - head + STRAIGHT_MOVES <= t.queue_mask, "the textbook's queue is full");
#pragma GCC unroll 4
        for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++) {
            Cell next = cell_after(state.cell, move);
            if (!map_contains(&map, next))
                continue;
            int32_t breaks = state.breaks + (int32_t)map_kind(&map, next);
            size_t mark = map_index(&map, next) * layers(&t) + (size_t)breaks;
            if (breaks > t.max_breaks || t.seen[mark])
                continue;
            t.seen[mark] = 1;
            t.queue[tail++ & t.queue_mask] = (State){next, breaks, state.distance + 1};
        }
    }
    return NO_WAY;
}

State textbook_search(Textbook *textbook, Cell start, Cell goal)
{
    return explore(textbook, start, goal, NULL, NULL);
}

void textbook_run(void *context)
{
    Textbook *textbook = context;
    textbook->answer = textbook_search(textbook, textbook->map->start, textbook->map->goal);
}

State textbook_answer(const Map *map, int32_t max_breaks)
{
    Textbook textbook = textbook_open(map, max_breaks);
    textbook_run(&textbook);
    textbook_close(&textbook);
    return textbook.answer;
}

void textbook_flood(Textbook *textbook, void (*visit)(void *context, State state), void *context)
{
    explore(textbook, textbook->map->start, textbook->map->goal, visit, context);
}
