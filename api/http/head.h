// What a request's line and headers say, and whether they say it in only one way.
//
// libmicrohttpd 0.9.75 lets through framing that a proxy in front may read differently, and the
// difference can smuggle one request inside another. So all of that is refused here.
#pragma once

#include <stdint.h>

#include "codec/problem.h"

enum { MAX_REQUEST_ID_LENGTH = 128 };

// Starts zeroed. Its strings are the caller's, and NULL for a header that did not come.
typedef struct {
    const char *fault; // why the request is not well formed
    const char *host;
    const char *origin;
    const char *authorization;
    const char *request_id;  // only if it is short and printable
    const char *traceparent; // only if it is well formed
    const char *if_none_match;
    const char *unknown_encoding;
    const char *multipart; // Content-Type, if it is that of such a form
    uint64_t length;
    bool has_length;
    bool chunked;
    bool gzip;
    bool accepts_gzip;
    bool form_encoded;
    bool expects_continue;
    bool preflight;
} Head;

// Checks the request's target as it was sent, not yet decoded.
void head_add_target(Head *head, const char *target);

// Checks one header, and records it if it is of use. `value` is followed by a NUL.
void head_add_header(Head *head, Bytes name, Bytes value);

// Refuses a request whose framing is in doubt. Call it after the last header. If it fails, close
// the connection, since nobody knows where the next request starts.
bool head_check_framing(const Head *head, const char *http_version, Problem *problem);

// Refuses a Content-Encoding that cannot be read.
bool head_check_media(const Head *head, Problem *problem);

// The path in a target, which a proxy may send as a whole URL.
const char *path_of_target(const char *target);
