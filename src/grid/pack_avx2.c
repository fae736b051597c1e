// The AVX2 kernel. Whatever the stride, 32 cells are first drawn into one vector, where a cell
// with the wrong gap after it becomes a byte that no palette holds.
#include "grid/pack.h"

#if HAVE_AVX2_KERNELS
#include <immintrin.h>

#define KERNEL static ALWAYS_INLINE TARGET_AVX2

KERNEL __m256i load(const char *text)
{
    return _mm256_loadu_si256((const __m256i *)text);
}

KERNEL __m256i in_both_lanes(const uint8_t bytes[16])
{
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)bytes));
}

// A cell and its gap are a 16-bit number. With the right gap cancelled it is the cell alone; any
// other saturates to 0 or 255.
KERNEL __m256i load_every_second(const char *text, Gap gap)
{
    __m256i gaps = _mm256_slli_epi16(_mm256_set1_epi8(gap.bytes[0]), 8);
    __m256i cells = _mm256_packus_epi16(load(text) ^ gaps, load(text + 32) ^ gaps);
    return _mm256_permute4x64_epi64(cells, _MM_SHUFFLE(3, 1, 2, 0));
}

// Bytes `phase`, `phase` + 3, ... of the 48 in each lane of `parts`. They lie at 16 different
// places, so two blends bring them together and a shuffle puts them in order.
KERNEL __m256i pick_thirds(const __m256i parts[3], size_t phase)
{
    static const uint8_t is_third[] = {0, 0,   255, 0, 0,   255, 0, 0,   255, 0,
                                       0, 255, 0,   0, 255, 0,   0, 255, 0,   0};
    static const uint8_t order[3][16] = {{0, 3, 6, 9, 12, 15, 2, 5, 8, 11, 14, 1, 4, 7, 10, 13},
                                         {1, 4, 7, 10, 13, 0, 3, 6, 9, 12, 15, 2, 5, 8, 11, 14},
                                         {2, 5, 8, 11, 14, 1, 4, 7, 10, 13, 0, 3, 6, 9, 12, 15}};
    __m256i mixed = _mm256_blendv_epi8(parts[0], parts[1], in_both_lanes(is_third + 3 - phase));
    mixed = _mm256_blendv_epi8(mixed, parts[2], in_both_lanes(is_third + 4 - phase));
    return _mm256_shuffle_epi8(mixed, in_both_lanes(order[phase]));
}

KERNEL __m256i load_every_third(const char *text, Gap gap)
{
    const __m128i *sixteens = (const __m128i *)text;
    const __m256i parts[3] = {_mm256_loadu2_m128i(sixteens + 3, sixteens),
                              _mm256_loadu2_m128i(sixteens + 4, sixteens + 1),
                              _mm256_loadu2_m128i(sixteens + 5, sixteens + 2)};
    return pick_thirds(parts, 0) &
           _mm256_cmpeq_epi8(pick_thirds(parts, 1), _mm256_set1_epi8(gap.bytes[0])) &
           _mm256_cmpeq_epi8(pick_thirds(parts, 2), _mm256_set1_epi8(gap.bytes[1]));
}

KERNEL uint64_t find_kind(__m256i cells, __m256i by_nibble)
{
    __m256i found = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(by_nibble, cells), cells);
    return (uint32_t)_mm256_movemask_epi8(found);
}

KERNEL __m256i load_cells(const char *text, Gap gap, size_t stride)
{
    if (stride == 1)
        return load(text);
    return stride == 2 ? load_every_second(text, gap) : load_every_third(text, gap);
}

KERNEL size_t pack(const Planes *planes, const Palette *palette, const char *text, size_t most,
                   Gap gap, size_t stride, bool has_solids)
{
    __m256i open = in_both_lanes(palette->by_nibble[CELL_OPEN]);
    __m256i wall = in_both_lanes(palette->by_nibble[CELL_WALL]);
    __m256i solid = in_both_lanes(palette->by_nibble[CELL_SOLID]);
    for (Packer packer = packer_begin(planes, most, has_solids);; text += 64 * stride) {
        __builtin_prefetch(text + PREFETCH_DISTANCE);
        __m256i low = load_cells(text, gap, stride);
        bool high_is_readable = packer.left > 32 || 64 * stride <= PACK_OVERREAD;
        __m256i high = high_is_readable ? load_cells(text + 32 * stride, gap, stride) : low;
        Block block = {.walls = find_kind(low, wall) | find_kind(high, wall) << 32};
        if (has_solids)
            block.solids = find_kind(low, solid) | find_kind(high, solid) << 32;
        block.known = find_kind(low, open) | find_kind(high, open) << 32;
        block.known |= block.walls | block.solids;
        if (!packer_take(&packer, block))
            return most - packer.left;
    }
}

KERNEL size_t pack_by_stride(const Planes *planes, const Palette *palette, const char *text,
                             size_t most, Gap gap, bool has_solids)
{
    if (gap.length == 0)
        return pack(planes, palette, text, most, gap, 1, has_solids);
    if (gap.length == 1)
        return pack(planes, palette, text, most, gap, 2, has_solids);
    return pack(planes, palette, text, most, gap, 3, has_solids);
}

TARGET_AVX2 void pack_run_avx2(Planes *planes, const Palette *palette, const char *text,
                               size_t most, Gap gap)
{
    planes->count += planes->solids ? pack_by_stride(planes, palette, text, most, gap, true)
                                    : pack_by_stride(planes, palette, text, most, gap, false);
}
#endif
