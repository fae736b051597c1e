#include "http/etag.h"

#include <inttypes.h>
#include <stdio.h>

Etag etag_of(uint64_t hash)
{
    Etag etag;
    snprintf(etag.text, sizeof etag.text, "W/\"%016" PRIx64 "\"", hash);
    return etag;
}

bool etag_matches(const Etag *etag, const char *if_none_match)
{
    const char *quoted = strchr(etag->text, '"');
    return quoted && if_none_match &&
           (strstr(if_none_match, quoted) || strcmp(if_none_match, "*") == 0);
}
