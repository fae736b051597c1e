#include "grid/builder.h"

enum {
    FEWEST_MEMOS = 16,
    MOST_MEMOS = 2048,
    CELLS_PER_MEMO = 16,
    TOKENS_BEFORE_A_CACHE = 64, // a grid that the kernels can pack never gets one
    SHORTEST_RUN = 3,
    STRETCHES_OF_TOKENS = 8, // read before the packing kernel is tried again
    WORK_PER_PARSED_CELL = 4
};

#define NO_VALUE INT64_MIN

typedef struct {
    uint32_t sought; // as in Meaning
    uint32_t index;
} SoughtCell;

// Room for one more item, or NULL.
static void *vector_push(Vector *vector, size_t size, Arena *arena)
{
    if (vector->count == vector->capacity) {
        size_t capacity = MAX(2 * vector->capacity, 8);
        void *items = arena_scratch(arena, capacity, size);
        if (!items)
            return NULL;
        if (vector->count)
            memcpy(items, vector->items, vector->count * size);
        *vector = (Vector){items, vector->count, capacity};
    }
    return (char *)vector->items + size * vector->count++;
}

static uint64_t *open_plane(GridBuilder *builder)
{
    uint64_t *plane = ARENA_KEEP(builder->arena, uint64_t, plane_words(builder->capacity));
    if (plane)
        memset(plane, 0, (builder_count(builder) / 64 + 1) * sizeof *plane);
    return plane;
}

static bool open_memos(GridBuilder *builder)
{
    size_t count = FEWEST_MEMOS;
    while (count < MOST_MEMOS && count * CELLS_PER_MEMO < builder->capacity)
        count *= 2;
    builder->memo_mask = count - 1;
    builder->memos = ARENA_SCRATCH(builder->arena, Memo, count);
    for (size_t i = 0; builder->memos && i < count; i++)
        builder->memos[i] = (Memo){.value = NO_VALUE};
    return builder->memos;
}

Status builder_open(GridBuilder *builder, const Legend *legend, size_t capacity, Arena *arena)
{
    *builder = (GridBuilder){.legend = legend, .arena = arena, .capacity = capacity};
    palette_clear(&builder->palette);
    builder->planes.walls = open_plane(builder);
    if (legend->has_terrain)
        builder->ground_of = ARENA_SCRATCH(arena, uint32_t, capacity);
    bool opened = builder->planes.walls && open_memos(builder) &&
                  (builder->ground_of || !legend->has_terrain);
    return opened ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}

// Makes ready whatever cells of this value will need, and remembers the value.
static Verdict memorise(GridBuilder *builder, CellValue value, Memo *memo)
{
    Meaning meaning;
    Verdict verdict = legend_explain(builder->legend, value, &meaning);
    if (verdict != VERDICT_OK)
        return verdict;
    if (value >= 0 && value <= 9)
        ascii_set_add(&builder->met, (char)('0' + value));
    else if (value >= VALUE_CHARACTER && value < VALUE_CHARACTER + 128)
        ascii_set_add(&builder->met, (char)(value - VALUE_CHARACTER));
    if (meaning.kind == CELL_SOLID && !builder->planes.solids) {
        builder->planes.solids = open_plane(builder);
        if (!builder->planes.solids)
            return VERDICT_OUT_OF_MEMORY;
    }
    uint32_t ground_index = (uint32_t)builder->grounds.count;
    if (builder->ground_of) {
        Ground *ground = vector_push(&builder->grounds, sizeof *ground, builder->arena);
        if (!ground)
            return VERDICT_OUT_OF_MEMORY;
        *ground = meaning.ground;
    }
    *memo = (Memo){value, ground_index, meaning.kind & 3U, meaning.marker & 3U,
                   meaning.sought & 0xfffffffU};
    return VERDICT_OK;
}

static Memo *memo_place(const GridBuilder *builder, CellValue value)
{
    // Small numbers never collide, and the product scatters the characters and amounts.
    uint64_t scatter = ((uint64_t)value >> 11) * UINT64_C(0x9e3779b97f4a7c15) >> 48;
    return &builder->memos[((uint64_t)value + scatter) & builder->memo_mask];
}

