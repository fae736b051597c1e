// The files that are built into the program: openapi.yaml and the playground.
#pragma once

#include "base/bytes.h"

typedef struct {
    Bytes content;
    const char *content_type;
} Asset;

// `path` is a URL's, such as "/openapi.yaml" or "/web/index.html".
bool asset_find(const char *path, Asset *asset);
