#include "http/proxies.h"

#include <arpa/inet.h>
#include <stdlib.h>

#include "http/list.h"

enum { ADDRESS_BITS = 128, IPV4_BITS = 32 };

// An IPv4 address is held in its IPv6 form, ::ffff:a.b.c.d, as a socket on :: reports it.
typedef struct {
    struct in6_addr address;
    size_t prefix_bits;
} Range;

static bool read_address(Bytes bytes, AddressText *text, struct in6_addr *address)
{
    if (bytes.length >= sizeof text->text)
        return false;
    *(char *)mempcpy(text->text, bytes.data, bytes.length) = '\0';
    *address = (struct in6_addr){.s6_addr = {[10] = 0xff, [11] = 0xff}};
    return inet_pton(AF_INET, text->text, address->s6_addr + 12) == 1 ||
           inet_pton(AF_INET6, text->text, address) == 1;
}

static bool read_range(Bytes entry, Range *range)
{
    const char *slash = memchr(entry.data, '/', entry.length);
    AddressText text;
    range->prefix_bits = ADDRESS_BITS;
    if (!read_address(slash ? bytes_between(entry.data, slash) : entry, &text, &range->address))
        return false;
    if (!slash)
        return true;
    size_t digits = strspn(slash + 1, "0123456789");
    size_t width = strchr(text.text, ':') ? ADDRESS_BITS : IPV4_BITS;
    size_t bits = strtoul(slash + 1, NULL, 10);
    range->prefix_bits = ADDRESS_BITS - width + bits;
    return digits > 0 && slash + 1 + digits == bytes_end(entry) && bits <= width;
}

static bool holds(const Range *range, const struct in6_addr *address)
{
    size_t whole = range->prefix_bits / 8, rest = range->prefix_bits % 8;
    return memcmp(range->address.s6_addr, address->s6_addr, whole) == 0 &&
           (!rest || (range->address.s6_addr[whole] ^ address->s6_addr[whole]) >> (8 - rest) == 0);
}

static bool is_listed(const char *list, const struct in6_addr *address)
{
    Range range;
    for (Bytes entry; list && list_next(&list, &entry);)
        if (read_range(entry, &range) && holds(&range, address))
            return true;
    return false;
}

bool proxy_list_is_valid(const char *list)
{
    size_t count = 0;
    Range range;
    for (Bytes entry; list_next(&list, &entry); count++)
        if (!read_range(entry, &range))
            return false;
    return count > 0;
}

bool proxy_is_trusted(const char *list, const char *address)
{
    AddressText text;
    struct in6_addr parsed;
    return read_address(bytes_of(address), &text, &parsed) && is_listed(list, &parsed);
}

void proxy_follow(const char *list, const char *forwarded_for, AddressText *client)
{
    AddressText text;
    struct in6_addr address;
    for (Bytes entry; list_next(&forwarded_for, &entry);) {
        if (!read_address(entry, &text, &address))
            *client = (AddressText){""};
        else if (!*client->text || !is_listed(list, &address))
            *client = text;
    }
}