static Verdict recall(GridBuilder *builder, CellValue value, Memo *memo)
{
    Memo *place = memo_place(builder, value);
    Verdict verdict = place->value == value ? VERDICT_OK : memorise(builder, value, place);
    *memo = *place;
    return verdict;
}

static bool note_marker(GridBuilder *builder, Marker marker)
{
    Vector *marked = marker == MARKER_START ? &builder->starts : &builder->goals;
    uint32_t *index = vector_push(marked, sizeof *index, builder->arena);
    if (index)
        *index = (uint32_t)builder_count(builder);
    return index;
}

static bool note_sought(GridBuilder *builder, uint32_t sought)
{
    SoughtCell *cell = vector_push(&builder->sought_cells, sizeof *cell, builder->arena);
    if (cell)
        *cell = (SoughtCell){sought, (uint32_t)builder_count(builder)};
    return cell;
}

// Whether each cell of the value goes into a list, so that no kernel may take it.
static bool is_listed(Memo memo)
{
    return memo.marker || memo.sought;
}

static bool note_listed(GridBuilder *builder, Memo memo)
{
    return (!memo.marker || note_marker(builder, memo.marker)) &&
           (!memo.sought || note_sought(builder, memo.sought));
}

static bool note_token(GridBuilder *builder, Bytes token, Memo memo)
{
    if (token.length == 0 || ++builder->tokens_parsed < TOKENS_BEFORE_A_CACHE)
        return true;
    if (!builder->tokens.places &&
        !token_cache_open(&builder->tokens, builder->capacity, builder->arena))
        return false;
    token_cache_add(&builder->tokens, token, memo.kind, memo.ground);
    return true;
}

Verdict builder_add(GridBuilder *builder, CellValue value, Bytes token)
{
    if (builder_count(builder) == builder->capacity)
        return VERDICT_TOO_MANY_CELLS;
    Memo memo;
    Verdict verdict = recall(builder, value, &memo);
    if (verdict != VERDICT_OK)
        return verdict;
    if (is_listed(memo) ? !note_listed(builder, memo) : !note_token(builder, token, memo))
        return VERDICT_OUT_OF_MEMORY;
    if (builder->ground_of)
        builder->ground_of[builder_count(builder)] = memo.ground;
    planes_append(&builder->planes, memo.kind == CELL_WALL, memo.kind == CELL_SOLID, 1);
    builder->work += WORK_PER_PARSED_CELL;
    return VERDICT_OK;
}

static inline bool is_cell_in(RunStyle style, const char *cell)
{
    if ((style.gap.length > 0 && cell[1] != style.gap.bytes[0]) ||
        (style.gap.length > 1 && cell[2] != style.gap.bytes[1]))
        return false;
    if (style.digits_only)
        return *cell >= '0' && *cell <= '9';
    if (style.gap.length && (*cell == ' ' || *cell == ',' || *cell == ';'))
        return false;
    return *cell >= ' ' && *cell <= '~' && *cell != '"' && *cell != '\\';
}

// Adds the cell that stopped a kernel to the palette, if it can go there.
static bool learn(GridBuilder *builder, const char *cell, RunStyle style)
{
    uint8_t byte = (uint8_t)*cell;
    Memo memo;
    if (!is_cell_in(style, cell) || recall(builder, value_of_character(byte), &memo) != VERDICT_OK)
        return false;
    builder->ground_of_byte[byte] = memo.ground;
    return !is_listed(memo) && palette_add(&builder->palette, byte, memo.kind);
}

// Adds one-byte cells until the builder holds `full`. Returns where it stopped.
static const char *add_packed(GridBuilder *builder, Bytes text, size_t full, RunStyle style)
{
    size_t stride = style.gap.length + 1U, first = builder_count(builder), count = 0;
    if (style.gap.length > MAX_GAP || text.length < SHORTEST_RUN || full - first < SHORTEST_RUN ||
        !is_cell_in(style, text.data))
        return text.data;
    size_t in_text = stride == 3 ? text.length / 3 : text.length >> (stride - 1);
    size_t most = MIN(full - first, in_text);
    do {
        pack_run(&builder->planes, &builder->palette, text.data + count * stride, most - count,
                 style.gap);
        count = builder_count(builder) - first;
    } while (count < most && learn(builder, text.data + count * stride, style));

    uint32_t *ground_of = builder->ground_of;
    for (size_t i = 0; ground_of && i < count; i++)
        ground_of[first + i] = builder->ground_of_byte[(uint8_t)text.data[i * stride]];
    return text.data + count * stride;
}

