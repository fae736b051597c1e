// The palette, and the portable kernel. Most grids hold just two values, and eight such cells are
// checked and packed with a few operations on words. Other cells are looked up one by one.
#include "grid/pack.h"

#include "grid/word.h"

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
    palette->kind_plus_one[byte] = (uint8_t)(kind + 1);
    palette->size++;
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

// A palette of one open byte and at most one wall.
typedef struct {
    bool usable;
    uint64_t all_open[MAX_STRIDE]; // eight open cells with their gaps
    uint64_t difference;           // what a wall changes in its byte; 0 if there is no wall
    int telling_bit;               // one bit of that
} Pair;

static ALWAYS_INLINE Pair pair_of(const Palette *palette, Gap gap, size_t stride)
{
    uint8_t open = palette->first[CELL_OPEN], wall = palette->first[CELL_WALL];
    Pair pair = {.usable = open && palette->size == 1 + (wall != 0),
                 .difference = wall ? open ^ wall : 0};
    pair.telling_bit = __builtin_ctzll(pair.difference | VACANT);
    const uint64_t bytes[MAX_STRIDE] = {open, (uint8_t)gap.bytes[0], (uint8_t)gap.bytes[1]};
#pragma GCC unroll 3
    for (size_t i = 0; i < stride; i++) {
        uint64_t cells = words_of_stride[stride][i].cells;
        if (stride < 3)
            pair.all_open[i] = cells * bytes[0] | (stride == 2 ? cells * bytes[1] << 8 : 0);
        else
            pair.all_open[i] = cells * bytes[0] | words_of_stride[3][(i + 1) % 3].cells * bytes[1] |
                               words_of_stride[3][(i + 2) % 3].cells * bytes[2];
    }
    return pair;
}

// Whether all 64 cells are of the pair.
static ALWAYS_INLINE bool match_pair(const Pair *pair, const char *text, size_t stride, Block *out)
{
    uint64_t unexplained = 0, walls = 0;
#pragma GCC unroll 24
    for (size_t i = 0; i < 8 * stride; i++) {
        uint64_t changed = load_word(text + 8 * i) ^ pair->all_open[i % stride];
        uint64_t bits = changed >> pair->telling_bit & words_of_stride[stride][i % stride].cells;
        unexplained |= changed ^ bits * pair->difference;
        walls |= bits * words_of_stride[stride][i % stride].gather >> 56 << (i / stride * 8);
    }
    *out = (Block){.known = UINT64_MAX, .walls = walls};
    return !unexplained;
}

static ALWAYS_INLINE Block look_up(const Palette *palette, const char *text, size_t most, Gap gap,
                                   size_t stride)
{
    static const uint32_t flags[CELL_KINDS + 1] = {0, 1, 1 << 8, 1 << 16};
    Block block = {0};
    for (size_t first = 0; first < MIN(most, 64) && block.known + 1 == UINT64_C(1) << first;
         first += 8) {
        uint32_t kinds = 0;
#pragma GCC unroll 8
        for (size_t i = 0; i < 8; i++, text += stride) {
            bool has_gap = memcmp(text + 1, gap.bytes, stride - 1) == 0;
            kinds |= (has_gap ? flags[palette->kind_plus_one[(uint8_t)*text]] : 0) << i;
        }
        block.known |= (uint64_t)(uint8_t)(kinds | kinds >> 8 | kinds >> 16) << first;
        block.walls |= (uint64_t)(uint8_t)(kinds >> 8 * CELL_WALL) << first;
        block.solids |= (uint64_t)(uint8_t)(kinds >> 8 * CELL_SOLID) << first;
    }
    return block;
}

static ALWAYS_INLINE void pack(Planes *planes, const Palette *palette, const char *text,
                               size_t most, Gap gap, size_t stride)
{
    Pair pair = pair_of(palette, gap, stride);
    Packer packer = packer_begin(planes, most, planes->solids);
    Block block;
    do {
        if (!pair.usable || packer.left < 64 || !match_pair(&pair, text, stride, &block))
            block = look_up(palette, text, packer.left, gap, stride);
        text += 64 * stride;
    } while (packer_take(&packer, block));
    planes->count += most - packer.left;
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
