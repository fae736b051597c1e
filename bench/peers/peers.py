"""Times a Python path finder: peers.py PEER REQUEST_FILE SECONDS

Prints the least cost (-1 for no way), then the median set-up and search in ms.
"""

import json
import sys
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from statistics import median_low
from typing import Any, NamedTuple

# Loaded by name, so that type checking needs neither these packages nor stubs for them.
np = import_module("numpy")
sparse = import_module("scipy.sparse")
csgraph = import_module("scipy.sparse.csgraph")
graph = import_module("skimage.graph")

Array = Any
Cell = tuple[int, int]
Search = Callable[[], float]


class Problem(NamedTuple):
    costs: Array  # -1 for a wall
    start: Cell
    goal: Cell
    diagonal: bool


def set_up_skimage(problem: Problem) -> Search:
    costs, start, goal, diagonal = problem
    finder = graph.MCP_Geometric(costs) if diagonal else graph.MCP(costs, fully_connected=False)
    start_cost = 0 if diagonal else costs[start]  # which only the plain MCP counts

    def search() -> float:
        totals, _ = finder.find_costs([start], [goal])
        return float(totals[goal] - start_cost) if np.isfinite(totals[goal]) else -1

    return search


def two_layers(walls: Array) -> Any:
    """The graph of (breaks, cell) for one break, with each state's four moves side by side."""
    cells = walls.size
    number = np.arange(cells, dtype=np.int32).reshape(walls.shape)
    nowhere = 2 * cells
    entered = np.pad(number + cells * walls.astype(np.int32), 1, constant_values=nowhere)
    moves = [entered[1:-1, 2:], entered[1:-1, :-2], entered[2:, 1:-1], entered[:-2, 1:-1]]
    unbroken = np.stack(moves, axis=-1).reshape(cells, 4)
    targets = np.concatenate([unbroken, unbroken + cells])
    allowed = targets < nowhere
    offsets = np.concatenate([[0], np.cumsum(allowed.ravel(), dtype=np.int32)[3::4]])
    edges = (np.ones(offsets[-1]), targets[allowed], offsets)
    return sparse.csr_matrix(edges, shape=(nowhere, nowhere))


def set_up_scipy(problem: Problem) -> Search:
    costs, start, goal, _ = problem
    walls = costs < 0
    states = two_layers(walls)
    source, target = (int(np.ravel_multi_index(cell, walls.shape)) for cell in (start, goal))

    def search() -> float:
        order, parents = csgraph.breadth_first_order(states, source)
        arrivals = order[(order == target) | (order == target + walls.size)]
        if arrivals.size == 0:
            return -1
        state, steps = int(arrivals[0]), 0
        while state != source:
            state, steps = parents.item(state), steps + 1
        return steps

    return search


PEERS = {"skimage": set_up_skimage, "scipy": set_up_scipy}


def main(name: str, file: str, seconds: str) -> None:
    request = json.loads(Path(file).read_text())
    cells = np.array([list(row.encode()) for row in request["grid"]])
    costs = np.where(cells == ord("#"), -1.0, np.maximum(cells - ord("0"), 1))
    start, goal = ((row, col) for row, col in (request["start"], request["goal"]))
    problem = Problem(costs, start, goal, "diagonal" in request)
    set_ups: list[float] = []
    searches: list[float] = []
    end = time.perf_counter() + float(seconds)
    while not searches or time.perf_counter() < end:
        begun = time.perf_counter()
        search = PEERS[name](problem)
        ready = time.perf_counter()
        cost = search()
        searches.append(time.perf_counter() - ready)
        set_ups.append(ready - begun)
    print(cost, median_low(set_ups) * 1000, median_low(searches) * 1000)


if __name__ == "__main__":
    main(*sys.argv[1:])
