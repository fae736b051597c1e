// Flood fill on tiles of 8×8 cells: what each number of breaks reaches, 64 cells at a time.
//
// It floods the open cells, then breaks every wall that they touch and floods again, a layer for
// each break. It knows nothing of distances. But a route with the fewest breaks goes through the
// layers in order, so flooding them back from the goal leaves few cells for another solver to
// search.
#include "search/solvers/hadlock/tiles/ways.h"
#include "search/solvers/solvers.h"

// The words of Tile.rank.
enum { REACHED, TOUCHED, DEPTH };

// Each has room for every tile and one more.
typedef struct {
    Tile **begin, **end;
} TileList;

// The cells that one flood of a tile reached.
typedef struct {
    uint64_t cells;
    Tile *tile; // NULL where a layer begins
} Fill;

typedef struct {
    const Attempt *attempt;
    Tiles *tiles;
    TileList pending, touched; // the tiles in which that word is not 0
    Fill *fills;
    size_t count, capacity;
    Reached *result;
} Layers;

// Adds cells to one of a tile's words, and the tile to that word's list if they are its first.
static ALWAYS_INLINE void add_cells(TileList *list, Tile *tile, uint64_t *word, uint64_t cells)
{
    *list->end = tile;
    list->end += !*word && cells;
    *word |= cells;
}

// The cells that a flood may take now. Going back, REACHED holds the layer's cells not yet taken.
static ALWAYS_INLINE uint64_t within_layer(const Tile *tile, bool back)
{
    return back ? tile->rank[REACHED] : tile->cells[CELL_OPEN] & ~tile->rank[REACHED];
}

static ALWAYS_INLINE void enter(Layers *layers, Tile *tile, uint64_t cells, bool back)
{
    uint64_t within = within_layer(tile, back);
    uint64_t beyond = back ? ~within : tile->cells[CELL_WALL] & ~tile->rank[REACHED];
    add_cells(&layers->pending, tile, &tile->pending, cells & within);
    add_cells(&layers->touched, tile, &tile->rank[TOUCHED], cells & beyond);
}

static void add_to_result(const Layers *layers, Fill fill)
{
    const Grid *grid = layers->tiles->grid;
    Reached *reached = layers->result;
    size_t index = grid_index(grid, cell_in_tile(fill.tile->place, 0));
    reached->first = MIN(reached->first, index);
    for (uint64_t cells = fill.cells; cells; cells >>= TILE_SIDE, index += (size_t)grid->cols) {
        uint64_t row = cells & 0xff, *word = &reached->plane[index / 64];
        word[0] |= row << index % 64;
        word[1] |= row >> 1 >> (63 - index % 64);
        reached->last = MAX(reached->last, index + TILE_SIDE - 1);
    }
}

// Takes the cells that the last layer touched, and all that they lead to.
static ALWAYS_INLINE Status flood_layer(Layers *layers, bool back)
{
    const Ways all = {TILE_ALL, TILE_ALL, TILE_ALL, TILE_ALL};
    Tiles *tiles = layers->tiles;
    while (layers->touched.end != layers->touched.begin) {
        Tile *tile = *--layers->touched.end;
        uint64_t untaken = back ? tile->rank[REACHED] : ~tile->rank[REACHED];
        add_cells(&layers->pending, tile, &tile->pending, tile->rank[TOUCHED] & untaken);
        tile->rank[TOUCHED] = 0;
    }
    while (layers->pending.end != layers->pending.begin) {
        TRY(meter_spend(layers->attempt->searcher->meter, 8));
        if (layers->count + 1 >= layers->capacity)
            return STATUS_OUT_OF_MEMORY;
        Tile *tile = *--layers->pending.end;
        if (tile->at_fringe)
            tiles_lay_around(tiles, tile->place);
        uint64_t cells = flood_inside(tile->pending, all, within_layer(tile, back));
        tile->pending = 0;
        tile->rank[REACHED] ^= cells;
        if (back)
            add_to_result(layers, (Fill){cells, tile});
        else
            layers->fills[layers->count++] = (Fill){cells, tile};
        enter(layers, tile, step_inside(cells, all), back);
        enter(layers, tile_after(tile, tiles->down), cells >> 56, back);
        enter(layers, tile_after(tile, -tiles->down), cells << 56, back);
        enter(layers, tile_after(tile, -tiles->across), (cells & TILE_LEFT_EDGE) << 7, back);
        enter(layers, tile_after(tile, tiles->across), cells >> 7 & TILE_LEFT_EDGE, back);
    }
    return STATUS_OK;
}

static Tile *tile_of(const Layers *layers, Cell cell)
{
    tiles_lay_around(layers->tiles, place_of(cell));
    return tile_at(layers->tiles, place_of(cell));
}