const char *builder_add_run(GridBuilder *builder, Bytes text, size_t most, RunStyle style)
{
    size_t full = builder_count(builder) + MIN(most, builder->capacity - builder_count(builder));
    for (bool goes_on = true; goes_on;) {
        text = bytes_between(add_packed(builder, text, full, style), bytes_end(text));
        size_t count = builder_count(builder);
        if (!builder->tokens.places || full - count < SHORTEST_RUN)
            break;
        for (size_t i = 0; goes_on && i < STRETCHES_OF_TOKENS; i++)
            goes_on = token_cache_read(&builder->tokens, &text, full - builder_count(builder),
                                       style.gap, &builder->planes, builder->ground_of);
        builder->work += builder_count(builder) - count;
    }
    return text.data;
}

static uint64_t cells_of_kind(CellKind kind, const Memo memos[2], const uint64_t cells[2])
{
    return (memos[0].kind == kind ? cells[0] : 0) | (memos[1].kind == kind ? cells[1] : 0);
}

Verdict builder_add_bits(GridBuilder *builder, uint64_t bits, size_t count)
{
    const Memo memos[2] = {*memo_place(builder, 0), *memo_place(builder, 1)};
    uint64_t all = count < 64 ? (UINT64_C(1) << count) - 1 : UINT64_MAX;
    const uint64_t cells[2] = {~bits & all, bits & all};
    size_t first = builder_count(builder);
    bool familiar = (!cells[0] || memos[0].value == 0) && (!cells[1] || memos[1].value == 1);
    if (!familiar || is_listed(memos[0]) || is_listed(memos[1]) ||
        count > builder->capacity - first) {
        Verdict verdict = VERDICT_OK;
        for (size_t i = 0; i < count && verdict == VERDICT_OK; i++)
            verdict = builder_add(builder, (CellValue)(bits >> i & 1), (Bytes){0});
        return verdict;
    }
    builder->work += count / 8;
    for (size_t i = 0; builder->ground_of && i < count; i++)
        builder->ground_of[first + i] = memos[bits >> i & 1].ground;
    planes_append(&builder->planes, cells_of_kind(CELL_WALL, memos, cells),
                  cells_of_kind(CELL_SOLID, memos, cells), count);
    return VERDICT_OK;
}

// Whether a 0 is known to be an open cell and a 1 a wall, and no more than that.
static bool bits_are_walls(const GridBuilder *builder)
{
    Memo zero = *memo_place(builder, 0), one = *memo_place(builder, 1);
    return zero.value == 0 && zero.kind == CELL_OPEN && !is_listed(zero) && one.value == 1 &&
           one.kind == CELL_WALL && !is_listed(one) && !builder->ground_of;
}

Verdict builder_add_plane(GridBuilder *builder, const uint64_t *plane, size_t end)
{
    Verdict verdict = end <= builder->capacity ? VERDICT_OK : VERDICT_TOO_MANY_CELLS;
    for (size_t index; verdict == VERDICT_OK && (index = builder_count(builder)) < end;) {
        if (end - index > 64 && bits_are_walls(builder)) {
            builder->work += (end - index) / 64;
            for (; end - index > 64; index += 64)
                planes_append(&builder->planes, plane_window(plane, index), 0, 64);
        }
        verdict = builder_add_bits(builder, plane_window(plane, index), MIN(end - index, 64));
    }
    return verdict;
}

