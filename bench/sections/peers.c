// Other path finders on the same grids. Each runs from a script in bench/peers, which takes the
// peer's name, a request's file and the seconds to spend, and prints the distance and its median
// set-up and search in ms.

#include <stdlib.h>
#include <unistd.h>

#include "../grids/families.h"
#include "../harness/child.h"
#include "../harness/decoder.h"
#include "../harness/engine.h"
#include "../harness/race.h"
#include "../harness/report.h"
#include "../harness/require.h"
#include "sections.h"

#define NODE "node", "bench/peers/peers.js"
#define PYTHON BENCH_PYTHON, "bench/peers/peers.py"

#ifndef BENCH_PYTHON
#define BENCH_PYTHON "python3"
#endif

typedef struct {
    const char *name;
    const char *interpreter, *script, *key;
    int32_t max_breaks;
} Peer;

static const Peer peers[] = {
    {"PathFinding.js, jump points", NODE, "pathfinding", 0},
    {"l1-path-finder", NODE, "l1", 0},
    {"scikit-image, MCP", PYTHON, "skimage", 0},
    {"SciPy, BFS on two layers", PYTHON, "scipy", 1},
};

typedef struct {
    int32_t distance;
    double set_up_ms, search_ms;
} Outcome;

static Outcome run_peer(const Peer *peer, Bytes request)
{
    // The file has no name, so nothing is left behind. The peer inherits its descriptor.
    FILE *file = tmpfile();
    REQUIRE(file && fwrite(request.data, request.length, 1, file) == 1 && fflush(file) == 0,
            "cannot write a request to a temporary file");
    char path[32], seconds[32];
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(file));
    snprintf(seconds, sizeof seconds, "%g", LONG_RACE * setup.seconds);
    const char *command[] = {peer->interpreter, peer->script, peer->key, path, seconds, NULL};
    Child child = child_start(command, environ, STDOUT_FILENO);
    Outcome outcome;
    REQUIRE(fscanf(child.output, "%d %lf %lf", &outcome.distance, &outcome.set_up_ms,
                   &outcome.search_ms) == 3,
            "%s gave no answer; make bench-peers installs it", peer->name);
    child_stop(&child);
    fclose(file);
    return outcome;
}

static void peer_row(const Peer *peer, const Map *map)
{
    Buffer request = form_request(&forms[FORM_ROW_STRINGS], map, "");
    Outcome theirs = run_peer(peer, buffer_bytes(&request));
    Decoder decoder = decoder_open(&forms[FORM_ROW_STRINGS], map);
    Engine *engine = engine_open(map, peer->max_breaks, DIAGONAL_NEVER);
    Engine *warm = engine_open(map, peer->max_breaks, DIAGONAL_NEVER);
    Contender ours[] = {{.run = decoder_run, .context = &decoder},
                        {.run = engine_run_first, .context = engine},
                        {.run = engine_run, .context = warm}};
    RACE(ours);
    require_equal(map->name, peer->name, theirs.distance, route_distance(engine->result.route));
    require_equal(map->name, peer->name, theirs.distance, route_distance(warm->result.route));

    cell_text("%s", peer->name);
    cell_text("`%s`", map->name);
    cell_text("%d", peer->max_breaks);
    cell_ms(theirs.set_up_ms);
    cell_ms(theirs.search_ms);
    for (size_t i = 0; i < COUNT_OF(ours); i++)
        cell_ms(ours[i].ms);
    cell_figure(theirs.search_ms / ours[2].ms, "×");
    cell_figure((theirs.set_up_ms + theirs.search_ms) / (ours[0].ms + ours[1].ms), "×");
    engine_close(warm);
    engine_close(engine);
    decoder_close(&decoder);
    buffer_release(&request);
}

void bench_peers(void)
{
    static const Family families[] = {FAMILY_OPEN, FAMILY_RANDOM_20, FAMILY_MAZE};
    table_begin(
        "Peers",
        "A peer's set-up starts from rows already parsed into its language's arrays. "
        "gridsolve's is decoding row strings, and the layouts that its first search "
        "builds. Below 1×, the peer wins.",
        "Peer|Family|Breaks|Its set-up|Its search|Decoding|First search|Later search|Speed-up, "
        "search|With set-up");
    for (size_t i = 0; i < COUNT_OF(peers); i++) {
        for (size_t j = 0; j < COUNT_OF(families); j++) {
            if (!setup_selects(family_name(families[j])))
                continue;
            Map map = family_generate(families[j], setup.variant);
            peer_row(&peers[i], &map);
            map_free(&map);
        }
    }
    table_end();
}
