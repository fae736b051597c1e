"""Where one request ends and the next begins, and bodies that are too long."""

import socket

from service.bodies import GZIP, chunk, compressed, padded_example
from service.harness import EXAMPLE, ServiceTest

LIMIT = 100000
SMUGGLED = "0\r\n\r\nGET /healthz HTTP/1.1\r\nHost: test\r\n\r\n"


class FramingTest(ServiceTest):
    @classmethod
    def setUpClass(cls):
        cls.share("--max-body", LIMIT)

    def test_ambiguous_framing_ends_the_connection(self):
        for headers in [
            ("Content-Length: 5", "Transfer-Encoding: chunked"),
            ("Transfer-Encoding: chunked", "Content-Length: 5"),
            ("Content-Length: 5", "Content-Length: 6"),
            ("Content-Length : 5",),
            ("Content-Length: +5",),
            ("Content-Length: 5, 5",),
            ("Transfer-Encoding : chunked",),
            ("Transfer-Encoding: gzip",),
            ("Transfer-Encoding: gzip, chunked",),
            ("Transfer-Encoding: chunked", "Transfer-Encoding: chunked"),
            ("Content-Length: 5", "Host: another"),
        ]:
            with self.subTest(headers):
                rest = self.server.connect().send_head(*headers, "", SMUGGLED).rest()
                self.assertRegex(rest, b"^HTTP/1.1 (400|501) ")  # 501 is libmicrohttpd 1.0.10's
                self.assertNotIn(b'"ok"', rest)

    def test_a_continuation_line_cannot_forge_a_header(self):
        body = (chunk(padded_example(100)) + chunk(b"")).decode()
        wire = self.server.connect().send_head("Transfer-: chunked", " Encoding", "", body)
        # 0.9.75 would join the two into a name, and is stopped; 1.0 rightly finds no body.
        self.assertIn(wire.response().json.get("code"), ("bad_request", "invalid_grid"))

    def test_the_refusal_says_what_is_ambiguous(self):
        wire = self.server.connect().send_head("Content-Length: 5", "Content-Length: 5")
        self.assert_problem(wire.response(), 400, "bad_request", "Content-Length", "twice")

    def test_http_1_1_needs_a_host(self):
        for version, status in (("1.1", 400), ("1.0", 200)):
            wire = self.server.connect().send(f"GET /healthz HTTP/{version}\r\n\r\n")
            self.assertEqual(wire.response().status, status)

    def test_chunks_need_http_1_1(self):
        wire = self.server.connect()
        wire.send_head("Transfer-Encoding: chunked", line="POST /solve HTTP/1.0")
        response = wire.response()
        self.assert_problem(response, 400, "bad_request", "HTTP/1.0")
        self.assertEqual(response.headers["Access-Control-Allow-Origin"], "*")

    def test_a_nul_does_not_cut_the_path_short(self):
        # libmicrohttpd 1.0.10 refuses it with a page of its own.
        self.assertEqual(self.server.post("/solve%00x", EXAMPLE).status, 400)

    def test_what_the_library_refuses_does_no_harm(self):
        for request in ["nonsense\r\n\r\n", "GET / HTTP/9.9\r\n\r\n",
                        "POST /solve HTTP/1.1\r\nHost: t\r\nTransfer-Encoding: chunked\r\n\r\n"
                        "1\r\n0\r\nzz\r\n"]:
            self.assertNotIn(b" 200 ", self.server.connect().send(request).rest())
        self.server.await_metric("buffer_bytes", 0)

    def test_pipelined_requests_are_answered_in_order_and_refusals_keep_the_connection(self):
        wire = self.server.connect()
        for _ in range(3):
            wire.send_post(compressed(EXAMPLE), "Content-Encoding: gzip")
            wire.send_post(SMUGGLED, path="/none").send_post("{").send_post(EXAMPLE)
            wire.send_head("Content-Length: 3", line="GET /healthz HTTP/1.1").send("abc")
        self.assertEqual([wire.response().status for _ in range(15)], [200, 404, 400, 200, 200] * 3)

    def test_clients_that_close_their_halves_get_their_answers(self):
        server = self.start("--workers", 1)
        wires = [server.connect() for _ in range(8)]
        server.freeze()
        for wire in wires:
            wire.send_post(compressed(EXAMPLE), "Content-Encoding: gzip")
            wire.socket.shutdown(socket.SHUT_WR)
        server.thaw()
        for wire in wires:
            self.assert_solves_example(wire.response())

    def test_the_limit_itself_is_allowed(self):
        self.assert_solves_example(self.server.post("/solve", padded_example(LIMIT)))

    def test_a_client_that_sends_too_much_gets_to_read_why(self):
        for length in (LIMIT + 1, 20000000):
            response = self.server.post("/solve", padded_example(length))
            self.assert_problem(response, 413, "body_too_large", str(LIMIT), "--max-body")

    def test_a_declared_length_is_refused_before_the_body(self):
        for expect in ((), ("Expect: 100-continue",)):
            wire = self.server.connect().send_head(f"Content-Length: {1 << 40}", *expect)
            self.assertRegex(wire.socket.recv(100, socket.MSG_PEEK), b"^HTTP/1.1 413 ")
            response = wire.response()
            self.assert_problem(response, 413, "body_too_large")
            self.assertEqual(response.headers["Connection"].lower(), "close")

    def test_chunks_are_refused_as_soon_as_they_pass_the_limit(self):
        wire = self.server.connect().send_head("Transfer-Encoding: chunked")
        wire.send(chunk(bytes(LIMIT)) + chunk(b"0"))
        self.assert_problem(wire.response(), 413, "body_too_large")
        self.server.await_metric("buffer_bytes", 0)
        self.assertEqual(wire.send(chunk(b"")).rest(), b"")

    def test_a_body_without_end_is_cut_off(self):
        wire = self.server.connect().send_head("Transfer-Encoding: chunked")
        with self.assertRaises(ConnectionError):
            for _ in range(300):
                wire.send(chunk(bytes(1 << 20)))

    def test_the_limit_holds_after_decompression(self):
        response = self.server.post("/solve", compressed(padded_example(LIMIT + 1)), GZIP)
        self.assert_problem(response, 413, "body_too_large")
