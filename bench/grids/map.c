#include "map.h"

#include <stdlib.h>

#include "../harness/require.h"

Map map_make(const char *name, int32_t rows, int32_t cols)
{
    Map map = {.name = name, .rows = rows, .cols = cols, .goal = {rows - 1, cols - 1}};
    map.kinds = ALLOCATE(uint8_t, map_cells(&map));
    return map;
}

void map_free(Map *map)
{
    free(map->kinds);
    free(map->costs);
}
