// Both packing kernels against a loop over the bytes.
#include "grid/pack.h"

#include <stdlib.h>
#include <string.h>

#include "support/random.h"
#include "support/test.h"
#include "support/test_grid.h"

enum { MOST_CELLS = 300 };

typedef struct {
    Palette palette;
    char bytes[8];
    CellKind kinds[8];
    int32_t count;
} Alphabet;

static Alphabet random_alphabet(Random *random)
{
    Alphabet alphabet = {.count = 0};
    palette_clear(&alphabet.palette);
    for (int32_t wanted = random_between(random, 1, 5); alphabet.count < wanted;) {
        char byte = (char)random_between(random, ' ', '~');
        CellKind kind =
            (CellKind)random_between(random, CELL_OPEN, wanted > 2 ? CELL_SOLID : CELL_WALL);
        if (strchr(alphabet.bytes, byte) || !palette_add(&alphabet.palette, (uint8_t)byte, kind))
            continue;
        alphabet.bytes[alphabet.count] = byte;
        alphabet.kinds[alphabet.count++] = kind;
    }
    return alphabet;
}

static void check_run(const Alphabet *alphabet, const char *text, size_t most, Gap gap,
                      size_t first)
{
    uint64_t walls[16], solids[16];
    memset(walls, 0xff, sizeof walls);
    memset(solids, 0xff, sizeof solids);
    walls[0] = (UINT64_C(1) << first) - 1;
    solids[0] = 0;
    Planes planes = {walls, alphabet->palette.first[CELL_SOLID] ? solids : NULL, first};
    pack_run(&planes, &alphabet->palette, text, most, gap);

    size_t index = first;
    for (; index < first + most; index++, text += gap.length + 1) {
        const char *known = memchr(alphabet->bytes, *text, (size_t)alphabet->count);
        if (!known || memcmp(text + 1, gap.bytes, gap.length) != 0)
            break;
        CellKind kind = alphabet->kinds[known - alphabet->bytes];
        REQUIRE(plane_has(walls, index) == (kind == CELL_WALL) &&
                    (!planes.solids || plane_has(solids, index) == (kind == CELL_SOLID)),
                "cell %zu is wrong", index - first);
    }
    REQUIRE(planes.count == index, "packed %zu cells, not %zu", planes.count - first,
            index - first);
    REQUIRE(walls[index / 64] >> index % 64 == 0, "bits are set past the end");
    REQUIRE((~walls[0] & ((UINT64_C(1) << first) - 1)) == 0, "earlier cells were lost");
}

TEST_EACH(a_kernel_packs_up_to_the_first_stray_byte, 2 * (MAX_GAP + 1))
{
    cpu_choose(round % 2 ? CPU_PORTABLE : CPU_AUTO);
    Gap gap = {(uint16_t)(round / 2), {',', ' '}};
    size_t stride = gap.length + 1U;
    Random random = {(uint64_t)round};
    for (int i = 0; i < 5000; i++) {
        Alphabet alphabet = random_alphabet(&random);
        size_t most = (size_t)random_between(&random, 0, MOST_CELLS);
        size_t length = most * stride + PACK_OVERREAD;
        char *text = test_calloc(length, 1);
        for (size_t at = 0; at < length; at++)
            text[at] =
                *(at % stride ? &gap.bytes[at % stride - 1]
                              : &alphabet.bytes[random_between(&random, 0, alphabet.count - 1)]);
        text[random_next(&random) % MAX(length, 1)] = (char)random_next(&random);
        check_run(&alphabet, text, most, gap, (size_t)random_between(&random, 0, 63));
        free(text);
    }
}
