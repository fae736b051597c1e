"""A long mix of good, bad and abandoned requests leaves memory and descriptors where they were."""

import os
import socket
import struct
import sys

from service.harness import ServiceTest, wait_until
from system import questions
from system.load import Connection, Load
from system.process import MIB, descriptors, memory
from system.questions import Fixed

REQUESTS = int(os.environ.get("SOAK_REQUESTS", 50_000))
STAGES = 10
WARM_UP_STAGES = 3
CLIENTS = 4
# The smallest allocation, lost on every request, would exceed the first even in the short run.
# The second leaves room for a worker to meet its largest search late.
ALLOWED_GROWTH = {"VmData": 3 * MIB // 4, "VmRSS": 8 * MIB}

OTHERS = [
    Fixed("GET /healthz", b"", 200, b""),
    Fixed("GET /metrics", b"", 200, b"gridsolve_requests_total"),
    Fixed("GET /info", b"", 200, b"version"),
    Fixed("GET /nowhere", b"", 404, b"not_found"),
    Fixed("PUT /solve", b"[[0]]", 405, b"method_not_allowed"),
    Fixed("POST /solve", b'{"grid":["01"', 400, b"malformed_body"),
    Fixed("POST /solve", b'{"grid":["01","0"]}', 422, b"invalid_grid"),
    Fixed("POST /solve", b'{"grid":["00"],"maxBreaks":2}', 422, b"unknown_field"),
    Fixed("POST /solve", b'{"grid":["10"]}', 422, b"start_blocked"),
    Fixed("POST /solve?format=svg", b'["010"]', 200, b"</svg>"),
    Fixed("POST /solve?format=plain", b'{"grid":["0~0"],"costs":{"~":3}}', 200, b"4\n"),
    Fixed("POST /solve?format=plain", b'{"grid":["010"],"queries":[{},{"max_breaks":0}]}', 200,
          b"3\n-1\n"),
    Fixed("POST /field", b'{"grid":["0110"]}', 200, b"[[0,1,-1,-1]]"),
]


def mix():
    """Mostly small requests, with a 300×300 grid in every hundred or so, and a few 1000×1000."""
    requests = []
    for turn, medium in enumerate(questions.medium()):
        requests += [*questions.small(), *OTHERS, medium]
        if turn % 2:
            requests.append(questions.large()[turn])
    return requests


def abandon(address):
    """Resets connections in the middle of a body, and before the answer."""
    for question in questions.small()[:5] + questions.large()[:5]:
        for cut_at in len(question.body) // 2, None:
            with Connection(address) as connection:
                connection.socket.setsockopt(
                    socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
                connection.send(question, cut_at=cut_at)


def uncached_memory(server):
    """Leaves out the cache of buffers, which has its own limit. None if it changed meanwhile."""
    cached = server.metrics()["buffer_cached_bytes"]
    reading = {field: memory(server, field) - cached for field in ALLOWED_GROWTH}
    return reading if server.metrics()["buffer_cached_bytes"] == cached else None


class Soak(ServiceTest):
    def run_stage(self, server):
        address = server.host, server.port
        with Load(address, [mix()] * CLIENTS, limit=REQUESTS // STAGES) as load:
            abandon(address)
            load.join()
        self.assertEqual(load.failures[:5], [])
        self.assertEqual(sum(load.answered), REQUESTS // STAGES)

    def test_memory_and_descriptors_stay_flat(self):
        server = self.start("--workers", 2)
        at_rest = descriptors(server)
        readings = []
        for stage in range(1, STAGES + 1):
            self.run_stage(server)
            server.await_metric("buffer_bytes", 0)
            wait_until(lambda: descriptors(server) == at_rest, f"{at_rest} descriptors are open")
            readings.append(wait_until(lambda: uncached_memory(server), "the cache is steady"))
            print(f"\n  {stage * (REQUESTS // STAGES):9,} requests: {at_rest} descriptors, "
                  f"{memory(server, 'VmRSS') / MIB:.1f} MiB resident", end=" ", file=sys.stderr)
        warm = readings[WARM_UP_STAGES - 1]
        for field, allowed in ALLOWED_GROWTH.items():
            self.assertLess(readings[-1][field] - warm[field], allowed, (field, readings))
