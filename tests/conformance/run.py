"""Compares gridsolve's answers with ones that others have published.

Usage: run.py GRIDSOLVE DATA

DATA holds:
  published.jsonl   one case a line: source, grid, max_breaks, moves, counts, published
  misreads.jsonl    one request a line: name, body, query, headers, and what it must be answered
  files/            the grid files named in FILES below
  maps/index.jsonl  one map file a line: its path, and what another reader found in it
  movingai/         NAME.map with NAME.map.scen, from the Moving AI benchmarks
                    (N. Sturtevant, "Benchmarks for Grid-Based Pathfinding", 2012)
"""

import hashlib
import http.client
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

# The start and goal (none where the file marks them), and the distance with 0, 1 and 2 breaks.
FILES: dict[str, tuple[list[str], list[int]]] = {
    "mazelib_spaces.txt": ([], [11, 11, 11]),
    "tiny_crlf_no_final_newline.txt": ([], [16, 14, 14]),
    "tiny_bom_semicolon_crlf.csv": (["--start=0,3", "--goal=9,7"], [16, 14, 14]),
    "normal_hash_dot.txt": (["--start=0,3", "--goal=40,31"], [309, 113, 101]),
    "normal_01.csv": (["--start=0,3", "--goal=40,31"], [309, 113, 101]),
    "ldtk_collisions.csv": (["--start=0,0", "--goal=18,19"], [38, 38, 38]),
}
FIELD_COUNTED = {"cells": "distance", "steps": "steps", "breaks": "breaks"}
DIGITS = str.maketrans(".#", "01")
SCENARIO_TOLERANCE = 0.01  # their lengths are rounded
BATCH = 2000
FAILURES_SHOWN = 10


class MissingData(Exception):
    pass


@dataclass
class Check:
    name: str
    wanted: float | str
    got: object
    tolerance: float = 0

    def passed(self) -> bool:
        if isinstance(self.wanted, str) or not isinstance(self.got, (int, float)):
            return self.got == self.wanted
        return abs(self.got - self.wanted) <= self.tolerance


def run(program: str, command: str, *arguments: str, body: bytes = b"") -> Json:
    """The answer, or {"error": message}."""
    done = subprocess.run([program, command, "--format=json", *arguments], input=body,
                          capture_output=True, check=False)
    if done.returncode != 0:
        return {"error": f"exit {done.returncode}: {done.stderr.decode().strip()}"}
    answer: Json = json.loads(done.stdout)
    return answer


def solve(program: str, body: bytes, *flags: str) -> Json:
    return run(program, "solve", *flags, body=body)


def field_of(answer: Json, field: str) -> object:
    if "error" in answer:
        return answer["error"]
    return answer[field] if answer["reachable"] else -1


def check_published(program: str, case: Json) -> Check:
    request = {"grid": case["grid"]}
    if case["max_breaks"] != "unlimited":
        request["max_breaks"] = case["max_breaks"]
    if case["counts"] == "breaks":
        request["minimize"] = "breaks"
    if case["moves"] == 8:
        request |= {"diagonal": "always", "diagonal_cost": 1}
    # A batch of one, since its error comes with a code.
    answer = solve(program, json.dumps(request | {"queries": [{}]}).encode())
    result = answer.get("results", [answer])[0]
    got = field_of(result, FIELD_COUNTED[case["counts"]])
    if case["grid"][0][0] == "1" and case["published"] == -1:
        code = got["code"] if isinstance(got, dict) else got
        return Check(case["source"], "start_blocked", code)
    return Check(case["source"], case["published"], got)


def check_files(program: str, folder: Path) -> Iterator[Check]:
    for name, (ends, distances) in FILES.items():
        body = (folder / name).read_bytes()
        for breaks, distance in enumerate(distances):
            answer = solve(program, body, f"--max-breaks={breaks}", *ends)
            yield Check(f"{name}, {breaks} breaks", distance, field_of(answer, "distance"))


def check_misread(port: int, case: Json) -> Check:
    """The answer must hold the fields of `right`, or be a refusal that names the cause."""
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("POST", f"/solve?{case['query']}", case["body"].encode(),
                       case.get("headers", {}))
    response = connection.getresponse()
    answer = json.load(response)
    connection.close()
    if response.status == 200:
        holds = "right" in case and case["right"].items() <= answer.items()
    else:
        cause = case.get("refused_naming", case.get("or_refused_naming"))
        holds = response.status < 500 and cause is not None and cause in answer["detail"]
    return Check(case["name"], "as stated", "as stated" if holds else answer)


def check_misreads(program: str, file: Path) -> list[Check]:
    """These go over HTTP, since their Content-Type matters."""
    cases = [json.loads(line) for line in file.read_text().splitlines()]
    no_settings: dict[str, str] = {}
    with subprocess.Popen([program, "serve", "--host=127.0.0.1", "--port=0"], env=no_settings,
                          stderr=subprocess.PIPE) as service:
        try:
            assert service.stderr
            port = next(record["port"] for record in map(json.loads, service.stderr)
                        if record["event"] == "start")
            return [check_misread(port, case) for case in cases]
        finally:
            service.terminate()


def check_fields(entry: Json, found: Json, *fields: str) -> Iterator[Check]:
    """Compares those of the fields that the index gives."""
    for field in fields:
        if field in entry:
            yield Check(f"{entry['path']}, {field}", json.dumps(entry[field]),
                        json.dumps(found.get(field, found.get("error"))))


