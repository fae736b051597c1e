// Packs a run of one-byte cells into bit planes, 64 at a time: 0110, 0,1,1,0 or 0, 1, 1, 0.
//
// A kernel knows nothing of formats or legends. It takes cells for as long as each is in its
// palette and is followed by the same gap, and leaves whatever stops it to its caller.
#pragma once

#include "base/cpu.h"
#include "base/util.h"
#include "grid/grid.h"

enum {
    CELL_KINDS = CELL_SOLID + 1,
    MAX_GAP = 2,
    PREFETCH_DISTANCE = 1024, // a large body is not in a near cache
    PACK_OVERREAD = 128       // a kernel may read this many bytes past its last cell
};

// The printable ASCII bytes met so far, by kind. One kind holds one byte for each low nibble, so
// that a shuffle and a comparison test 32 cells.
typedef struct {
    uint8_t by_nibble[CELL_KINDS][16];
    uint8_t first[CELL_KINDS]; // the first byte of each kind, or 0
    uint8_t size;
    uint8_t kind_plus_one[256]; // 0 for a byte that is not in the palette
} Palette;

void palette_clear(Palette *palette);

// Adds a byte. False if one of that kind already has its low nibble.
bool palette_add(Palette *palette, uint8_t byte, CellKind kind);

// What follows each cell: its length, and its first bytes.
typedef struct {
    uint16_t length;
    char bytes[MAX_GAP];
} Gap;

// Planes being filled. The word that holds bit `count` is zero from that bit up; later words
// hold anything, so nothing is cleared in advance.
typedef struct {
    uint64_t *walls;
    uint64_t *solids; // NULL until there is one
    size_t count;
} Planes;

// Sets the bits of up to 64 cells from `index` on, in a plane that was cleared.
static inline void plane_add(uint64_t *plane, size_t index, uint64_t bits)
{
    plane[index / 64] |= bits << (index % 64);
    plane[index / 64 + 1] |= bits >> 1 >> (63 - index % 64);
}

static inline void plane_append(uint64_t *plane, size_t index, uint64_t bits)
{
    plane[index / 64] |= bits << (index % 64);
    plane[index / 64 + 1] = bits >> 1 >> (63 - index % 64);
}

// Appends up to 64 cells. Bits from `count` up must be zero.
static inline void planes_append(Planes *planes, uint64_t walls, uint64_t solids, size_t count)
{
    size_t index = planes->count;
    planes->count += count;
    plane_append(planes->walls, index, walls);
    if (planes->solids)
        plane_append(planes->solids, index, solids);
}

// Appends up to `most` cells from `text`. The gap is at most MAX_GAP long.
void pack_run(Planes *planes, const Palette *palette, const char *text, size_t most, Gap gap);

// The rest is for the kernels.

// What up to 64 cells turned out to be, the first in the lowest bit.
typedef struct {
    uint64_t known;
    uint64_t walls;
    uint64_t solids;
} Block;

// Appends whole words to a plane without reading it back.
typedef struct {
    uint64_t *word;
    uint64_t pending;
    size_t shift;
} PlaneWriter;

static inline PlaneWriter plane_writer(uint64_t *plane, size_t index)
{
    return (PlaneWriter){plane + index / 64, plane[index / 64], index % 64};
}

static inline void plane_write(PlaneWriter *writer, uint64_t bits)
{
    *writer->word++ = writer->pending | bits << writer->shift;
    writer->pending = bits >> 1 >> (63 - writer->shift);
}

// Ends with the first `count` of `bits`, which is less than 64.
static inline void plane_write_last(PlaneWriter *writer, uint64_t bits, size_t count)
{
    plane_write(writer, bits & ((UINT64_C(1) << count) - 1));
    *writer->word = writer->pending;
}

// The state of packing one run. `has_solids` is a constant wherever speed matters.
typedef struct {
    PlaneWriter walls, solids;
    bool has_solids;
    size_t left;
} Packer;

static ALWAYS_INLINE Packer packer_begin(const Planes *planes, size_t most, bool has_solids)
{
    Packer packer = {.walls = plane_writer(planes->walls, planes->count),
                     .has_solids = has_solids,
                     .left = most};
    if (has_solids)
        packer.solids = plane_writer(planes->solids, planes->count);
    return packer;
}

// Appends the block's cells up to the first unknown one. True if the run goes on after it.
static ALWAYS_INLINE bool packer_take(Packer *packer, Block block)
{
    if (LIKELY(block.known == UINT64_MAX && packer->left >= 64)) {
        plane_write(&packer->walls, block.walls);
        if (packer->has_solids)
            plane_write(&packer->solids, block.solids);
        packer->left -= 64;
        return true;
    }
    size_t known = (size_t)__builtin_ctzll(~block.known | UINT64_C(1) << 63);
    size_t count = MIN(known, packer->left);
    plane_write_last(&packer->walls, block.walls, count);
    if (packer->has_solids)
        plane_write_last(&packer->solids, block.solids, count);
    packer->left -= count;
    return false;
}

void pack_run_avx2(Planes *planes, const Palette *palette, const char *text, size_t most, Gap gap);