Verdict builder_repeat(GridBuilder *builder, CellValue value, size_t count)
{
    if (count > builder->capacity - builder_count(builder))
        return VERDICT_TOO_MANY_CELLS;
    Memo memo;
    Verdict verdict = count ? recall(builder, value, &memo) : VERDICT_OK;
    for (; count > 0 && verdict == VERDICT_OK && is_listed(memo); count--)
        verdict = builder_add(builder, value, (Bytes){0});
    if (verdict != VERDICT_OK)
        return verdict;
    builder->work += count / 8;
    for (size_t i = 0; builder->ground_of && i < count; i++)
        builder->ground_of[builder_count(builder) + i] = memo.ground;
    for (size_t done = 0; done < count; done += 64) {
        size_t length = MIN(count - done, (size_t)64);
        uint64_t all = UINT64_MAX >> (64 - length);
        planes_append(&builder->planes, memo.kind == CELL_WALL ? all : 0,
                      memo.kind == CELL_SOLID ? all : 0, length);
    }
    return VERDICT_OK;
}

static Cell cell_at(uint32_t index, size_t cols)
{
    return (Cell){(int32_t)(index / cols), (int32_t)(index % cols)};
}

static Status keep_cells(const Vector *indices, size_t cols, Arena *arena, CellList *list)
{
    *list = (CellList){0};
    if (indices->count == 0)
        return STATUS_OK;
    Cell *cells = ARENA_KEEP(arena, Cell, indices->count);
    if (!cells)
        return STATUS_OUT_OF_MEMORY;
    const uint32_t *index = indices->items;
    for (size_t i = 0; i < indices->count; i++)
        cells[i] = cell_at(index[i], cols);
    *list = (CellList){cells, indices->count};
    return STATUS_OK;
}

static bool is_plain(const Ground *grounds, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (grounds[i].cost != COST_ONE || grounds[i].strength > 1)
            return false;
    }
    return true;
}

static Status keep_grounds(const GridBuilder *builder, Grid *grid)
{
    const Vector *grounds = &builder->grounds;
    if (is_plain(grounds->items, grounds->count))
        return STATUS_OK;
    Arena *arena = builder->arena;
    grid->ground_of =
        arena_keep_copy(arena, builder->ground_of, grid_cells(grid), sizeof(uint32_t));
    grid->grounds = arena_keep_copy(arena, grounds->items, grounds->count, sizeof(Ground));
    grid->ground_count = grounds->count;
    return grid->ground_of && grid->grounds ? STATUS_OK : STATUS_OUT_OF_MEMORY;
}

Status builder_finish(GridBuilder *builder, size_t cols, Grid *grid, CellList *starts,
                      CellList *goals)
{
    *grid = (Grid){.rows = (int32_t)(builder_count(builder) / cols),
                   .cols = (int32_t)cols,
                   .walls = builder->planes.walls,
                   .solids = builder->planes.solids};
    TRY(keep_cells(&builder->starts, cols, builder->arena, starts));
    TRY(keep_cells(&builder->goals, cols, builder->arena, goals));
    return keep_grounds(builder, grid);
}

// A counting sort, which keeps each value's cells in reading order.
Status builder_keep_sought(const GridBuilder *builder, size_t cols, const CellList **lists)
{
    const Legend *legend = builder->legend;
    if (legend->fields.sought_count == 0)
        return STATUS_OK;
    CellList *kept = ARENA_KEEP(builder->arena, CellList, legend->fields.sought_count);
    Cell *cells = ARENA_KEEP(builder->arena, Cell, builder->sought_cells.count);
    size_t *ends = arena_scratch_zeroed(builder->arena, legend->entry_count + 2, sizeof *ends);
    if (!kept || !cells || !ends)
        return STATUS_OUT_OF_MEMORY;
    const SoughtCell *sought_cells = builder->sought_cells.items;
    for (size_t i = 0; i < builder->sought_cells.count; i++)
        ends[sought_cells[i].sought + 1]++;
    for (size_t i = 1; i <= legend->entry_count; i++)
        ends[i] += ends[i - 1];
    for (size_t i = 0; i < builder->sought_cells.count; i++)
        cells[ends[sought_cells[i].sought]++] = cell_at(sought_cells[i].index, cols);

    for (size_t i = 0; i < legend->fields.sought_count; i++) {
        Meaning meaning;
        legend_explain(legend, legend->fields.sought[i].value, &meaning);
        size_t first = ends[meaning.sought - 1];
        kept[i] = (CellList){cells + first, ends[meaning.sought] - first};
    }
    *lists = kept;
    return STATUS_OK;
}
