#include "search/cell/cell_map.h"

#include <assert.h>
#include <string.h>

enum {
    AT_ONCE = 4
};

// Spreads a run of a plane's bits over words, and may write up to AT_ONCE - 1 words too many.
static void lay_walls(uint32_t *words, const uint64_t *walls, size_t first, size_t count)
{
#define WORDS_OF(n)                                                                                \
    {                                                                                              \
        (n) % 2 * WORD_WALL, (n) / 2 % 2 * WORD_WALL, (n) / 4 % 2 * WORD_WALL, (n) / 8 * WORD_WALL \
    }
#define FOUR_FROM(n) WORDS_OF(n), WORDS_OF((n) + 1), WORDS_OF((n) + 2), WORDS_OF((n) + 3)
    static const uint32_t words_of[][AT_ONCE] = {FOUR_FROM(0), FOUR_FROM(4), FOUR_FROM(8),
                                                 FOUR_FROM(12)};

    for (size_t done = 0; done < count; done += 64) {
        uint64_t bits = plane_window(walls, first + done);
        for (size_t i = done; i < MIN(count, done + 64); i += AT_ONCE, bits >>= AT_ONCE)
            memcpy(words + i, words_of[bits % COUNT_OF(words_of)], sizeof words_of[0]);
    }
}

static void lay_solids(uint32_t *words, const uint64_t *solids, size_t first, size_t count)
{
    for (size_t done = 0; done < count; done += 64) {
        uint64_t bits = plane_window(solids, first + done);
        if (count - done < 64)
            bits &= ~(UINT64_MAX << (count - done));
        for (; bits; bits &= bits - 1)
            words[done + (size_t)__builtin_ctzll(bits)] = WORD_SOLID;
    }
}

static void fill_solid(uint32_t *begin, const uint32_t *end)
{
    while (begin < end)
        *begin++ = WORD_SOLID;
}

static void lay_words(CellMap *map, const Grid *grid)
{
    size_t cols = (size_t)grid->cols;
    uint32_t *border = map->words;
    for (size_t row = 0; row < (size_t)grid->rows; row++) {
        uint32_t *words = map->words + map->origin + row * map->stride;
        fill_solid(border, words);
        lay_walls(words, grid->walls, row * cols, cols);
        if (grid->solids)
            lay_solids(words, grid->solids, row * cols, cols);
        border = words + cols;
    }
    fill_solid(border, map->words + map->count);
    map->needs_laying = false;
}

// One solid cell between two rows borders them both.
static CellMap measure(const Grid *grid)
{
    CellMap map = {.across = grid->cols > 1, .needs_laying = true};
    map.stride = (uint32_t)grid->cols + map.across;
    map.down = grid->rows > 1 ? map.stride : 0;
    map.origin = MAX(map.down, 1);
    map.count = (uint32_t)grid->rows * map.stride + 2 * map.origin;
    return map;
}

Status cell_map_prepare(Searcher *searcher)
{
    if (!searcher->cell_map) {
        CellMap measured = measure(searcher->grid);
        CellMap *map = ARENA_KEEP(searcher->arena, CellMap, 1);
        measured.words = ARENA_KEEP(searcher->arena, uint32_t, measured.count + AT_ONCE);
        if (!map || !measured.words)
            return STATUS_OUT_OF_MEMORY;
        *map = measured;
        searcher->cell_map = map;
    }
    if (searcher->cell_map->needs_laying) {
        TRY(meter_spend(searcher->meter, searcher->cell_map->count / 8));
        lay_words(searcher->cell_map, searcher->grid);
    }
    return STATUS_OK;
}

void cell_map_flag(CellMap *map, CellList goals, bool flagged)
{
    for (size_t i = 0; i < goals.count; i++) {
        uint32_t *word = &map->words[cell_map_index(map, goals.cells[i])];
        *word = (*word & ~(uint32_t)FLAG_GOAL) | (flagged ? FLAG_GOAL : 0);
    }
}

Cell cell_map_first_unflagged(CellMap *map, CellList goals)
{
    size_t first = 0;
    while (map->words[cell_map_index(map, goals.cells[first])] & FLAG_GOAL) {
        first++;
        assert(first < goals.count);
    }
    cell_map_flag(map, goals, true);
    return goals.cells[first];
}
