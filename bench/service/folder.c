#include "folder.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "../harness/require.h"

Folder folder_open(void)
{
    Folder folder;
    const char *base = getenv("TMPDIR");
    snprintf(folder.path, sizeof folder.path, "%s/gridsolve-maps-XXXXXX", base ? base : P_tmpdir);
    REQUIRE(mkdtemp(folder.path), "cannot make %s", folder.path);
    return folder;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

void folder_remove(const Folder *folder)
{
    REQUIRE(nftw(folder->path, remove_one, 1, FTW_DEPTH | FTW_PHYS) == 0, "cannot remove %s",
            folder->path);
}

Buffer map_request(const Map *map, const char *fields)
{
    static const char symbols[] = {[CELL_OPEN] = '.', [CELL_WALL] = '#', [CELL_SOLID] = '@'};
    Buffer body = buffer_make(NULL, 1024 * MIB);
    buffer_put(&body, "{\"grid\":[\"");
    for (size_t i = 0; i < map_cells(map); i++) {
        bool has_cost = map->costs && map->kinds[i] == CELL_OPEN;
        if (i && i % (size_t)map->cols == 0)
            buffer_put(&body, "\",\"");
        buffer_append(
            &body, (Bytes){has_cost ? &"0123456789"[map->costs[i]] : &symbols[map->kinds[i]], 1});
    }
    buffer_print(&body, "\"]%s%s}", map->costs ? ",\"costs\":\"values\"" : "", fields);
    return body;
}

void folder_add(const Folder *folder, const char *name, const Map *map, const char *fields)
{
    char path[sizeof folder->path + 64];
    snprintf(path, sizeof path, "%s/%s.json", folder->path, name);
    Buffer body = map_request(map, fields);
    FILE *file = fopen(path, "w");
    REQUIRE(file && fwrite(body.data, body.length, 1, file) == 1 && fclose(file) == 0,
            "cannot write %s", path);
    buffer_release(&body);
}