def check_walls(program: str, file: Path, entry: Json, *flags: str) -> Iterator[Check]:
    grid = run(program, "grid", str(file), "--trim=false", *flags)
    digits = "".join(row + "\n" for row in grid.get("cells", [])).translate(DIGITS)
    grid |= {"walls": digits.count("1"), "sha256": hashlib.sha256(digits.encode()).hexdigest()}
    yield from check_fields(entry, grid, "rows", "cols", "walls", "sha256")


def check_route(program: str, file: Path, entry: Json, *flags: str) -> Iterator[Check]:
    yield from check_fields(entry, run(program, "grid", str(file), *flags),
                            "rows", "cols", "start", "goals")
    yield from check_fields(entry, run(program, "solve", str(file), *flags), "steps")


def check_picture(program: str, file: Path, entry: Json) -> Iterator[Check]:
    flags = [f"--threshold={entry['threshold']}"] if "threshold" in entry else []
    if flags:
        refusal = run(program, "grid", str(file)).get("error", "")
        yield Check(f"{entry['path']}, refused without a threshold", True, "threshold" in refusal)
    yield from check_walls(program, file, entry, *flags)
    if "steps" in entry:
        yield from check_route(program, file, entry, *flags)


def check_maze(program: str, file: Path, entry: Json) -> Iterator[Check]:
    ends = ["--start={},{}".format(*entry["start"]),
            *("--goals={},{}".format(*goal) for goal in entry["goals"])]
    yield from check_route(program, file, entry, *([] if entry["marked"] else ends))


def check_tiled(program: str, file: Path, entry: Json) -> Iterator[Check]:
    path = entry["path"]
    grid = run(program, "grid", str(file))
    if entry["orientation"] == "staggered":
        yield Check(f"{path}, refused by name", True, "staggered" in grid.get("error", ""))
        return
    if "walls" in entry:
        yield from check_walls(program, file, entry)
    else:
        yield Check(f"{path}, refused without a layer", True, "--layer=" in grid.get("error", ""))
    for layer, tiles in entry["layers"].items():
        grid = run(program, "grid", str(file), "--trim=false", f"--layer={layer}")
        yield Check(f"{path}, tiles in {layer}", tiles, "".join(grid.get("cells", [])).count("#"))
    yield from check_fields(entry, grid, "rows", "cols", "origin")
    for name, cell in entry.get("names", {}).items():
        yield Check(f"{path}, {name}", str([cell]), str(grid.get("names", {}).get(name)))


# For each folder of maps/.
MAP_CHECKS: dict[str, Callable[[str, Path, Json], Iterator[Check]]] = {
    "png": check_picture,
    "pnm": check_picture,
    "maze": check_maze,
    "tiled": check_tiled,
}


def check_map_files(program: str, folder: Path) -> Iterator[tuple[str, list[Check]]]:
    index = [json.loads(line) for line in (folder / "index.jsonl").read_text().splitlines()]
    for kind, check in MAP_CHECKS.items():
        entries = [entry for entry in index if entry["path"].startswith(f"{kind}/")]
        yield f"maps/{kind}", [each for entry in entries
                               for each in check(program, folder / entry["path"], entry)]


def check_scenarios(program: str, grid: Path, rows: list[list[str]]) -> list[Check]:
    """Each row ends: start x, start y, goal x, goal y, length."""
    queries = [{"start": row[-5:-3], "goal": row[-3:-1]} for row in rows]
    request = {
        "grid": grid.read_bytes().decode(),
        "coords": "xy",
        "diagonal": "both_sides_open",
        "queries": queries,
    }
    answer = solve(program, json.dumps(request).encode())
    results = answer.get("results", [answer] * len(rows))
    return [
        Check(f"{grid.name} {query}", float(row[-1]), field_of(result, "cost"), SCENARIO_TOLERANCE)
        for row, query, result in zip(rows, queries, results, strict=True)
    ]


def check_map(program: str, grid: Path, pool: ThreadPoolExecutor) -> Iterator[Check]:
    lines = grid.with_suffix(".map.scen").read_text().splitlines()
    rows = [line.split() for line in lines if line.strip() and not line.startswith("version")]
    batches = [rows[first:first + BATCH] for first in range(0, len(rows), BATCH)]
    for checks in pool.map(lambda batch: check_scenarios(program, grid, batch), batches):
        yield from checks


def groups(program: str, data: Path) -> Iterator[tuple[str, list[Check]]]:
    maps = sorted({data / "movingai" / path.name.removesuffix(".scen")
                   for path in data.glob("movingai/*.map*")})
    if not maps:
        raise MissingData(f"no maps in {data / 'movingai'}")
    lines = (data / "published.jsonl").read_text().splitlines()
    yield "published.jsonl", [check_published(program, json.loads(line)) for line in lines]
    yield "files", list(check_files(program, data / "files"))
    yield "misreads.jsonl", check_misreads(program, data / "misreads.jsonl")
    yield from check_map_files(program, data / "maps")
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for grid in maps:
            yield grid.name, list(check_map(program, grid, pool))


def main(program: str, data: Path) -> bool:
    total = failed = 0
    for name, checks in groups(program, data):
        if not checks:
            raise MissingData(f"no cases for {name}")
        failures = [check for check in checks if not check.passed()]
        print(f"{name:32}{len(checks) - len(failures):6} of {len(checks)}", flush=True)
        for check in failures[:FAILURES_SHOWN]:
            print(f"  {check.name}: got {check.got}, not {check.wanted}")
        total += len(checks)
        failed += len(failures)
    print(f"{total - failed} passed, {failed} failed")
    return failed == 0


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        sys.exit(0 if main(sys.argv[1], Path(sys.argv[2])) else 1)
    except (MissingData, FileNotFoundError) as error:
        sys.exit(f"Missing data: {error}. The top of {sys.argv[0]} says what DATA holds.")
