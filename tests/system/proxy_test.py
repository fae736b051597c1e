"""What the proxy sends again and what it answers itself, with replicas that misbehave on cue."""

import http.client
import http.server
import json
import re
import socket
import subprocess
import tempfile

from service.harness import EXAMPLE, ROOT, ServiceTest, Wire, curl, wait_until
from system.load import ask, send_chunked
from system.process import MIB
from system.proxy import Proxy, free_port, serve_in_background
from system.questions import Fixed

HOSTS = [f"127.0.0.{last}" for last in range(2, 8)]
HANG_UP, CUT_SHORT, SILENCE = "hang up", "cut short", "silence"
SMALL, LARGE = b"[[0]]", json.dumps({"grid": [[0] * 1000] * 1000}).encode()


class ScriptedReplica(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(200, self.server.server_address[0].encode())

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.append((self.server.server_address[0], body))
        action = self.server.script.pop(0)
        if callable(action):
            action = action()
        if action == SILENCE:
            self.rfile.read()
        elif action == CUT_SHORT:
            self.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n1")
        elif action != HANG_UP:
            self.answer(action, b"")

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class ScriptedTest(ServiceTest):
    def start_proxy(self, hosts, absent=(), changes=None):
        """DNS lists the `absent` too, but nothing listens there."""
        self.port = free_port()
        self.script, self.received = [], []
        for host in hosts:
            self.start_replica(host)
        self.proxy = Proxy(self, self.port, [*absent, *hosts], changes)
        if hosts:
            self.wait_until_in_use(hosts[0])

    def start_replica(self, host):
        replica = http.server.ThreadingHTTPServer((host, self.port), ScriptedReplica)
        replica.script, replica.received = self.script, self.received
        serve_in_background(self, replica)

    def wait_until_in_use(self, host):
        who = Fixed("GET /", b"", 200, b"")
        wait_until(lambda: ask(self.proxy.address, who).body == host.encode(), f"{host} is used")

    def connect(self):
        wire = Wire(*self.proxy.address)
        self.addCleanup(wire.close)
        return wire

    def post(self, body, script):
        self.script[:], self.received[:] = script, []
        return self.connect().send_post(body).response()


class Retries(ScriptedTest):
    def test_a_refused_or_dropped_request_goes_whole_to_another_replica(self):
        self.start_proxy(HOSTS[:2])
        largest = b"0" * self.start().get("/info").json["limits"]["max_body"]
        for body in SMALL, LARGE, largest:
            for mishap in 503, HANG_UP:
                with self.subTest(size=len(body), mishap=mishap):
                    self.assertEqual(self.post(body, [mishap, 200]).status, 200)
                    self.assertCountEqual([host for host, _ in self.received], HOSTS[:2])
                    self.assertTrue(all(copy == body for _, copy in self.received))

    def test_a_large_chunked_request_is_repeated(self):
        self.start_proxy(HOSTS[:2])
        self.script[:] = [503, 200]
        self.assertEqual(send_chunked(self.connect(), LARGE).response().status, 200)
        self.assertTrue([copy for _, copy in self.received] == [LARGE, LARGE])

    def test_a_missed_deadline_is_not_repeated(self):
        self.start_proxy(HOSTS[:2])
        for body in SMALL, LARGE:
            self.assertEqual(self.post(body, [504, 200]).status, 504)
            self.assertEqual(len(self.received), 1)

    def test_half_an_answer_is_not_passed_off_as_whole(self):
        self.start_proxy(HOSTS[:2])
        with self.assertRaises((http.client.IncompleteRead, ConnectionError)):
            self.post(SMALL, [CUT_SHORT, 200])
        self.assertEqual(self.proxy.answers_cut_short(), 1)

    def test_there_are_three_retries_and_no_replica_is_written_off(self):
        self.start_proxy(HOSTS)
        for mishap in [503, HANG_UP] * 3:
            self.assertEqual(self.post(SMALL, [mishap] * len(HOSTS)).status, 503)
            self.assertEqual(len(self.received), 4)

    def test_the_one_replica_left_of_many_is_found(self):
        self.start_proxy(HOSTS[:1], absent=[f"127.0.1.{last}" for last in range(1, 32)])
        for _ in range(32):
            self.assertEqual(self.post(LARGE, [200]).status, 200)
            self.assertTrue(self.received == [(HOSTS[0], LARGE)])

    def test_a_retry_survives_a_change_in_the_list_of_replicas(self):
        def hang_up_once_another_is_listed():
            self.start_replica(HOSTS[2])
            self.proxy.hosts.add(HOSTS[2])
            self.wait_until_in_use(HOSTS[2])
            return HANG_UP

        self.start_proxy(HOSTS[:2])
        self.assertEqual(self.post(LARGE, [hang_up_once_another_is_listed, 200]).status, 200)
        self.assertTrue([copy for _, copy in self.received] == [LARGE, LARGE])

    def test_an_address_that_drops_packets_is_passed_over(self):
        self.start_proxy(HOSTS[:1], absent=HOSTS[1:2])
        # A full backlog ignores connections, as the address of a removed container does.
        with socket.create_server((HOSTS[1], self.port), backlog=0) as hole, \
                socket.create_connection(hole.getsockname()):
            def met_the_hole():
                self.assertEqual(self.post(SMALL, [200]).status, 200)
                return '"replica_statuses":"504, 200"' in self.proxy.log()

            wait_until(met_the_hole, "a connection times out")

    def test_a_client_that_hangs_up_is_passed_on(self):
        self.start_proxy(HOSTS[:1])
        self.script[:] = [SILENCE]
        wire = self.connect().send_post(SMALL, "X-Request-Id: gone")
        wait_until(lambda: self.received, "it arrives")
        wire.close()
        logged = wait_until(lambda: self.proxy.incidents().get("gone"), "the request is ended")
        self.assertEqual(logged["status"], "499")


class OwnErrors(ScriptedTest):
    def assert_own_problem(self, response, status, code):
        self.assert_problem(response, status, code, " ")
        self.assertEqual(response.json["type"], f"urn:gridsolve:problem:{code}")
        self.assertEqual(response.headers.get_all("Access-Control-Allow-Origin"), ["*"])
        self.assertIn("X-Request-Id", response.headers["Access-Control-Expose-Headers"])
        self.assertEqual(response.headers["Retry-After"], "1" if status == 503 else None)
        request_id = response.headers["X-Request-Id"]
        logged = wait_until(lambda: self.proxy.incidents().get(request_id), "it is logged")
        self.assertEqual(logged["status"], str(status))

    def test_no_replica_is_listed_or_none_listens(self):
        for absent in [], HOSTS:
            self.start_proxy([], absent)
            self.assert_own_problem(self.post(LARGE, []), 503, "overloaded")

    def test_every_replica_hangs_up(self):
        self.start_proxy(HOSTS[:2])
        self.assert_own_problem(self.post(SMALL, [HANG_UP] * 2), 503, "overloaded")

    def test_a_silent_replica_is_the_only_one_asked(self):
        sooner = {"read_timeout 30s": "read_timeout 1200ms", "timeout 25s": "timeout 1s"}
        self.start_proxy(HOSTS[:2], changes=sooner)
        self.assert_own_problem(self.post(SMALL, [SILENCE, 200]), 504, "deadline_exceeded")
        self.assertEqual(len(wait_until(lambda: self.received, "it arrives")), 1)

    def test_there_is_no_room_for_a_body(self):
        self.start_proxy(HOSTS[:1])
        (self.proxy.folder / "bodies").rmdir()
        self.assert_own_problem(self.post(LARGE, [200]), 503, "overloaded")
        self.assertEqual(self.post(SMALL, [200]).status, 200)

    def test_a_body_is_too_large(self):
        self.start_proxy([])
        body = b"0" * (64 * MIB + 1)
        self.assert_own_problem(self.post(body, []), 413, "body_too_large")
        wire = send_chunked(self.connect(), body)
        self.assert_own_problem(wire.response(), 413, "body_too_large")

    def test_a_request_cannot_be_read(self):
        self.start_proxy([])
        for head in (
            "nonsense",
            "GET / HTTP/1.1",
            "GET / HTTP/3.0\r\nHost: test",
            "TRACE / HTTP/1.1\r\nHost: test",
            f"GET /{'a' * 70000} HTTP/1.1\r\nHost: test",
            f"GET / HTTP/1.1\r\nHost: test\r\nCookie: {'a' * 70000}",
            "POST /solve HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: gzip",
            "POST /solve HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\nnonsense",
        ):
            with self.subTest(head[:80]):
                response = self.connect().send(head + "\r\n\r\n").response()
                self.assert_own_problem(response, 400, "bad_request")

    def test_metrics_are_not_published(self):
        self.start_proxy(HOSTS[:1])
        for path in ("/metrics", "/metrics?x", "/%6detrics", "//metrics", "http://test/metrics",
                     "/.problem/overloaded"):
            with self.subTest(path):
                response = self.connect().send_head(line=f"GET {path} HTTP/1.1").response()
                self.assert_own_problem(response, 404, "not_found")

    def test_a_request_id_is_kept_by_the_rule_of_the_service(self):
        self.start_proxy([])
        for given, kept in ('a "b" \\', True), ("a" * 128, True), ("a" * 129, False), ("é", False):
            response = self.connect().send_post(SMALL, f"X-Request-Id: {given}").response()
            self.assert_own_problem(response, 503, "overloaded")
            self.assertEqual(response.headers["X-Request-Id"] == given, kept)


class Tls(ServiceTest):
    def test_the_lines_in_the_manual_end_it_at_the_proxy(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        pem = f"{folder.name}/site.pem"
        subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", pem,
                        "-out", pem, "-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"],
                       check=True, capture_output=True)
        lines = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/deploy.md").read_text(), re.DOTALL)
        proxy = Proxy(self, self.start().port, ["127.0.0.1"],
                      listen=lines[1].replace("/etc/nginx/site.pem", pem))
        url = "https://%s:%d/solve?format=plain" % proxy.address
        wait_until(lambda: curl("--cacert", pem, "-d", json.dumps(EXAMPLE), url) == b"15\n",
                   "the replica answers")
