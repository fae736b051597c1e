#include "grid/phrases.h"

#include "grid/word.h"

enum {
    PHRASE_WORDS = LONGEST_PHRASE / 8,
    PROBES = 4,
    FEWEST_PLACES = 16,
    HASH_BITS = 12,
    CELLS_PER_PLACE = 64
};

typedef struct Phrase {
    uint64_t words[PHRASE_WORDS]; // padded with zeros
    uint32_t ground;
    uint8_t length; // 0 in a vacant place
    bool is_wall, is_solid;
} Phrase;

bool phrases_open(PhraseBook *book, size_t cells, Arena *arena)
{
    size_t count = FEWEST_PLACES;
    while (count < 1 << HASH_BITS && count * CELLS_PER_PLACE < cells)
        count *= 2;
    *book = (PhraseBook){ARENA_SCRATCH(arena, Phrase, count + PROBES), count - 1};
    if (book->places)
        memset(book->places, 0, (count + PROBES) * sizeof(Phrase));
    return book->places;
}

// The first place that holds the text or is vacant; NULL if there is none within reach.
static ALWAYS_INLINE Phrase *probe(PhraseBook book, Bytes text, size_t word_count)
{
    static const uint64_t first_bytes[9] = {
        0,    0xff, 0xffff, 0xffffff, 0xffffffff, 0xffffffffff, 0xffffffffffff, 0xffffffffffffff,
        ~0ULL};
    uint64_t words[PHRASE_WORDS], hash = 0;
    for (size_t i = 0; i < word_count; i++) {
        size_t length = i + 1 < word_count ? 8 : text.length - 8 * i;
        words[i] = load_word(text.data + 8 * i) & first_bytes[length];
        hash = (hash ^ hash >> 32 ^ words[i]) * UINT64_C(0x9e3779b97f4a7c15);
    }
    Phrase *place = book.places + (hash >> (64 - HASH_BITS) & book.mask);
    for (size_t tries = 0; tries < PROBES; tries++, place++) {
        uint64_t difference = place->length ^ text.length;
        for (size_t i = 0; i < word_count; i++)
            difference |= place->words[i] ^ words[i];
        if (LIKELY(difference == 0) || place->length == 0)
            return place;
    }
    return NULL;
}

static ALWAYS_INLINE Phrase *find_place(PhraseBook book, Bytes text)
{
    if (LIKELY(text.length <= 8))
        return probe(book, text, 1);
    return text.length <= LONGEST_PHRASE ? probe(book, text, divide_up(text.length, 8)) : NULL;
}

void phrases_add(PhraseBook *book, Bytes text, CellKind kind, uint32_t ground)
{
    Phrase *place = find_place(*book, text);
    if (!place || place->length)
        return;
    *place = (Phrase){.ground = ground,
                      .length = (uint8_t)text.length,
                      .is_wall = kind == CELL_WALL,
                      .is_solid = kind == CELL_SOLID};
    memcpy(place->words, text.data, text.length);
}

static ALWAYS_INLINE uint64_t find_all(const char *text, char wanted)
{
    uint64_t found = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < 64; i += 8)
        found |= gather_answers(bytes_matching(load_word(text + i), wanted)) << i;
    return found;
}

// A bit for each of 64 bytes at which a later phrase seems to begin. Finding them all at once lets
// the look-ups overlap, and a wrong guess can only make a phrase that is not in the book.
static uint64_t find_beginnings(const char *text, Gap gap)
{
    if (gap.length)
        return find_all(text, gap.bytes[0]) << gap.length;
    uint64_t inside = 1 | find_all(text, '\\') * 0x3e; // the rest of each \uXXXX
#pragma GCC unroll 8
    for (size_t i = 0; i < 64; i += 8)
        inside |= gather_answers(continuation_bytes(load_word(text + i))) << i;
    return ~inside;
}

bool phrases_read(const PhraseBook *book, Bytes *text, size_t most, Gap gap, Planes *planes,
                  uint32_t *ground_of)
{
    const PhraseBook copy = *book; // stays in registers
    const char *start = text->data;
    uint64_t beginnings = find_beginnings(start, gap), walls = 0, solids = 0, bit = 1;
    if (text->length < 64)
        beginnings &= (UINT64_C(1) << text->length) - 1;
    const uint64_t last_bit = UINT64_C(1) << MIN(most, 63);
    ground_of = ground_of ? ground_of + planes->count : NULL;
    size_t done = 0;
    for (; beginnings && bit != last_bit; beginnings &= beginnings - 1, bit *= 2) {
        size_t next = (size_t)__builtin_ctzll(beginnings);
        const Phrase *phrase = find_place(copy, (Bytes){start + done, next - done});
        if (UNLIKELY(!phrase || !phrase->length))
            break;
        walls += bit * phrase->is_wall;
        solids += bit * phrase->is_solid;
        if (ground_of)
            *ground_of++ = phrase->ground;
        done = next;
    }
    planes_append(planes, walls, solids, (size_t)__builtin_ctzll(bit));
    *text = (Bytes){start + done, text->length - done};
    return done && !beginnings;
}
