// The palette, and the portable kernel. Most grids hold just two values, and eight such cells are
// checked and packed with a few operations on words. Any other eight are looked up one by one.
#include "grid/pack.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "words are read lowest byte first");

enum {
    VACANT = 0x80, // a shuffle turns every byte this high into 0, so none can match
    MAX_STRIDE = MAX_GAP + 1
};

void palette_clear(Palette *palette)
{
    *palette = (Palette){0};
    memset(palette->by_nibble, VACANT, sizeof palette->by_nibble);
}

bool palette_add(Palette *palette, uint8_t byte, CellKind kind)
{
    uint8_t *place = &palette->by_nibble[kind][byte % 16];
    if (*place != VACANT)
        return false;
    *place = byte;
    palette->kind_bit[byte] = (uint8_t)(1U << kind);
    if (!palette->first[kind])
        palette->first[kind] = byte;
    return true;
}

// Eight cells span `stride` words. For each: the lowest bit of every cell in it, and the factor
// that gathers those bits in the top byte.
static const struct {
    uint64_t cells;
    uint64_t gather;
} words_of_stride[MAX_STRIDE + 1][MAX_STRIDE] = {
    [1] = {{0x0101010101010101, 0x0102040810204080}},
    [2] = {{0x0001000100010001, 0x0100020004000800}, {0x0001000100010001, 0x1000200040008000}},
    [3] = {{0x0001000001000001, 0x0100000200000400},
           {0x0100000100000100, 0x0008000010000020},
           {0x0000010000010000, 0x0000400000800000}},
};

// The palette's first open byte and first wall.
typedef struct {
    bool usable;
    uint64_t all_open[MAX_STRIDE]; // eight open cells with their gaps
    uint64_t difference;           // what a wall changes in its byte; 0 if there is no wall
    int telling_bit;               // one bit of that
} Pair;

static ALWAYS_INLINE Pair pair_of(const Palette *palette, Gap gap, size_t stride)
{
    uint8_t open = palette->first[CELL_OPEN], wall = palette->first[CELL_WALL];
    Pair pair = {.usable = open != 0, .difference = wall ? open ^ wall : 0};
    pair.telling_bit = __builtin_ctzll(pair.difference | VACANT);
    uint8_t text[sizeof pair.all_open];
    for (size_t i = 0; i < 8 * stride; i++)
        text[i] = i % stride ? (uint8_t)gap.bytes[i % stride - 1] : open;
    memcpy(pair.all_open, text, 8 * stride);
    return pair;
}

static ALWAYS_INLINE bool match_pair(const Pair *pair, const char *text, size_t stride, Block *out)
{
    uint64_t unexplained = !pair->usable, walls = 0;
#pragma GCC unroll 3
    for (size_t i = 0; i < stride; i++) {
        uint64_t word;
        memcpy(&word, text + 8 * i, sizeof word);
        uint64_t changed = word ^ pair->all_open[i];
        uint64_t bits = changed >> pair->telling_bit & words_of_stride[stride][i].cells;
        unexplained |= changed ^ bits * pair->difference;
        walls |= bits * words_of_stride[stride][i].gather;
    }
    *out = (Block){.known = 0xff, .walls = walls >> 56};
    return !unexplained;
}

static ALWAYS_INLINE Block look_up(const Palette *palette, const char *text, Gap gap, size_t stride)
{
    Block eight = {0};
    for (size_t i = 0; i < 8; i++, text += stride) {
        uint64_t kind_bit = palette->kind_bit[(uint8_t)*text];
        if (!kind_bit || memcmp(text + 1, gap.bytes, stride - 1) != 0)
            break;
        eight.known |= UINT64_C(1) << i;
        eight.walls |= (kind_bit >> CELL_WALL & 1) << i;
        eight.solids |= (kind_bit >> CELL_SOLID & 1) << i;
    }
    return eight;
}

static ALWAYS_INLINE void pack(Planes *planes, const Palette *palette, const char *text,
                               size_t most, Gap gap, size_t stride)
{
    Pair pair = pair_of(palette, gap, stride);
    for (;; most -= 64) {
        Block block = {0}, eight = {.known = 0xff};
        for (size_t i = 0; i < MIN(most, 64) && eight.known == 0xff; i += 8, text += 8 * stride) {
            if (!match_pair(&pair, text, stride, &eight))
                eight = look_up(palette, text, gap, stride);
            block.known |= eight.known << i;
            block.walls |= eight.walls << i;
            block.solids |= eight.solids << i;
        }
        if (!take_block(planes, block, most))
            return;
    }
}

void pack_run(Planes *planes, const Palette *palette, const char *text, size_t most, Gap gap)
{
#if HAVE_AVX2_KERNELS
    if (cpu_uses_avx2()) {
        pack_run_avx2(planes, palette, text, most, gap);
        return;
    }
#endif
    if (gap.length == 0)
        pack(planes, palette, text, most, gap, 1);
    else if (gap.length == 1)
        pack(planes, palette, text, most, gap, 2);
    else
        pack(planes, palette, text, most, gap, 3);
}
