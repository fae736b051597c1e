"""Starts the real program, talks to it over loopback, and checks that it stops cleanly.

    with Server("--max-cells", "100") as server:
        server.post("/solve", {"grid": ["00"]}).json

A ServiceTest has `self.start(FLAGS...)` for one test, and `cls.share(FLAGS...)` for a class.
"""

import contextlib
import http.client
import json
import os
import re
import select
import signal
import socket
import subprocess
import threading
import time
import unittest
from pathlib import Path
from urllib.parse import parse_qsl, urlencode

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("GRIDSOLVE", str(ROOT / "build" / "gridsolve"))
# Only a hang should reach this, even under a sanitizer on a busy machine.
PATIENCE = 60
EXAMPLE = {"grid": ["0100", "1110", "1000", "0000", "0111", "0000"]}


def environment(extra=None):
    """This process's environment without the service's settings, plus `extra`."""
    kept = {name: value for name, value in os.environ.items()
            if name != "PORT" and not name.startswith("GRIDSOLVE_")}
    return {**kept, **(extra or {})}


def run(*arguments, env=None, stdin=""):
    """Runs a command of the program to its end."""
    return subprocess.run([PROGRAM, *map(str, arguments)], env=environment(env), input=stdin,
                          capture_output=True, text=True, timeout=PATIENCE)


def curl(*arguments, body=None):
    """What curl prints. `body` is its standard input."""
    return subprocess.run(["curl", "-sS", *arguments], env=environment({"no_proxy": "*"}),
                          input=encode(body), capture_output=True, timeout=PATIENCE).stdout


