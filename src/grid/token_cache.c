#include "grid/token_cache.h"

#include "grid/word.h"

enum {
    TOKEN_WORDS = LONGEST_TOKEN / 8,
    PROBES = 4,
    FEWEST_PLACES = 16,
    HASH_BITS = 12,
    CELLS_PER_PLACE = 64
};

typedef struct Token {
    uint64_t words[TOKEN_WORDS]; // padded with zeros
    uint32_t ground;
    uint8_t length; // 0 in a vacant place
    uint8_t kind;
} Token;

bool token_cache_open(TokenCache *cache, size_t cells, Arena *arena)
{
    size_t count = FEWEST_PLACES;
    while (count < 1 << HASH_BITS && count * CELLS_PER_PLACE < cells)
        count *= 2;
    *cache = (TokenCache){arena_scratch_zeroed(arena, count + PROBES, sizeof(Token)), count - 1};
    return cache->places;
}

// The first place that holds the text or is vacant; NULL if there is none within reach.
static ALWAYS_INLINE Token *probe(TokenCache cache, Bytes text, size_t word_count)
{
    static const uint64_t first_bytes[9] = {
        0,    0xff, 0xffff, 0xffffff, 0xffffffff, 0xffffffffff, 0xffffffffffff, 0xffffffffffffff,
        ~0ULL};
    uint64_t words[TOKEN_WORDS], hash = 0;
    for (size_t i = 0; i < word_count; i++) {
        size_t length = i + 1 < word_count ? 8 : text.length - 8 * i;
        words[i] = load_word(text.data + 8 * i) & first_bytes[length];
        hash = (hash ^ hash >> 32 ^ words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    Token *place = cache.places + (hash >> (64 - HASH_BITS) & cache.mask);
    for (size_t tries = 0; tries < PROBES; tries++, place++) {
        uint64_t difference = place->length ^ text.length;
        for (size_t i = 0; i < word_count; i++)
            difference |= place->words[i] ^ words[i];
        if (LIKELY(difference == 0) || place->length == 0)
            return place;
    }
    return NULL;
}

static ALWAYS_INLINE Token *find_place(TokenCache cache, Bytes text)
{
    if (LIKELY(text.length <= 8))
        return probe(cache, text, 1);
    return text.length <= LONGEST_TOKEN ? probe(cache, text, divide_up(text.length, 8)) : NULL;
}

void token_cache_add(TokenCache *cache, Bytes text, CellKind kind, uint32_t ground)
{
    Token *place = find_place(*cache, text);
    if (!place || place->length)
        return;
    *place = (Token){.ground = ground, .length = (uint8_t)text.length, .kind = (uint8_t)kind};
    memcpy(place->words, text.data, text.length);
}

// A bit for each of 64 bytes at which a later token seems to begin. Finding them all at once lets
// the look-ups overlap, and a wrong guess can only make a token that is not in the cache.
static uint64_t find_beginnings(const char *text, Gap gap)
{
    uint64_t marks = 0, inside = 1;
    char mark = (char)(gap.length ? gap.bytes[0] : '\\');
#pragma GCC unroll 8
    for (size_t i = 0; i < 64; i += 8)
        marks |= gather_answers(bytes_matching(load_word(text + i), mark)) << i;
    if (gap.length)
        return marks << gap.length;
#pragma GCC unroll 8
    for (size_t i = 0; i < 64; i += 8)
        inside |= gather_answers(continuation_bytes(load_word(text + i))) << i;
    return ~(inside | marks * 0x3e); // five more bytes follow the backslash of \uXXXX
}

// Looks up the tokens that end at `*ends`, clearing each bit that it gets past. Returns the number
// of bytes read. This loop is the cost of most slow forms, so it only notes what it finds.
static NEVER_INLINE size_t look_up(TokenCache cache, const char *text, uint64_t *ends,
                                   uint8_t *kinds, uint32_t *grounds)
{
    uint64_t left = *ends;
    size_t done = 0;
    for (size_t i = 0; left; left &= left - 1, i++) {
        size_t next = (size_t)__builtin_ctzll(left);
        const Token *token = find_place(cache, (Bytes){text + done, next - done});
        if (UNLIKELY(!token || !token->length))
            break;
        kinds[i] = token->kind;
        grounds[i] = token->ground;
        done = next;
    }
    *ends = left;
    return done;
}

static uint64_t cells_of_kind(const uint8_t kinds[64], size_t count, CellKind kind)
{
    uint64_t cells = 0;
    for (size_t i = 0; i < count; i += 8)
        cells |= gather_answers(bytes_matching(load_word((const char *)kinds + i), (char)kind))
                 << i;
    return cells;
}

bool token_cache_read(const TokenCache *cache, Bytes *text, size_t most, Gap gap, Planes *planes,
                      uint32_t *ground_of)
{
    uint64_t ends = find_beginnings(text->data, gap);
    if (text->length < 64)
        ends &= (UINT64_C(1) << text->length) - 1;
    uint64_t beyond = most < 64 ? ends : 0;
    for (size_t i = 0; i < most && beyond; i++)
        beyond &= beyond - 1;
    ends ^= beyond;

    uint8_t kinds[64] = {CELL_OPEN};
    uint32_t unwanted[64];
    uint64_t unread = ends;
    size_t length = look_up(*cache, text->data, &unread, kinds,
                            ground_of ? ground_of + planes->count : unwanted);
    size_t count = (size_t)__builtin_popcountll(ends ^ unread);
    planes_append(planes, cells_of_kind(kinds, count, CELL_WALL),
                  planes->solids ? cells_of_kind(kinds, count, CELL_SOLID) : 0, count);
    *text = (Bytes){text->data + length, text->length - length};
    return length && !unread && !beyond;
}
