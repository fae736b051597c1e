// Other path finders on the same grids. Each runs from a script in bench/peers, which takes the
// peer's name, a request's file and the seconds to spend, and prints the least cost and its median
// set-up and search in ms.

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "../grids/families.h"
#include "../grids/forms.h"
#include "../grids/rules.h"
#include "../harness/answer.h"
#include "../harness/call.h"
#include "../harness/child.h"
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
} Peer;

static const Peer path_finding = {"PathFinding.js, jump points", NODE, "pathfinding"};
static const Peer l1_path_finder = {"l1-path-finder", NODE, "l1"};
static const Peer easy_star = {"EasyStar.js, A*", NODE, "easystar"};
static const Peer rot = {"rot.js, A*", NODE, "rot"};
static const Peer scikit_image = {"scikit-image, MCP", PYTHON, "skimage"};
static const Peer scipy = {"SciPy, BFS on two layers", PYTHON, "scipy"};

// A peer, and rules that it has.
typedef struct {
    const Peer *peer;
    const char *rules, *fields;
    enum { WALLS, COSTS, ONE_WAY_CELLS } ground;
} Match;

#define NO_BREAKS ",\"max_breaks\":0,\"path\":true"
#define DIAGONALS NO_BREAKS ",\"diagonal\":\"both_sides_open\""

static const Match matches[] = {
    {&path_finding, "Four moves", NO_BREAKS, WALLS},
    {&l1_path_finder, "Four moves", NO_BREAKS, WALLS},
    {&scikit_image, "Four moves", NO_BREAKS, WALLS},
    {&scipy, "One break", ",\"path\":true", WALLS},
    {&path_finding, "Diagonals", DIAGONALS, WALLS},
    {&scikit_image, "Diagonals, always", NO_BREAKS ",\"diagonal\":\"always\"", WALLS},
    {&path_finding, "Waypoints", DIAGONALS ",\"path_format\":\"waypoints\"", WALLS},
    {&easy_star, "Costs", NO_BREAKS, COSTS},
    {&scikit_image, "Costs", NO_BREAKS, COSTS},
    {&easy_star, "One-way cells", NO_BREAKS, ONE_WAY_CELLS},
    {&rot, "Hexagons", NO_BREAKS ",\"hex\":\"odd_r\"", WALLS},
};

typedef struct {
    double cost;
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
    REQUIRE(fscanf(child.output, "%lf %lf %lf", &outcome.cost, &outcome.set_up_ms,
                   &outcome.search_ms) == 3,
            "%s gave no answer; make bench-peers installs it", peer->name);
    child_stop(&child);
    fclose(file);
    return outcome;
}

static void peer_row(const Match *match, Family family)
{
    if (!setup_selects(family_name(family)) && !setup_selects(match->rules))
        return;
    Map map = family_generate(family, setup.variant);
    Rules rules = {0};
    Buffer body = match->ground == ONE_WAY_CELLS ? rules_begin_request(RULED_ONE_WAY, &map, &rules)
                                                 : form_begin_terrain(&map, NULL);
    form_end_request(&body, &map, match->fields);
    Outcome theirs = run_peer(match->peer, buffer_bytes(&body));
    Call call = call_open(JOB_SOLVE, &body);
    Contender ours = warmed(call_run, &call);
    race(&ours, 1);
    Bytes answer = buffer_bytes(&call.reply.answer);
    const char *key =
        memmem(answer.data, answer.length, "\"cost\"", 6) ? "\"cost\":" : "\"steps\":";
    require_close(map.name, match->peer->name, theirs.cost,
                  strtod(answer_after(answer, key).data, NULL));

    cell_text("%s", match->rules);
    cell_text("%s", match->peer->name);
    cell_text("`%s`", map.name);
    cell_ms(theirs.set_up_ms);
    cell_ms(theirs.search_ms);
    cell_ms(ours.ms);
    cell_figure(theirs.search_ms / ours.ms, "×");
    cell_figure((theirs.set_up_ms + theirs.search_ms) / ours.ms, "×");
    call_close(&call);
    buffer_release(&body);
    rules_free(&rules);
    map_free(&map);
}

void bench_peers(void)
{
    table_begin("Peers",
                "A peer's set-up starts from rows already parsed into its language's arrays. "
                "gridsolve does a whole job, which decodes row strings and writes the path. Below "
                "1×, the peer wins.",
                "Rules|Peer|Family|Its set-up|Its search|Job|Over its search|With set-up");
    for (const Match *match = matches; match < matches + COUNT_OF(matches); match++) {
        peer_row(match, match->ground == COSTS ? FAMILY_COSTS : FAMILY_OPEN);
        peer_row(match, match->ground == COSTS ? FAMILY_COSTS_20 : FAMILY_RANDOM_20);
        if (match->ground == WALLS)
            peer_row(match, FAMILY_MAZE);
    }
    table_end();
}
