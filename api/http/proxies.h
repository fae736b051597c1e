// The proxies that are trusted to say who their client is: addresses, or ranges such as
// 10.0.0.0/8, with commas between.
#pragma once

#include <netinet/in.h>

#include "base/bytes.h"

typedef struct {
    char text[INET6_ADDRSTRLEN];
} AddressText;

bool proxy_list_is_valid(const char *list);

// Whether the address is in the list, which may be NULL for none.
bool proxy_is_trusted(const char *list, const char *address);

// Each proxy appends its peer to X-Forwarded-For, and anyone may have written what came before. So
// the client is the last entry that is not a trusted proxy, or else the first. Start with an empty
// `client` and call this for each such header, in order. It ends empty if that entry is no address.
void proxy_follow(const char *list, const char *forwarded_for, AddressText *client);
