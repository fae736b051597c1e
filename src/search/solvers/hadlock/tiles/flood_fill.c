// Flood fill on tiles of 8×8 cells: what a budget reaches, 64 cells at a time.
//
// It floods the open cells, then breaks every wall that they touch and floods again, once for each
// break. It knows nothing of distances.
#include "search/solvers/hadlock/tiles/ways.h"
#include "search/solvers/solvers.h"

// The words of Tile.rank.
enum { REACHED, TOUCHED_WALLS, DEPTH };

// Each has room for every tile and one more.
typedef struct {
    Tile **begin, **end;
} TileList;

typedef struct {
    Tiles *tiles;
    TileList pending, touched, reached; // the tiles in which that word is not 0
} Fill;

// Adds cells to one of a tile's words, and the tile to that word's list if they are its first.
static ALWAYS_INLINE void add_cells(TileList *list, Tile *tile, uint64_t *word, uint64_t cells)
{
    *list->end = tile;
    list->end += !*word && cells;
    *word |= cells;
}

static ALWAYS_INLINE void enter(Fill *fill, Tile *tile, uint64_t cells)
{
    cells &= ~tile->rank[REACHED];
    add_cells(&fill->pending, tile, &tile->pending, cells & tile->cells[CELL_OPEN]);
    add_cells(&fill->touched, tile, &tile->rank[TOUCHED_WALLS], cells & tile->cells[CELL_WALL]);
}

static void flood_tile(Fill *fill, Tile *tile)
{
    const Ways all = {TILE_ALL, TILE_ALL, TILE_ALL, TILE_ALL};
    Tiles *tiles = fill->tiles;
    if (tile->at_fringe)
        tiles_lay_around(tiles, tile->place);
    uint64_t cells =
        flood_inside(tile->pending, all, tile->cells[CELL_OPEN] & ~tile->rank[REACHED]);
    tile->pending = 0;
    add_cells(&fill->reached, tile, &tile->rank[REACHED], cells);
    enter(fill, tile, step_inside(cells, all));
    enter(fill, tile_after(tile, tiles->down), cells >> 56);
    enter(fill, tile_after(tile, -tiles->down), cells << 56);
    enter(fill, tile_after(tile, -tiles->across), (cells & TILE_LEFT_EDGE) << 7);
    enter(fill, tile_after(tile, tiles->across), cells >> 7 & TILE_LEFT_EDGE);
}

static Status flood_all(Fill *fill, const Attempt *attempt)
{
    for (uint64_t breaks = 0;; breaks++) {
        while (fill->pending.end != fill->pending.begin) {
            TRY(meter_spend(attempt->searcher->meter, 8));
            flood_tile(fill, *--fill->pending.end);
        }
        if (breaks == attempt->task->max_breaks || fill->touched.end == fill->touched.begin)
            return STATUS_OK;
        while (fill->touched.end != fill->touched.begin) {
            Tile *tile = *--fill->touched.end;
            add_cells(&fill->pending, tile, &tile->pending,
                      tile->rank[TOUCHED_WALLS] & ~tile->rank[REACHED]);
            tile->rank[TOUCHED_WALLS] = 0;
        }
    }
}

static void copy_to_plane(const Grid *grid, const Tile *tile, Reached *reached)
{
    uint64_t cells = tile->rank[REACHED];
    size_t index = grid_index(grid, cell_in_tile(tile->place, 0));
    reached->first = MIN(reached->first, index);
    for (; cells; cells >>= TILE_SIDE, index += (size_t)grid->cols) {
        uint64_t row = cells & 0xff, *word = &reached->plane[index / 64];
        word[0] |= row << index % 64;
        word[1] |= row >> 1 >> (63 - index % 64);
        reached->last = MAX(reached->last, index + TILE_SIDE - 1);
    }
}

Status flood_fill(Attempt *attempt)
{
    Searcher *searcher = attempt->searcher;
    TRY(tiles_prepare(searcher, DEPTH));
    TRY(reached_open(&attempt->solution->reached, searcher));
    Tiles *tiles = searcher->layouts.tiles;
    size_t mark = searcher->arena->scratch, room = tiles->count + 1;
    Tile **lists = ARENA_SCRATCH(searcher->arena, Tile *, 3 * room);
    if (!lists)
        return STATUS_OUT_OF_MEMORY;
    Fill fill = {.tiles = tiles,
                 .pending = {lists, lists},
                 .touched = {lists + room, lists + room},
                 .reached = {lists + 2 * room, lists + 2 * room}};
    Cell source = attempt->task->sources.cells[0];
    tiles_lay_around(tiles, place_of(source));
    enter(&fill, tile_at(tiles, place_of(source)), bit_of(source));
    Status status = flood_all(&fill, attempt);

    for (Tile **at = fill.pending.begin; at < fill.pending.end; at++)
        (*at)->pending = 0;
    for (Tile **at = fill.touched.begin; at < fill.touched.end; at++)
        (*at)->rank[TOUCHED_WALLS] = 0;
    for (Tile **at = fill.reached.begin; at < fill.reached.end; at++) {
        copy_to_plane(searcher->grid, *at, &attempt->solution->reached);
        (*at)->rank[REACHED] = 0;
    }
    arena_drop_scratch(searcher->arena, mark);
    return status;
}
