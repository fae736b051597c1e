// Trusted proxies, and the client's address behind them.
#include "http/proxies.h"

#include "base/util.h"
#include "support/test.h"

#define TRUSTED "127.0.0.1, 172.16.0.0/12,fd00::/8"

static const char *const invalid_lists[] = {
    "",
    "proxy",
    "10.0.0",
    "10.0.0.0/",
    "10.0.0.0/33",
    "10.0.0.0/-1",
    "10.0.0.0/8x",
    "::/129",
    "[::1]",
    "10.0.0.1:80",
    "::1,*",
    "::/99999999999999999999",
};

TEST_EACH(a_list_holds_only_addresses_and_ranges, COUNT_OF(invalid_lists))
{
    ck_assert(proxy_list_is_valid(TRUSTED ",0.0.0.0/0,::/0,::1/128"));
    ck_assert(!proxy_list_is_valid(invalid_lists[round]));
}

static const struct {
    const char *address;
    bool trusted;
} peers[] = {
    {"127.0.0.1", true},   {"::ffff:127.0.0.1", true}, {"172.31.255.255", true},
    {"fdff::1", true},     {"127.0.0.2", false},       {"172.32.0.0", false},
    {"172.15.0.0", false}, {"fc00::1", false},         {"::1", false},
};

TEST_EACH(a_peer_is_trusted_only_within_a_range, COUNT_OF(peers))
{
    ck_assert_int_eq(proxy_is_trusted(TRUSTED, peers[round].address), peers[round].trusted);
    ck_assert(!proxy_is_trusted(NULL, peers[round].address));
}

static const char *const chains[][2] = {
    {"192.0.2.1", "192.0.2.1"},
    {"192.0.2.9, 192.0.2.1", "192.0.2.1"},
    {"forged, 2001:db8::1, 172.16.0.1,127.0.0.1", "2001:db8::1"},
    {"172.16.0.2, 172.16.0.1", "172.16.0.2"},
    {"192.0.2.9, unknown", ""},
};

TEST_EACH(the_client_is_the_last_entry_that_is_not_a_proxy, COUNT_OF(chains))
{
    AddressText client = {""};
    proxy_follow(TRUSTED, chains[round][0], &client);
    ck_assert_str_eq(client.text, chains[round][1]);
}
