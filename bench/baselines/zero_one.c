#include "zero_one.h"

#include <stdlib.h>

#include "../harness/require.h"

ZeroOne zero_one_open(const Map *map)
{
    // A cell weighs the same from every side, so it is pushed only once, at one end or the other.
    return (ZeroOne){.map = map,
                     .breaks = ALLOCATE(int32_t, map_cells(map)),
                     .deque = ALLOCATE(Cell, 2 * map_cells(map))};
}

void zero_one_close(ZeroOne *search)
{
    free(search->breaks);
    free(search->deque);
}

static int32_t fewest_breaks(const Map map, int32_t *breaks, Cell *deque)
{
    Cell *front = deque + map_cells(&map), *back = front;
    memset(breaks, 0xff, map_cells(&map) * sizeof *breaks);
    breaks[map_index(&map, map.start)] = 0;
    *back++ = map.start;
    while (front < back && !cell_equal(*front, map.goal)) {
        Cell cell = *front++;
        int32_t used = breaks[map_index(&map, cell)];
#pragma GCC unroll 4
        for (Move move = MOVE_RIGHT; move <= MOVE_UP; move++) {
            Cell next = cell_after(cell, move);
            if (!map_contains(&map, next) || breaks[map_index(&map, next)] >= 0)
                continue;
            bool is_wall = map_kind(&map, next) == CELL_WALL;
            breaks[map_index(&map, next)] = used + is_wall;
            *(is_wall ? back++ : --front) = next;
        }
    }
    return breaks[map_index(&map, map.goal)];
}

void zero_one_run(void *context)
{
    ZeroOne *search = context;
    search->answer = fewest_breaks(*search->map, search->breaks, search->deque);
}
