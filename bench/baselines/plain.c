#include "plain.h"

#include <cJSON.h>

#include "../harness/require.h"
#include "textbook.h"

static Map map;
static Textbook textbook;

static void make_buffers(const cJSON *grid)
{
    const cJSON *row = grid->child;
    int32_t cols =
        cJSON_IsString(row) ? (int32_t)strlen(row->valuestring) : cJSON_GetArraySize(row);
    map = map_make("the request", cJSON_GetArraySize(grid), cols);
    textbook = textbook_open(&map, 1);
}

static void read_cells(const cJSON *grid, uint8_t *kinds)
{
    for (const cJSON *row = grid->child; row; row = row->next) {
        for (const char *digit = row->valuestring; digit && *digit; digit++)
            *kinds++ = *digit == '1';
        for (const cJSON *cell = row->child; cell; cell = cell->next)
            *kinds++ = cell->valueint == 1;
    }
}

static Cell read_position(const cJSON *request, const char *name)
{
    const cJSON *row = cJSON_GetObjectItem(request, name)->child;
    return (Cell){row->valueint, row->next->valueint};
}

int64_t plain_solve(Bytes body)
{
    if (!map.kinds)
        cJSON_InitHooks(NULL); // the codec has put its own allocator there
    cJSON *request = cJSON_ParseWithLength(body.data, body.length);
    const cJSON *grid = cJSON_GetObjectItem(request, "grid");
    REQUIRE(grid, "the plain service got no grid");
    if (!map.kinds)
        make_buffers(grid);
    read_cells(grid, map.kinds);
    Cell start = read_position(request, "start"), goal = read_position(request, "goal");
    cJSON_Delete(request);
    return textbook_search(&textbook, start, goal).distance;
}
