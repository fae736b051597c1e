"""Clients that are many, slow, silent or gone."""

import socket
import threading
import time

from service.bodies import compressed, padded_example
from service.harness import EXAMPLE, PATIENCE, ServiceTest, post_bytes, wait_until


def cuts(reason):
    return f'connections_cut_total{{reason="{reason}"}}'


class DeadlineTest(ServiceTest):
    def test_a_dripped_request_gets_408_wherever_it_drips(self):
        server = self.start("--request-timeout", "0.2", "--idle-timeout", 10 * PATIENCE)
        wires = {
            server.connect().send("POST /"): "empty line",
            server.connect().send("POST /solve HTTP/1.1\r\nX-Slow: "): "empty line",
            server.connect().send_head("Content-Length: 1000000"): "Content-Length",
        }
        stalled = server.connect().send("POST /")
        reused = server.connect()
        self.assert_solves_example(reused.send_post(EXAMPLE).response())
        wires[reused] = "empty line"
        for _ in range(PATIENCE * 50):
            waiting = [wire for wire in wires if not wire.has_news()]
            if not waiting:
                break
            for wire in waiting:
                wire.send("a")
            time.sleep(0.02)
        self.assertEqual(waiting, [])
        for wire, remedy in [*wires.items(), (stalled, "empty line")]:
            response = wire.response()
            self.assert_problem(response, 408, "request_timeout", remedy, "--request-timeout")
            self.assertEqual(response.headers["Access-Control-Allow-Origin"], "*")
            self.assertRegex(response.headers["Date"], r"^\w{3}, \d\d \w{3} \d{4} [\d:]{8} GMT$")
            self.assertEqual(wire.rest(), b"")
        server.await_metric("buffer_bytes", 0)

    def test_an_upload_that_is_cut_in_full_flow_can_read_why(self):
        server = self.start("--workers", 1, "--request-timeout", "0.2")
        wire = server.connect()
        wire.socket.settimeout(PATIENCE / 2)  # after a minute the kernel would give up anyway
        with self.assertRaises(ConnectionError):
            wire.send_head("Content-Length: 60000000").send(bytes(10000000))
            server.freeze()  # so that the buffers, grown by now, are full when the time is up
            threading.Timer(0.25, server.thaw).start()
            wire.send(bytes(50000000))
        self.assert_problem(wire.response(), 408, "request_timeout")

    def test_an_idle_connection_outlasts_the_request_timeout(self):
        server = self.start("--request-timeout", "0.1")
        fresh, used = server.connect(), server.connect()
        self.assert_solves_example(used.send_post(EXAMPLE).response())
        self.assertFalse(fresh.has_news(0.8))
        for wire in (fresh, used):
            self.assert_solves_example(wire.send_post(EXAMPLE).response())

    def test_an_idle_connection_is_closed_in_silence(self):
        server = self.start("--idle-timeout", "0.1")
        self.assertEqual(server.connect().rest(), b"")

    def test_a_client_that_never_reads_is_cut_off(self):
        server = self.start("--request-timeout", "0.2")
        body = compressed({"grid": ["0" * 300] * 300})
        server.connect().send(post_bytes(body, "Content-Encoding: gzip", path="/field") * 100)
        server.await_metric(cuts("slow_reader"), 1)
        server.await_metric("buffer_bytes", 0)

    def test_a_client_that_leaves_in_mid_body_is_noticed(self):
        server = self.start("--workers", 1, "--request-timeout", 10 * PATIENCE)
        wire = server.connect()
        self.assert_solves_example(wire.send_post(EXAMPLE).response())
        server.await_metric("connections", 2)
        server.freeze()  # the library misses a close that it finds together with the last bytes
        wire.send_head("Content-Length: 1000").send("0101").close()
        server.thaw()
        server.await_metric("connections", 1)
        self.assertEqual(server.metrics()["buffer_bytes"], 0)


class CrowdTest(ServiceTest):
    def test_exactly_128_or_256_ready_sockets_are_all_served(self):
        for count in (128, 256):
            server = self.start("--workers", 1)
            wires = [server.connect() for _ in range(count)]
            for wire in wires:
                self.assert_solves_example(wire.send_post(EXAMPLE).response())
            server.freeze()
            for wire in wires:
                wire.send_post(EXAMPLE)
            server.thaw()
            for wire in wires:
                self.assert_solves_example(wire.response())

    def test_many_bodies_may_be_awaited_at_once(self):
        server = self.start("--workers", 1)
        wires = [server.connect() for _ in range(100)]
        server.await_metric("connections", 101)
        server.freeze()
        for wire in wires:
            wire.send_head("Content-Length: 100")
        server.thaw()
        self.assertEqual(server.get("/healthz").status, 200)
        for wire in wires:
            self.assert_solves_example(wire.send(padded_example(100)).response())

    def test_idle_connections_make_way_for_a_health_check(self):
        server = self.start("--max-connections", 8, "--workers", 1, "--idle-timeout", 10 * PATIENCE)
        idle = [server.connect() for _ in range(40)]
        self.assertEqual(server.get("/healthz").status, 200)
        wait_until(lambda: sum(not wire.has_news() for wire in idle) <= 8, "the limit is kept")
        self.assertTrue(idle[0].has_news())

    def test_stalled_uploads_make_way_too(self):
        server = self.start("--max-connections", 2, "--workers", 1,
                            "--request-timeout", 10 * PATIENCE)
        stalled = [server.connect().send_head("Content-Length: 9") for _ in range(20)]
        self.assertEqual(server.get("/healthz").status, 200)
        self.assertTrue(any(wire.has_news() for wire in stalled))

    def test_the_connection_limit_fits_the_descriptor_limit(self):
        server = self.start("--workers", 1, prefix=["prlimit", "--nofile=50:100"])
        self.assertIn(server.get("/info").json["limits"]["max_connections"], range(51, 100))
        for _ in range(120):
            server.connect()
        self.assertEqual(server.get("/healthz").status, 200)
        self.assertEqual(server.log("accept_failed"), [])

    def test_headers_are_acknowledged_at_once_when_the_body_is_held_back(self):
        def unacknowledged():
            info = wire.socket.getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 28)
            return info[24:28] != bytes(4)

        # The kernel waits 40 ms or more, so one acknowledgement well within that is the server's.
        def acknowledged_early():
            self.assert_solves_example(wire.send_post(EXAMPLE).response())
            began = time.monotonic()
            wire.send_head("Content-Length: 100")
            wait_until(lambda: not unacknowledged(), "the headers are acknowledged")
            early = time.monotonic() - began < 0.025
            self.assert_solves_example(wire.send(padded_example(100)).response())
            return early

        wire = self.start().connect()
        for _ in range(20):  # a new connection acknowledges everything at once
            wire.send_post(EXAMPLE).response()
        wait_until(acknowledged_early, "an acknowledgement comes early")
