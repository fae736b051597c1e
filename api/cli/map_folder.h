// Loads a folder of maps into a catalog.
#pragma once

#include "codec/request/catalog.h"
#include "http/config.h"

// Loads every map in `config->maps`, with its layouts, or none if that is NULL. The problem names
// the file that is at fault. Close the catalog, which starts zeroed, whether or not this succeeds.
bool map_folder_load(const Config *config, Catalog *catalog, Problem *problem);

// The same for one request: no layouts, and only the map `name` if there is one of that name.
bool map_folder_load_once(const Config *config, Bytes name, Catalog *catalog, Problem *problem);
