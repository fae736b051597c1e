"""Each allocation of a server's life fails in turn, from start-up through requests to the exit.

The server must refuse to start with a message, or lose at most one request, to a 503 or a closed
connection. It may not crash, leak, hang or answer wrongly.
"""

import http.client
import itertools
import os
import subprocess
import unittest
from concurrent.futures import ThreadPoolExecutor

from service.bodies import compressed, padded_example
from service.harness import (EXAMPLE, PATIENCE, PROGRAM, ROOT, environment, reserved_port,
                             try_connect, wait_until)

LIMIT = 200000
FORM = b"".join(
    b"--b\r\nContent-Disposition: form-data; filename=%b\r\n\r\n%b\r\n" % (name, compressed(file))
    for name, file in [
        (b"m", b'<map width="2" height="1"><tileset source="t"/>'
               b'<layer><data encoding="csv">0,1</data></layer></map>'),
        (b"t", b'{"tileproperties":{"0":{"collides":true}}}')]) + b"--b--"
# The status, a piece of the body, and how to ask.
REQUESTS = [
    (200, b'"distance":15', lambda wire: wire.send_post(EXAMPLE, path="/solve?path=true")),
    (200, b'"distance":15', lambda wire: wire.send_post(padded_example(LIMIT))),
    (200, b'"cost":[[0,1,', lambda wire: wire.send_post(
        compressed(("0" * 150 + "\n").encode() * 150), "Content-Encoding: gzip", path="/field")),
    (200, b'"cost":22', lambda wire: wire.send_head(line="GET /solve?map=town HTTP/1.1")),
    (200, b"IEND", lambda wire: wire.send_post(
        (ROOT / "docs/maze.png").read_bytes(), path="/solve?format=png")),
    (200, b'[".#"]', lambda wire: wire.send_post(FORM, path="/grid")),
    (400, b"malformed_body", lambda wire: wire.send_post("{")),
    (200, b"build_info", lambda wire: wire.send_head(line="GET /metrics HTTP/1.1")),
    (413, b"body_too_large", lambda wire: wire.send_post(padded_example(LIMIT + 1))),
]


def is_answered(port, status, piece, ask):
    wire = try_connect(port)
    if not wire:
        return False
    try:
        response = ask(wire).response()
    except (ConnectionError, http.client.IncompleteRead):
        return False
    finally:
        wire.close()
    if response.status == 503:
        assert response.json["code"] == "overloaded", response.body
        return False
    assert response.status == status and piece in response.body, response.body[:500]
    return True


def is_settled(process, port):
    """Whether it has exited, or serves."""
    return process.poll() is not None or is_answered(
        port, 200, b"ok", lambda wire: wire.send_head(line="GET /healthz HTTP/1.1"))


def live(position):
    """Runs a server whose allocation at this position fails, and says what came of that."""
    with reserved_port() as port, subprocess.Popen(
            [PROGRAM, "serve", f"--port={port}", "--workers=2", f"--max-body={LIMIT}",
             "--worker-memory=8MiB", "--log=access", f"--maps={ROOT}/maps", "--cors-origins=*"],
            env=environment({"FAIL_AT": str(position)}), stderr=subprocess.PIPE,
            text=True) as process:
        try:
            wait_until(lambda: is_settled(process, port), f"run {position} starts or exits")
            started = process.poll() is None
            lost = sum(not is_answered(port, *request) for request in REQUESTS if started)
            process.terminate()
            log = process.communicate(timeout=PATIENCE)[1]
        finally:
            process.kill()
    stray = [line for line in log.splitlines() if not line.startswith("{")]
    report = f"allocation {position}: exit {process.returncode}, {lost} lost\n{log}"
    if not started:
        assert process.returncode == 1 and len(stray) == 1 and "gridsolve: " in stray[0], report
        return "did not start"
    assert process.returncode == 0 and not stray and lost <= ("injected" in log), report
    return "lost a request" if lost else "went on" if "injected" in log else "no failure"


class AllocationTest(unittest.TestCase):
    def test_each_allocation_fails_in_turn(self):
        outcomes = []
        batch = min(len(os.sched_getaffinity(0)), 8) * 4
        with ThreadPoolExecutor(batch // 2) as pool:
            for first in itertools.count(1, batch):
                outcomes += pool.map(live, range(first, first + batch))
                if set(outcomes[-batch:]) == {"no failure"}:
                    break
        counts = {outcome: outcomes.count(outcome) for outcome in sorted(set(outcomes))}
        print(counts)
        self.assertEqual(list(counts), ["did not start", "lost a request", "no failure", "went on"])


if __name__ == "__main__":
    unittest.main()