static void touch(Layers *layers, CellList list)
{
    for (size_t i = 0; i < list.count; i++) {
        Tile *tile = tile_of(layers, list.cells[i]);
        add_cells(&layers->touched, tile, &tile->rank[TOUCHED], bit_of(list.cells[i]));
    }
}

// As far as the budget goes, or the first layer with a goal.
static Status flood_out(Layers *layers, bool *found)
{
    const Task *task = layers->attempt->task;
    touch(layers, task->sources);
    for (uint64_t breaks = 0; layers->touched.end != layers->touched.begin; breaks++) {
        layers->fills[layers->count++] = (Fill){.tile = NULL};
        TRY(flood_layer(layers, false));
        for (const Cell *goal = task->goals.cells;
             task->goals.count && goal < task->goals.cells + task->goals.count; goal++)
            *found |= (tile_of(layers, *goal)->rank[REACHED] & bit_of(*goal)) != 0;
        if (*found || breaks == task->max_breaks)
            break;
    }
    return STATUS_OK;
}

// Leaves the tiles as it found them. With `result`, what was reached goes there first.
static void erase(Layers *layers, size_t first_fill, bool result)
{
    for (const Fill *fill = layers->fills + first_fill; fill < layers->fills + layers->count;
         fill++) {
        if (fill->tile && result && fill->tile->rank[REACHED])
            add_to_result(layers, (Fill){fill->tile->rank[REACHED], fill->tile});
        if (fill->tile)
            fill->tile->rank[REACHED] = 0;
    }
}

static void erase_all(Layers *layers, bool result)
{
    erase(layers, 0, result);
    while (layers->pending.end != layers->pending.begin)
        (*--layers->pending.end)->pending = 0;
    while (layers->touched.end != layers->touched.begin)
        (*--layers->touched.end)->rank[TOUCHED] = 0;
}

static Status flood_back(Layers *layers)
{
    touch(layers, layers->attempt->task->goals);
    while (layers->count) {
        size_t first = layers->count;
        while (layers->fills[--first].tile)
            layers->fills[first].tile->rank[REACHED] |= layers->fills[first].cells;
        TRY(flood_layer(layers, true));
        erase(layers, first, false);
        layers->count = first;
    }
    return STATUS_OK;
}

// Sets `*found` if it meets a goal, and then the result is the cells that lead there. Otherwise it
// is all that were reached.
static Status flood_layers(const Attempt *attempt, Reached *result, bool *found)
{
    Searcher *searcher = attempt->searcher;
    TRY(tiles_prepare(searcher, DEPTH));
    TRY(reached_open(result, searcher));
    size_t mark = searcher->arena->scratch, room = searcher->layouts.tiles->count + 1;
    Tile **lists = ARENA_SCRATCH(searcher->arena, Tile *, 2 * room);
    Layers layers = {.attempt = attempt,
                     .tiles = searcher->layouts.tiles,
                     .capacity = 2 * grid_cells(searcher->grid) + 4,
                     .result = result};
    layers.fills = arena_scratch_up_to(searcher->arena, &layers.capacity, sizeof(Fill), 100);
    if (!lists || !layers.fills || layers.capacity < 2)
        return STATUS_OUT_OF_MEMORY;
    layers.pending = (TileList){lists, lists};
    layers.touched = (TileList){lists + room, lists + room};
    Status status = flood_out(&layers, found);
    erase_all(&layers, !*found);
    if (*found) {
        status = flood_back(&layers);
        erase_all(&layers, false);
    }
    arena_drop_scratch(searcher->arena, mark);
    return status;
}

Status flood_fill(Attempt *attempt)
{
    return flood_layers(attempt, &attempt->solution->reached, &(bool){false});
}

Status layer_filter(Attempt *attempt)
{
    const Searcher *searcher = attempt->searcher;
    Reached useful;
    bool found = false;
    TRY(flood_layers(attempt, &useful, &found));
    if (!found)
        return STATUS_OK;
    size_t words = plane_words(grid_cells(searcher->grid));
    uint64_t *walls = ARENA_SCRATCH(searcher->arena, uint64_t, words);
    if (!walls)
        return STATUS_OUT_OF_MEMORY;
    for (size_t i = 0; i < words; i++) {
        walls[i] = searcher->grid->walls[i] & useful.plane[i];
        useful.plane[i] = ~useful.plane[i];
    }
    Grid grid = *searcher->grid;
    grid.walls = walls;
    grid.solids = useful.plane;
    Searcher filtered = searcher_make(&grid, searcher->movement, searcher->arena, searcher->meter);
    Attempt within = *attempt;
    within.searcher = &filtered;
    Status status = attempt->delegate(&within, attempt->task, 0, attempt->solution);
    arena_restore(searcher->arena,
                  (Arena){.kept = filtered.arena_mark, .scratch = searcher->arena->scratch});
    return status;
}
