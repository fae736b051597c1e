"""Requests that are large, or slow, for the tests of the server."""

import functools
import gzip
import json

from service.harness import EXAMPLE

GZIP = {"Content-Encoding": "gzip"}


def padded_example(length):
    """The example, whose distance is 15, in a body of exactly this length."""
    return json.dumps(EXAMPLE).encode().ljust(length)


def snake(size):
    """Every second row is a wall with one gap, at alternating ends."""
    walls = ["1" * (size - 1) + "0", "0" + "1" * (size - 1)]
    return [walls[row // 2 % 2] if row % 2 else "0" * size for row in range(size)]


@functools.cache
def endless():
    """Ten thousand searches that share no end, over half a million cells each: a minute's work."""
    queries = [{"start": [row, col], "goal": [998 - row, col]}
               for row in range(0, 20, 2) for col in range(1000)]
    return json.dumps({"grid": snake(1000), "max_breaks": 5, "queries": queries}).encode()


def compressed(body):
    return gzip.compress(body if isinstance(body, bytes) else json.dumps(body).encode(), 1)


def chunk(data):
    return b"%x\r\n%s\r\n" % (len(data), data)
