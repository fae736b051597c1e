// Routes on hexagonal maps, against a search that knows only where Tiled draws each tile.
#include <math.h>
#include <stdio.h>

#include "codec/ask.h"
#include "support/random.h"
#include "support/test.h"

enum { SIDE = 7, CELLS = SIDE * SIDE, FLOOR = 1, WALL = 2 };

typedef struct {
    bool shifts_cols, shifts_even, is_infinite;
    int top, left; // in the map's own cells
    int tiles[CELLS];
} Honeycomb;

typedef struct {
    double x, y;
} Centre;

// Tiles are 28 pixels across their flats and 32 from point to point, with sides of 16.
static Centre centre_of(const Honeycomb *comb, int cell)
{
    int row = comb->top + cell / SIDE, col = comb->left + cell % SIDE;
    int line = comb->shifts_cols ? col : row, place = comb->shifts_cols ? row : col;
    double along = 28 * place + ((line % 2 == 0) == comb->shifts_even ? 28 : 14);
    double across = 24 * line + 16;
    return comb->shifts_cols ? (Centre){across, along} : (Centre){along, across};
}

// From the first cell to the last, or -1.
static int plain_distance(const Honeycomb *comb)
{
    int distances[CELLS] = {1}, queue[CELLS] = {0};
    for (int taken = 0, count = 1; taken < count; taken++) {
        Centre from = centre_of(comb, queue[taken]);
        for (int cell = 0; cell < CELLS; cell++) {
            Centre to = centre_of(comb, cell);
            if (!distances[cell] && comb->tiles[cell] == FLOOR &&
                hypot(to.x - from.x, to.y - from.y) < 30) {
                distances[cell] = distances[queue[taken]] + 1;
                queue[count++] = cell;
            }
        }
    }
    return distances[CELLS - 1] ? distances[CELLS - 1] : -1;
}

static void print_map(Buffer *out, const Honeycomb *comb)
{
    buffer_print(out,
                 "<map orientation='hexagonal' width='%d' height='%d' infinite='%d' tilewidth='%d' "
                 "tileheight='%d' hexsidelength='16' staggeraxis='%c' staggerindex='%s'>",
                 SIDE, SIDE, comb->is_infinite, comb->shifts_cols ? 32 : 28,
                 comb->shifts_cols ? 28 : 32, comb->shifts_cols ? 'x' : 'y',
                 comb->shifts_even ? "even" : "odd");
    buffer_put(out, "<tileset firstgid='1'><tile id='1'><properties><property name='solid' "
                    "value='true'/></properties></tile></tileset><layer><data encoding='csv'>");
    if (comb->is_infinite)
        buffer_print(out, "<chunk x='%d' y='%d' width='%d' height='%d'>", comb->left, comb->top,
                     SIDE, SIDE);
    for (int cell = 0; cell < CELLS; cell++)
        buffer_print(out, "%s%d", cell ? "," : "", comb->tiles[cell]);
    Centre goal = centre_of(comb, CELLS - 1);
    buffer_print(out, "%s</data></layer><objectgroup><object name='Exit' x='%g' y='%g'/>",
                 comb->is_infinite ? "</chunk>" : "", goal.x, goal.y);
    buffer_put(out, "</objectgroup></map>");
}

TEST_EACH(a_route_steps_between_hexagons_that_touch, 8)
{
    Random random = {(uint64_t)round + 1};
    for (int trial = 0; trial < 40; trial++) {
        Honeycomb comb = {round & 1, round & 2, round & 4, 0, 0, {0}};
        if (comb.is_infinite) {
            comb.top = random_between(&random, -9, 9);
            comb.left = random_between(&random, -9, 9);
        }
        for (int cell = 0; cell < CELLS; cell++)
            comb.tiles[cell] = random_percent(&random, 70) ? FLOOR : random_between(&random, 0, 2);
        for (int cell = 0; cell < CELLS; cell += SIDE + 1)
            comb.tiles[cell] = cell == CELLS / 2 ? WALL : FLOOR;
        Buffer map = buffer_make(NULL, MIB);
        print_map(&map, &comb);
        char expected[32];
        snprintf(expected, sizeof expected, "'distance':%d,", plain_distance(&comb));
        expect_answer_has(ask_under((Conditions){0}, "/solve?goal=name:Exit", text_of(&map)),
                          expected);
        buffer_release(&map);
    }
}
