// The files that are built into the program: openapi.yaml and the playground.
#pragma once

#include "base/bytes.h"

typedef struct {
    Bytes content;
    const char *content_type;
} Asset;

// Looks up a file by its URL's path, such as "/openapi.yaml" or "/web/index.html".
bool asset_find(const char *path, Asset *asset);