def wait_until(condition, what):
    """Returns the first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting until {what}")
        time.sleep(0.005)
    return value


@contextlib.contextmanager
def reserved_port():
    """A port that only the server can take, for when its log cannot be read."""
    with socket.socket() as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def try_connect(port):
    """A Wire, or None if nothing listens there."""
    try:
        return Wire("127.0.0.1", port)
    except (ConnectionRefusedError, ConnectionResetError):
        return None


def encode(body):
    """Bytes as they are, a string as UTF-8, and a dict or list as JSON."""
    if isinstance(body, (dict, list)):
        body = json.dumps(body)
    return body.encode() if isinstance(body, str) else body


def laid_over(path, options):
    """The path with these fields in its query string, in place of any of the same names."""
    route, _, query = path.partition("?")
    pairs = [pair for pair in parse_qsl(query) if pair[0] not in options]
    pairs += [(name, value if isinstance(value, str) else json.dumps(value))
              for name, value in options.items() if value is not None]
    return f"{route}?{urlencode(pairs)}"


def post_bytes(body, *headers, path="/solve"):
    body = encode(body)
    head = [f"POST {path} HTTP/1.1", "Host: test", f"Content-Length: {len(body)}", *headers]
    return "\r\n".join([*head, "", ""]).encode() + body


class Response:
    def __init__(self, response):
        self.status = response.status
        self.headers = response.headers
        self.body = response.read()

    @property
    def text(self):
        return self.body.decode()

    @property
    def json(self):
        return json.loads(self.body)


class Wire:
    """A bare connection, for what an HTTP client would not do."""

    def __init__(self, host, port):
        self.socket = socket.create_connection((host, port), PATIENCE)
        self._stream = self.socket.makefile("rb")

    def send(self, data):
        self.socket.sendall(encode(data))
        return self

    def send_head(self, *headers, line="POST /solve HTTP/1.1"):
        return self.send("\r\n".join([line, "Host: test", *headers, "", ""]))

    def send_post(self, body, *headers, path="/solve"):
        return self.send(post_bytes(body, *headers, path=path))

    def response(self, method="POST"):
        response = http.client.HTTPResponse(self.socket, method=method)
        # One buffer for all responses, which the response may not close.
        response.fp.close()
        response.fp = _KeptOpen(self._stream)
        response.begin()
        return Response(response)

    def has_news(self, seconds=0):
        """Whether something has arrived, or the connection has closed."""
        watcher = select.poll()
        watcher.register(self.socket, select.POLLIN)
        return bool(watcher.poll(seconds * 1000))

    def rest(self):
        """All that arrives until the server closes the connection."""
        received = bytearray()
        try:
            while piece := self._stream.read1():
                received += piece
        except ConnectionResetError:
            pass
        return bytes(received)

    def close(self):
        self._stream.close()
        self.socket.close()


class _KeptOpen:
    def __init__(self, stream):
        self.read, self.readline = stream.read, stream.readline

    def close(self):
        pass

    flush = close


class Server:
    """`gridsolve serve` on a free port, unless the flags name one. `prefix` runs it."""

    def __init__(self, *flags, env=None, prefix=(), program=PROGRAM):
        self.process = subprocess.Popen(
            [*prefix, program, "serve", "--port", "0", *map(str, flags)], env=environment(env),
            stdin=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, errors="replace")
        self.lines = []
        self._wires = []
        self._reader = threading.Thread(target=self._read_log, daemon=True)
        self._reader.start()
        try:
            wait_until(lambda: self.log("start") or not self._reader.is_alive(), "it starts")
            if not self.log("start"):
                raise AssertionError("the server did not start:\n" + "".join(self.lines))
        except BaseException:
            self.kill()
            raise
        self.started = self.log("start")[0]
        self.port = self.started["port"]
        self.host = self.started["host"]
        self.url = self.started["url"].rstrip("/")

    def _read_log(self):
        with self.process.stderr as stream:
            for line in stream:
                self.lines.append(line)

    def log(self, event=None):
        """The log's records so far, or those of one event."""
        records = [json.loads(line) for line in list(self.lines) if line.startswith("{")]
        return [record for record in records if event in (None, record["event"])]

    def request(self, method, path, body=None, headers=None):
        """A refusal's suggestions are each followed, and none may meet the same refusal."""
        response = self._exchange(method, path, body, headers)
        if response.status >= 400 and b'"suggestions"' in response.body:
            for suggestion in response.json["suggestions"]:
                again = self._exchange(method, laid_over(path, suggestion["options"]), body,
                                       headers)
                if again.status >= 400 and again.json["detail"] == response.json["detail"]:
                    raise AssertionError(f"{suggestion} does not settle {response.text}")
        return response

    def _exchange(self, method, path, body, headers):
        connection = http.client.HTTPConnection(self.host, self.port, timeout=PATIENCE)
        try:
            connection.request(method, path, encode(body), headers or {})
            return Response(connection.getresponse())
        finally:
            connection.close()

    def get(self, path, headers=None):
        return self.request("GET", path, None, headers)

    def post(self, path, body, headers=None):
        return self.request("POST", path, body, headers)

    def connect(self):
        """A Wire, which is closed when the server is stopped."""
        self._wires.append(Wire(self.host, self.port))
        return self._wires[-1]

    def metrics(self):
        """Each sample by its name and labels, without the gridsolve_ prefix."""
        samples = re.findall(r"^gridsolve_(\S+) (\S+)$", self.get("/metrics").text, re.MULTILINE)
        return {name: float(value) for name, value in samples}

    def await_metric(self, name, value):
        wait_until(lambda: self.metrics().get(name) == value, f"{name} is {value}")

    def freeze(self):
        """Until `thaw`, what is sent piles up, and the server then finds all of it at once."""
        self.process.send_signal(signal.SIGSTOP)
        os.waitpid(self.process.pid, os.WUNTRACED)

    def thaw(self):
        self.process.send_signal(signal.SIGCONT)

    def terminate(self):
        self.process.send_signal(signal.SIGTERM)

    def wait(self):
        """Fails unless the server exits with 0, having written nothing but its log."""
        try:
            status = self.process.wait(PATIENCE)
        finally:
            self.kill()
        stray = [line for line in self.lines if not line.startswith("{")]
        if status != 0 or stray:
            raise AssertionError(f"the server exited with {status}:\n" + "".join(stray))

    def stop(self):
        for wire in self._wires:
            wire.close()
        self.terminate()
        self.wait()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self._reader.join()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.stop()


class ServiceTest(unittest.TestCase):
    def start(self, *flags, **options):
        server = Server(*flags, **options)
        self.addCleanup(server.stop)
        return server

    @classmethod
    def share(cls, *flags, **options):
        """Call from setUpClass; sets `cls.server`."""
        cls.server = Server(*flags, **options)
        cls.addClassCleanup(cls.server.stop)

    def assert_problem(self, response, status, code, *phrases):
        """The response is this problem document, and its detail holds each phrase."""
        self.assertEqual(response.status, status, response.body[:500])
        self.assertEqual(response.headers["Content-Type"], "application/problem+json")
        problem = response.json
        self.assertEqual((problem["status"], problem["code"]), (status, code), problem)
        self.assertEqual(problem["type"], f"urn:gridsolve:problem:{code}")
        self.assertTrue(problem["title"])
        for phrase in phrases:
            self.assertIn(phrase, problem["detail"])

    def assert_solves_example(self, response):
        self.assertEqual(response.status, 200, response.body[:500])
        self.assertEqual(response.json["distance"], 15)
