"""A named map answers as its file would if it were sent, for one client or for many at once.

Under ThreadSanitizer, the second test has every worker and I/O thread on one map.
"""

import collections
import contextlib
import http.client
import json
import random
from concurrent.futures import ThreadPoolExecutor

from service.harness import PATIENCE, Response, ServiceTest
from service.maps_test import write_folder

ENDS = {"/solve": {"start", "goal", "goals", "max_breaks", "path_format", "minimize", "tradeoff",
                   "closest", "edits", "queries"},
        "/field": {"sources", "goals", "max_breaks", "max_cost", "output", "crop", "edits"},
        "/matrix": {"sources", "goals", "max_breaks", "edits"},
        "/walls": {"start", "goal", "goals", "limit", "edits"},
        "/grid": {"start", "goal", "goals", "max_breaks", "minimize", "path_format", "edits"}}
QUESTIONS = set().union(*ENDS.values())


class Ground:
    """A random grid, and random fields for it. Positions are tuples, by row and column."""

    def __init__(self, seed, size=None, terrain=0.25):
        self.random = rng = random.Random(seed)
        self.rows, self.cols = size or (rng.randint(4, 30), rng.randint(4, 90))
        self.legend = self.some({"costs": lambda: {"~": 2.5}, "strengths": lambda: {"%": 2},
                                 "one_way": lambda: {">": "right"}}, terrain)
        values = "." * rng.choice([12, 60]) + "###@" + "".join(map("".join, self.legend.values()))
        self.cells = [rng.choices(values, k=self.cols) for _ in range(self.rows)]
        self.cells[1][1] = "A"
        self.legend["open"] = [".", "A"]
        self.text = "".join("".join(row) + "\n" for row in self.cells)

    def some(self, makers, chance):
        return {name: make() for name, make in makers.items() if self.random.random() < chance}

    def cell(self):
        return self.random.randrange(self.rows), self.random.randrange(self.cols)

    def open_cell(self):
        row, col = self.cell()
        return (row, col) if self.cells[row][col] == "." else self.open_cell()

    def edits(self):
        return {self.random.choice(["open", "wall", "solid"]): [self.cell() for _ in range(30)]}

    def fields(self, position):
        pick = self.random.choice
        ends = pick([{"goal": position},
                     {"goals": lambda: [position(), pick([self.cell(), "border"])]}])
        return self.some(ends | {
            "start": position, "sources": lambda: [position(), self.open_cell()],
            "max_breaks": lambda: pick([0, 0, 1, 3]), "limit": lambda: 3, "crop": lambda: True,
        }, 0.6) | self.some({
            "diagonal": lambda: pick(["never", "both_sides_open", "one_side_open", "always"]),
            "path_format": lambda: pick(["cells", "corners"]),
            "coords": lambda: pick(["xy", "row_col"]),
            "edits": self.edits, "output": lambda: ["cost", "next"],
            "queries": lambda: [{"start": position()} | self.some({"edits": self.edits}, 0.4)
                                for _ in range(5)],
        }, 0.35) | self.some({
            "max_cost": lambda: 9, "minimize": lambda: "breaks", "tradeoff": lambda: True,
            "closest": lambda: True, "diagonal_cost": lambda: 1.5,
            "turn_cost": lambda: pick([0, 2]),
            "links": lambda: [{"from": position(), "to": self.cell()}
                              for _ in range(pick([0, 4]))],
            pick(["size", "radius"]): lambda: pick([1, 2]),
        }, 0.12)

    def options(self):
        options = self.fields(lambda: self.random.choice([self.open_cell(), {"value": "A"}]))
        if "size" in options:
            options.pop("radius", None)
        return self.legend | options


def spelt(fields, coords):
    """With its positions as pairs in that order."""
    if isinstance(fields, tuple):
        return list(fields[::-1] if coords == "xy" else fields)
    if isinstance(fields, dict):
        return {name: spelt(value, coords) for name, value in fields.items()}
    return [spelt(item, coords) for item in fields] if isinstance(fields, list) else fields


def suited(fields, route):
    return {name: fields[name] for name in fields if name in ENDS[route] or name not in QUESTIONS}


def overlaid(options, own, route):
    """The manual's rules for laying a request's fields over a map's options."""
    defaults = suited(options, route)
    rivals = {"goals", "sources" if route == "/field" else "goal"}
    if rivals & own.keys():
        defaults = {name: value for name, value in defaults.items() if name not in rivals}
    elif route == "/field" and rivals <= defaults.keys():
        del defaults["sources" if "output" in defaults | own else "goals"]
    fields = defaults | own
    no_breaks = fields.get("size", 1) > 1 or fields.get("radius") or "output" in fields
    if no_breaks and "max_breaks" not in own:
        fields.pop("max_breaks", None)
    return fields


def twin_requests(name, ground, options, route):
    """The same random request, on the named map and with its file."""
    own = suited(ground.fields(ground.open_cell), route)
    sent = overlaid(options, own, route)
    coords = sent.get("coords")
    return spelt(own, coords) | {"map": name}, spelt(sent, coords) | {"grid": ground.text}


def outcome(connection, route, body, length=0):
    connection.request("POST", route, json.dumps(body).encode().ljust(length))
    response = Response(connection.getresponse())
    return response.body if response.status == 200 else response.json["code"]


class SameAsSentTest(ServiceTest):
    def serve(self, grounds, *flags):
        files = {}
        for name, (ground, options) in grounds.items():
            files[f"{name}.txt"] = ground.text
            files[f"{name}.options.json"] = spelt(options, options.get("coords"))
        return self.start("--maps", write_folder(files, self.addCleanup), *flags)

    def connect(self, server):
        return contextlib.closing(http.client.HTTPConnection(server.host, server.port, PATIENCE))

    def test_random_maps_options_and_requests(self):
        grounds = {str(seed): (ground := Ground(seed), ground.options()) for seed in range(40)}
        answered = collections.Counter()
        with self.connect(self.serve(grounds)) as connection:
            for name, (ground, options) in grounds.items():
                for route in [*ENDS, "/solve", "/solve", "/walls"] * 3:
                    named, sent = twin_requests(name, ground, options, route)
                    answer = outcome(connection, route, named)
                    self.assertEqual(answer, outcome(connection, route, sent), (options, named))
                    answered[route] += isinstance(answer, bytes)
        self.assertGreater(min(answered[route] for route in ENDS), 30, answered)

    def test_many_workers_on_one_map(self):
        for terrain, movement in (0, {}), (0, {"diagonal": "both_sides_open"}), (1, {}):
            ground = Ground(3, (90, 90), terrain)
            options = ground.legend | movement
            server = self.serve({"one": (ground, options)}, "--workers", 6)
            twins = [(route, *twin_requests("one", ground, options, route))
                     for route in [*ENDS, "/solve", "/solve", "/solve"] * 2]
            with self.connect(server) as connection:
                cases = [(route, named, outcome(connection, route, sent))
                         for route, named, sent in twins]

            self.assertEqual({"edits" in named for _, named, answer in cases
                              if isinstance(answer, bytes)}, {False, True})

            def client(seed):
                """Every other client's requests are too long to be tried on an I/O thread."""
                with self.connect(server) as connection:
                    for route, named, answer in random.Random(seed).sample(cases, len(cases)):
                        length = seed % 2 * 70000
                        self.assertEqual(outcome(connection, route, named, length), answer)

            with ThreadPoolExecutor(8) as clients:
                list(clients.map(client, range(8)))
            self.assertGreaterEqual(server.metrics()['jobs_total{where="pool"}'], 4 * len(cases))
