"""The log and the metrics."""

import fcntl
import os
import re
import resource
import subprocess
import time

from service.harness import (EXAMPLE, PATIENCE, PROGRAM, ServiceTest, environment, reserved_port,
                             try_connect, wait_until)


class LogTest(ServiceTest):
    def test_the_start_line_gives_the_memory_bound(self):
        started = self.start("--workers", 1, "--worker-memory", "100MiB", "--buffer-memory",
                             "50MiB", "--max-connections", 112).started
        self.assertEqual(started["memory_bound"],
                         (101 + 33 + 65 + 3 + 50 + 16 << 20) + 128 * (72 << 10))
        self.assertRegex(started["time"], r"^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$")

    def test_a_bound_beyond_the_memory_at_hand_is_pointed_out(self):
        server = self.start("--buffer-memory", "1024GiB")
        server.stop()
        self.assertIn("--buffer-memory", server.log("little_memory")[0]["message"])

    def test_requests_are_logged_only_when_asked(self):
        server = self.start()
        server.post("/solve", EXAMPLE)
        server.stop()
        self.assertEqual(server.log("request"), [])

    def test_an_access_line_has_the_request_but_not_its_content(self):
        server = self.start("--log", "access")
        response = server.post("/solve?max_breaks=777", "0110100", {"X-Request-Id": 'a"b\\'})
        server.get('/%22,%22event%22:%0a%1b%ff%25n' + "x" * 1000)
        server.stop()
        solved, refused = server.log("request")
        self.assertGreater(solved.pop("duration_ms"), 0)
        del solved["time"]
        self.assertEqual(solved, {
            "level": "access", "event": "request", "request_id": 'a"b\\', "client": "127.0.0.1",
            "method": "POST", "path": "/solve", "status": 200, "bytes_in": 7,
            "bytes_out": len(response.body)})
        self.assertEqual(refused["path"], '/","event":\n\x1b\ufffd%n'.ljust(256, "x"))
        self.assertEqual(refused["code"], "not_found")

    def test_only_a_trusted_proxy_can_name_the_client(self):
        trace = "00-0123456789abcdef0123456789abcdef-0123456789abcdef-01"
        for trusted, sent, logged in [
            ("127.0.0.0/8,10.0.0.1", trace, ["192.0.2.1", "127.0.0.1", trace]),
            ("10.0.0.1", trace[:-1] + '"', ["127.0.0.1", None, None]),
        ]:
            server = self.start("--log", "access", "--trusted-proxies", trusted)
            server.connect().send_head(
                "X-Forwarded-For: 192.0.2.9, 192.0.2.1", "x-forwarded-for: 10.0.0.1",
                f"traceparent: {sent}", line="GET /healthz HTTP/1.1").response()
            server.stop()
            line = server.log("request")[0]
            self.assertEqual([line.get(key) for key in ("client", "proxy", "traceparent")], logged)


class BrokenLogTest(ServiceTest):
    def serve_with_log(self, requests, **options):
        """Returns the number of lines dropped after that many requests."""
        with reserved_port() as port:
            command = [PROGRAM, "serve", "--port", str(port), "--log", "access"]
            process = subprocess.Popen(command, env=environment(), **options)
            self.addCleanup(process.kill)
            wire = wait_until(lambda: try_connect(port), "it listens")
        for _ in range(requests):
            response = wire.send_head(line=f"GET /{'%01' * 250} HTTP/1.1").response()
            self.assertEqual(response.status, 404)
        metrics = wire.send_head(line="GET /metrics HTTP/1.1").response().text
        wire.close()
        process.terminate()
        self.assertEqual(process.wait(PATIENCE), 0)
        return int(metrics.split("\ngridsolve_log_lines_dropped_total ")[1].split()[0])

    def test_a_log_that_nobody_reads_is_dropped(self):
        reader, writer = os.pipe()
        self.addCleanup(os.close, reader)
        self.addCleanup(os.close, writer)
        fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
        self.assertGreater(self.serve_with_log(400, stderr=writer), 0)

    def test_the_reader_of_the_log_may_leave(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        self.serve_with_log(3, stderr=writer)

    def test_standard_error_may_be_closed(self):
        self.assertEqual(self.serve_with_log(3, preexec_fn=lambda: os.closerange(0, 3)), 0)


class MetricsTest(ServiceTest):
    def test_requests_are_counted_by_route_and_status_over_all_threads(self):
        server = self.start("--workers", 2)
        for _ in range(4):
            self.assert_solves_example(server.connect().send_post(EXAMPLE).response())
        server.post("/solve", "{")
        server.get("/secret")
        metrics = server.metrics()
        expected = {
            'requests_total{route="/solve",status="200"}': 4,
            'requests_total{route="/solve",status="400"}': 1,
            'requests_total{route="/field",status="200"}': 0,
            'requests_total{route="other",status="404"}': 1,
            'request_duration_seconds_bucket{route="/solve",le="+Inf"}': 5,
            'request_duration_seconds_count{route="/solve"}': 5,
            'refusals_total{code="malformed_body"}': 1,
            'jobs_total{where="inline"}': 5,
            "workers": 2, "workers_busy": 0, "queue_depth": 0, "ready": 1,
        }
        self.assertEqual({name: metrics.get(name) for name in expected}, expected)
        self.assertGreater(metrics['request_duration_seconds_sum{route="/solve"}'], 0)
        buckets = [value for name, value in metrics.items() if '_bucket{route="/solve"' in name]
        self.assertEqual(buckets, sorted(buckets))

    def test_the_process_is_described_under_the_standard_names(self):
        def scrape():
            text = wire.send_head(line="GET /metrics HTTP/1.1").response().text
            return {name: float(value)
                    for name, value in re.findall(r"^process_(\S+) (\S+)$", text, re.MULTILINE)}

        server = self.start()
        wire = server.connect()
        process = scrape()
        self.assertEqual(process["open_fds"], len(os.listdir(f"/proc/{server.process.pid}/fd")))
        self.assertEqual(process["max_fds"],
                         resource.prlimit(server.process.pid, resource.RLIMIT_NOFILE)[0])
        self.assertAlmostEqual(process["start_time_seconds"], time.time(), delta=PATIENCE)
        self.assertGreater(process["cpu_seconds_total"], 0)
        self.assertTrue(1e6 < process["resident_memory_bytes"] < process["virtual_memory_bytes"])
