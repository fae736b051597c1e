// A temporary folder of named maps.
#pragma once

#include "../grids/map.h"
#include "base/buffer.h"

typedef struct {
    char path[256];
} Folder;

Folder folder_open(void);
void folder_remove(const Folder *folder);

// Writes the map as a JSON request, with further `fields` (each after a comma) as its options.
void folder_add(const Folder *folder, const char *name, const Map *map, const char *fields);

// What folder_add writes. The caller releases it.
Buffer map_request(const Map *map, const char *fields);
