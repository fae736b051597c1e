// The parsers of request heads and of settings. The input is lines: each is tried as a target, a
// header, a list of origins, a quantity and a setting.
#include <stdint.h>
#include <stdlib.h>

#include "cli/quantity.h"
#include "cli/settings.h"
#include "codec/utf8.h"
#include "fuzz/fuzz.h"
#include "http/auth.h"
#include "http/cors.h"
#include "http/head.h"
#include "http/proxies.h"
#include "http/routes.h"

#define KEY "key"

// A message holds users' text only as text.
static void check_outcome(bool succeeded, const Problem *problem)
{
    if (succeeded)
        return;
    Bytes detail = bytes_of(problem->detail);
    FUZZ_REQUIRE(problem->code != PROBLEM_NONE && detail.length > 0);
    for (const char *at = detail.data; *at;) {
        uint32_t code_point;
        size_t length = utf8_decode(at, bytes_end(detail), &code_point);
        FUZZ_REQUIRE(length > 0 && code_point >= ' ');
        at += length;
    }
}

static void try_quantities(const char *text)
{
    for (QuantityKind kind = QUANTITY_COUNT; kind <= QUANTITY_NANOSECONDS; kind++) {
        uint64_t value, again;
        if (quantity_parse(text, kind, &value))
            FUZZ_REQUIRE(quantity_parse(quantity_text(value, kind).text, kind, &again) &&
                         again == value);
    }
}

static void try_line(const char *line, Head *head, Settings *settings)
{
    Problem problem;
    const char *divider = line + strcspn(line, ":=");
    Bytes name = bytes_between(line, divider);
    const char *value = *divider ? divider + 1 : divider;
    head_add_target(head, line);
    head_add_header(head, name, bytes_of(value));

    const char *path = path_of_target(line);
    check_outcome(route_check(route_find(path), true, value, path, &problem), &problem);
    check_outcome(settings_set(settings, name, *divider ? value : NULL, &problem), &problem);
    const char *allowed = cors_allowed_origin(settings->config.cors_origins, head->origin);
    FUZZ_REQUIRE(!allowed || strcasestr(settings->config.cors_origins, allowed));
    AddressText client = {""};
    proxy_follow(settings->config.trusted_proxies, value, &client);
    FUZZ_REQUIRE(!client.text[strspn(client.text, "0123456789abcdefABCDEF.:")]);
    try_quantities(value);
}

static void check_head(const Head *head)
{
    Problem problem;
    bool framed = head_check_framing(head, "HTTP/1.1", &problem);
    check_outcome(framed, &problem);
    FUZZ_REQUIRE(!framed || !(head->chunked && head->has_length));
    check_outcome(head_check_media(head, &problem), &problem);
    bool authorized = auth_check(head->authorization, KEY, &problem);
    check_outcome(authorized, &problem);
    FUZZ_REQUIRE(!authorized || (head->authorization && strstr(head->authorization, KEY)));
    FUZZ_REQUIRE(!head->request_id || (strlen(head->request_id) <= MAX_REQUEST_ID_LENGTH &&
                                       !strpbrk(head->request_id, "\r\n")));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    Head head = {0};
    Settings settings = settings_defaults(FOR_SERVE);
    for (char *rest = text; rest;)
        try_line(strsep(&rest, "\n"), &head, &settings);
    check_head(&head);
    free(text);
    return 0;
}
