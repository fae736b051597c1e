// Other path finders on the same grids. Each runs from a script in bench/peers, which takes the
// peer's name, a request's file and the seconds to spend, and prints the distance and its median
// set-up and search in ms.

#include <stdlib.h>
#include <unistd.h>

#include "../grids/families.h"
#include "../grids/forms.h"
#include "../harness/call.h"
#include "../harness/child.h"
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

// The set-up is all of a whole job but the search: decoding, the layouts and the short answer.
static Outcome run_gridsolve(const Map *map, const Buffer *request, int32_t max_breaks)
{
    Call call = call_open(JOB_SOLVE, request);
    Engine *engine = engine_open(map, max_breaks, DIAGONAL_NEVER);
    Contender contenders[] = {{.run = call_run, .context = &call},
                              {.run = engine_run, .context = engine}};
    RACE(contenders);
    Bytes answer = buffer_bytes(&call.reply.answer);
    Outcome outcome = {(int32_t)answer_take_distance(&answer),
                       MAX(contenders[0].ms - contenders[1].ms, 0), contenders[1].ms};
    engine_close(engine);
    call_close(&call);
    return outcome;
}

static void peer_row(const Peer *peer, const Map *map)
{
    char fields[32];
    snprintf(fields, sizeof fields, ",\"max_breaks\":%d", peer->max_breaks);
    Buffer request = form_request(&forms[FORM_ROW_STRINGS], map, fields);
    Outcome theirs = run_peer(peer, buffer_bytes(&request));
    Outcome ours = run_gridsolve(map, &request, peer->max_breaks);
    require_equal(map->name, peer->name, theirs.distance, ours.distance);
    buffer_release(&request);

    cell_text("%s", peer->name);
    cell_text("`%s`", map->name);
    cell_text("%d", peer->max_breaks);
    cell_ms(theirs.set_up_ms);
    cell_ms(theirs.search_ms);
    cell_ms(ours.set_up_ms);
    cell_ms(ours.search_ms);
    cell_figure(theirs.search_ms / ours.search_ms, "×");
    cell_figure((theirs.set_up_ms + theirs.search_ms) / (ours.set_up_ms + ours.search_ms), "×");
}

void bench_peers(void)
{
    static const Family families[] = {FAMILY_OPEN, FAMILY_RANDOM_20, FAMILY_MAZE};
    table_begin("Peers",
                "A peer's set-up starts from rows already parsed into its language's arrays; "
                "gridsolve's is decoding the request and building its layouts. A speed-up below 1 "
                "means that the peer wins.",
                "Peer|Family|Breaks|Its set-up|Its search|Our set-up|Our search|Speed-up, search|"
                "Speed-up, both");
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
