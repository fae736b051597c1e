"""Requests, each with its answer worked out here by a textbook search.

Every question about a map has its own goal, so an answer that reaches the wrong client is wrong.
"""

import collections
import functools
import gzip
import json
import random

MAX_BREAKS = 1


def search(rows):
    """For each cell reachable from the top left: the least (distance, breaks)."""
    height, width = len(rows), len(rows[0])
    best = {(0, 0): (1, 0)}
    seen = [[bytearray(width) for _ in rows] for _ in range(MAX_BREAKS + 1)]
    queue = collections.deque([(0, 0, 0, 1)])
    while queue:
        row, col, breaks, distance = queue.popleft()
        for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
            if 0 <= r < height and 0 <= c < width:
                used = breaks + (rows[r][c] == "1")
                if used <= MAX_BREAKS and not seen[used][r][c]:
                    seen[used][r][c] = 1
                    label = (distance + 1, used)
                    best[r, c] = min(label, best.get((r, c), label))
                    queue.append((r, c, used, distance + 1))
    return best


class Map:
    """A square with a third of its cells walls: enough for detours and for sealed cells."""

    def __init__(self, size, seed):
        self.size = size
        self.random = random.Random(seed)
        self.rows = ["".join(self.random.choices("001", k=size)) for _ in range(size)]
        clear = 1 + size // 100
        self.rows[:clear] = ["0" * clear + row[clear:] for row in self.rows[:clear]]
        self.best = search(self.rows)
        cells = [[int(cell) for cell in row] for row in self.rows]
        self.bodies = {
            "strings": json.dumps({"grid": self.rows}).encode(),
            "compact": json.dumps({"grid": cells}, separators=(",", ":")).encode(),
            "spaced": json.dumps({"grid": cells}).encode(),
            "judge": "\n".join([f"{size} {size}", *self.rows]).encode(),
        }
        self.bodies["gzip"] = gzip.compress(self.bodies["strings"], 1)

    def questions(self, count):
        """Questions about far goals, in every form of body, with and without the path."""
        forms = list(self.bodies)
        far = range(self.size // 2, self.size)
        return [
            Question(self, forms[i % len(forms)], self.random.choices(far, k=2), i % 2 == 0)
            for i in range(count)
        ]


class Question:
    def __init__(self, grid, form, goal, with_path):
        self.grid, self.goal, self.with_path = grid, goal, with_path
        self.line = f"POST /solve?goal={goal[0]},{goal[1]}&path={json.dumps(with_path)}"
        self.headers = "Content-Encoding: gzip\r\n" if form == "gzip" else ""
        self.body = grid.bodies[form]
        self.verified = None

    def check(self, reply):
        assert reply.status == 200, f"status {reply.status}: {reply.body[:300]}"
        if self.verified is None:
            self.check_answer(json.loads(reply.body))
            self.verified = reply.body
        assert reply.body == self.verified, f"{self.line} was answered in two ways"

    def check_answer(self, answer):
        distance, breaks = self.grid.best.get(tuple(self.goal), (-1, 0))
        got = answer["goal"], answer["distance"], answer["breaks"]
        assert got == (self.goal, distance, breaks), f"{got}, not {self.goal, distance, breaks}"
        if self.with_path and distance > 0:
            path = answer["path"]
            assert (path[0], path[-1], len(path)) == ([0, 0], self.goal, distance)
            assert all(abs(r - s) + abs(c - d) == 1 for (r, c), (s, d) in zip(path, path[1:]))
            walls = [[r, c] for r, c in path if self.grid.rows[r][c] == "1"]
            assert walls == answer["broken"] and len(walls) == breaks


class Fixed:
    """A request whose answer is known to have a status and to contain some text."""

    headers = ""

    def __init__(self, line, body, status, text):
        self.line, self.body, self.status, self.text = line, body, status, text

    def check(self, reply):
        assert reply.status == self.status and self.text in reply.body, f"{self.line}: {reply}"


@functools.cache
def small():
    return [question for seed in range(10) for question in Map(6 + seed, seed).questions(10)]


@functools.cache
def medium():
    return Map(300, seed=1).questions(10)


@functools.cache
def large():
    return Map(1000, seed=1).questions(20)
