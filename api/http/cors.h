// The list of origins whose pages may read answers: "*", or origins with commas between.
#pragma once

#include <stdbool.h>

// An entry that stands for pages on localhost, 127.0.0.1 and [::1], at any port.
#define CORS_LOCAL "local"

// Whether each entry is written as browsers send an origin. Any other would never match.
bool cors_list_is_valid(const char *list);

bool cors_allows_all(const char *list);

// Whether it is one of the three local names, with or without a port.
bool cors_is_local_host(const char *host);

// The value for Access-Control-Allow-Origin, or NULL. `origin` is NULL if the request has none.
const char *cors_allowed_origin(const char *list, const char *origin);
