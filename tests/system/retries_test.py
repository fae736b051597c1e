"""What HAProxy sends again and what it does not, with scripted replicas that misbehave on cue."""

import http.client
import http.server
import itertools
import json
import unittest

from service.harness import PATIENCE, wait_until
from system import questions
from system.load import ask
from system.proxy import Proxies, free_port, serve_in_background
from system.questions import Fixed

HOSTS = ["127.0.0.2", "127.0.0.3"]
HANG_UP = None
LARGE = json.dumps({"grid": [[0] * 1000] * 1000}).encode()


class ScriptedReplica(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(200, self.server.server_address[0].encode())

    def do_POST(self):
        length = self.headers["Content-Length"]
        body = self.rfile.read(int(length)) if length else b"".join(iter(self.read_chunk, b""))
        self.server.received.append((self.server.server_address[0], body))
        status = self.server.script.pop(0)
        if status is not HANG_UP:
            self.answer(status, b"")

    def read_chunk(self):
        return self.rfile.read(int(self.rfile.readline(), 16) + 2)[:-2]

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class QuietServer(http.server.ThreadingHTTPServer):
    def handle_error(self, *_):
        """HAProxy ends its health checks with a reset."""


class Retries(unittest.TestCase):
    def setUp(self):
        self.port = free_port()
        self.proxies = Proxies(self, self.port)
        self.script, self.received = [], []

    def start_replicas(self):
        for host in HOSTS:
            replica = QuietServer((host, self.port), ScriptedReplica)
            replica.script, replica.received = self.script, self.received
            serve_in_background(self, replica)
        self.proxies.hosts.update(HOSTS)
        who = Fixed("GET /", b"", 200, b"")
        for proxy, host in itertools.product([self.proxies.front, self.proxies.upload], HOSTS):
            wait_until(lambda: ask(proxy.address, who).body == host.encode(), f"{host} is used")

    def post(self, body, script):
        self.script[:], self.received[:] = script, []
        return ask(self.proxies.address, Fixed("POST /solve", body, 200, b"")).status

    def test_a_refused_or_dropped_request_goes_whole_to_another_replica(self):
        self.start_replicas()
        # The largest that the front proxy keeps, the smallest that it hands on, and 1000×1000.
        for body in b"0" * 49152, b"0" * 49153, LARGE:
            for mishap in 503, HANG_UP:
                with self.subTest(size=len(body), mishap=mishap):
                    self.assertEqual(self.post(body, [mishap, 200]), 200)
                    self.assertCountEqual([host for host, _ in self.received], HOSTS)
                    self.assertTrue(all(copy == body for _, copy in self.received))

    def test_a_missed_deadline_is_not_repeated(self):
        self.start_replicas()
        for body in b"[[0]]", LARGE:
            self.assertEqual(self.post(body, [504, 200]), 504)
            self.assertEqual(len(self.received), 1)

    def test_a_large_chunked_request_is_repeated(self):
        self.start_replicas()
        self.script[:] = [503, 200]
        client = http.client.HTTPConnection(*self.proxies.address, timeout=PATIENCE)
        self.addCleanup(client.close)
        client.request("POST", "/solve", iter([LARGE]))
        self.assertEqual(client.getresponse().status, 200)
        self.assertTrue([copy for _, copy in self.received] == [LARGE, LARGE])

    def test_large_requests_are_answered_while_the_upload_proxy_is_down(self):
        self.start_replicas()
        self.proxies.upload.kill()
        wait_until(lambda: not self.proxies.front.uses_upload_proxy(), "its loss is noticed")
        self.assertEqual(self.post(LARGE, [200]), 200)

    def test_a_request_larger_than_the_buffer_passes_with_one_try(self):
        self.start_replicas()
        body = b"0" * (8 << 20)
        self.assertEqual(self.post(body, [200]), 200)
        self.assertEqual(self.post(body, [503, 200]), 503)

    def test_without_replicas_the_proxy_answers_as_the_service_would(self):
        reply = ask(self.proxies.address, questions.small()[0])
        self.assertEqual(reply.status, 503)
        self.assertEqual(reply.headers["retry-after"], "1")
        self.assertEqual(reply.headers["content-type"], "application/problem+json")
        self.assertEqual(json.loads(reply.body)["code"], "overloaded")
