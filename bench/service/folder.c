#include "folder.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "../grids/forms.h"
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
    Buffer body = form_begin_terrain(map, NULL);
    buffer_print(&body, "%s}", fields);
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
