"""Starting, draining and stopping; and the commands around the service."""

import http.server
import re
import signal
import socket
import threading

from service.bodies import endless, padded_example
from service.harness import EXAMPLE, PATIENCE, ROOT, ServiceTest, run, try_connect, wait_until


class DrainTest(ServiceTest):
    def test_readiness_fails_first_while_requests_are_still_served(self):
        server = self.start("--drain-delay", 10 * PATIENCE)
        server.terminate()
        wait_until(lambda: server.log("drain"), "it drains")
        self.assert_problem(server.get("/readyz"), 503, "overloaded", "draining")
        self.assertEqual(server.get("/healthz").status, 200)
        self.assertEqual(server.metrics()["ready"], 0)
        response = server.post("/solve", EXAMPLE)
        self.assert_solves_example(response)
        self.assertEqual(response.headers["Connection"].lower(), "close")
        server.process.send_signal(signal.SIGINT)  # a second signal ends the delay
        server.wait()

    def test_requests_in_flight_are_finished_and_idle_connections_closed(self):
        server = self.start("--drain-delay", "10ms", "--drain-timeout", 10 * PATIENCE)
        body = padded_example(5000000)
        uploading = server.connect().send_head(f"Content-Length: {len(body)}").send(body[:9])
        beginning = server.connect().send("GET /healthz HTTP/1.1\r\n")
        idle = server.connect()
        self.assert_solves_example(idle.send_post(EXAMPLE).response())
        server.terminate()
        self.assertEqual(idle.rest(), b"")
        self.assertIsNone(try_connect(server.port))
        self.assert_solves_example(uploading.send(body[9:]).response())
        self.assertEqual(beginning.send("Host: test\r\n\r\n").response().status, 200)
        server.wait()
        self.assertEqual([line["event"] for line in server.log()], ["start", "drain", "stop"])

    def test_what_outlasts_the_drain_is_told_to_try_elsewhere(self):
        server = self.start("--workers", 1, "--drain-timeout", "50ms",
                            "--solve-timeout", 10 * PATIENCE)
        wires = [server.connect().send_head("Content-Length: 9"),
                 server.connect().send_post(endless()), server.connect().send_post(endless())]
        server.await_metric("queue_depth", 1)
        server.terminate()
        for wire in wires:
            self.assert_problem(wire.response(), 503, "overloaded", "again")
        server.wait()
        self.assertEqual(len(server.log("drain_cut_short")), 1)


class QuietHandler(http.server.BaseHTTPRequestHandler):
    """Answers everything with 501."""

    def log_message(self, *_):
        pass


class CommandTest(ServiceTest):
    def assert_fails(self, result, status, *phrases):
        self.assertEqual((result.returncode, result.stdout), (status, ""), result.stderr)
        for phrase in phrases:
            self.assertIn(phrase, result.stderr)

    def test_a_taken_port_is_an_error_and_a_freed_one_is_not(self):
        server = self.start()
        self.assert_fails(run("serve", "--port", server.port), 1, str(server.port), "in use")
        server.connect().send_post(EXAMPLE, "Connection: close").rest()  # leaves a TIME_WAIT
        server.stop()
        self.assertEqual(self.start("--port", server.port).get("/healthz").status, 200)

    def test_a_bad_setting_stops_the_start(self):
        self.assert_fails(run("serve", "--max-cells", "lots"), 2, "--max-cells", '"lots"')
        self.assert_fails(run("serve", env={"GRIDSOLVE_LOG": "x"}), 2, "GRIDSOLVE_LOG", "access")

    def test_a_slip_in_the_key_stops_the_start(self):
        self.assertIs(self.start().started["api_key_required"], False)
        for name, value in (("GRIDSOLVE_API_KEY", ""), ("GRIDSOLVE_APIKEY", "x")):
            self.assert_fails(run("serve", "--port", 0, env={name: value}), 2, name, "unset")

    def test_settings_come_from_variables(self):
        server = self.start(env={"GRIDSOLVE_MAX_CELLS": "23", "GRIDSOLVE_CPU": "portable"})
        self.assertEqual(server.get("/info").json["cpu"], "portable")
        self.assert_problem(server.post("/solve", EXAMPLE), 413, "grid_too_large")

    def test_health_asks_the_service(self):
        server = self.start()
        settings = {"PORT": str(server.port), "GRIDSOLVE_PORT": "tcp://127.0.0.1:1"}
        self.assertEqual(run("health", env=settings).returncode, 0)
        server.stop()
        self.assert_fails(run("health", env=settings), 1, "Cannot reach", str(server.port))

    def test_health_reaches_a_service_on_every_address_without_ipv6(self):
        self.assertEqual(run("health", "--host", "::", "--port", self.start().port).returncode, 0)

    def test_health_fails_where_something_else_answers(self):
        with http.server.HTTPServer(("127.0.0.1", 0), QuietHandler) as other:
            threading.Thread(target=other.handle_request, daemon=True).start()
            self.assert_fails(run("health", "--port", other.server_port), 1, "/healthz", " 501 ")

    def test_it_serves_on_ipv6(self):
        try:
            socket.create_server(("::1", 0), family=socket.AF_INET6).close()
        except OSError:
            self.skipTest("this machine has no IPv6 loopback")
        server = self.start("--host", "::1", "--log", "access")
        self.assertEqual(server.url, f"http://[::1]:{server.port}")
        self.assert_solves_example(server.post("/solve", EXAMPLE))
        for host in ("::1", "::"):
            self.assertEqual(run("health", "--host", host, "--port", server.port).returncode, 0)
        server.stop()
        self.assertEqual([line["client"] for line in server.log("request")], ["::1"] * 3)

    def test_the_manual_lists_every_setting(self):
        manual = (ROOT / "docs" / "operations.md").read_text()
        in_help = re.findall(r"^  (--\S+) .*\n.*\(default: (.*)\)$", run("serve", "--help").stdout,
                             re.MULTILINE)
        in_manual = re.findall(r"^\| `(--\S+)` \| `?(.*?)`? \|", manual, re.MULTILINE)
        self.assertEqual(in_manual, in_help)
        self.assertIn(("--port", "8080"), in_help)

    def test_help_and_usage(self):
        self.assertIn("serve", run("--help").stdout)
        self.assertRegex(run("serve", "--help").stdout,
                         "--max-body SIZE +GRIDSOLVE_MAX_BODY\n.*64MiB")
        self.assertNotIn("--max-body", run("health", "-h").stdout)
        self.assert_fails(run(), 2, "Usage")
        self.assert_fails(run("sovle"), 2, '"sovle"', "Usage")
