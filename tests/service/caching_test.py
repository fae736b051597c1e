"""Answers that are gzipped, or that the client has already."""

import gzip

from service.bodies import compressed, endless
from service.harness import EXAMPLE, PATIENCE, ServiceTest

ACCEPT = {"Accept-Encoding": "gzip, br"}


def field(side):
    return {"grid": ["0" * side] * side}


class CachingTest(ServiceTest):
    @classmethod
    def setUpClass(cls):
        cls.share()

    def assert_gzipped(self, server, method, path, body=None):
        plain = server.request(method, path, body)
        packed = server.request(method, path, body, ACCEPT)
        self.assertEqual([each.headers["Content-Encoding"] for each in (plain, packed)],
                         [None, "gzip"])
        self.assertEqual([each.headers["Vary"] for each in (plain, packed)],
                         ["Accept-Encoding"] * 2)
        self.assertEqual(gzip.decompress(packed.body), plain.body)
        self.assertLess(len(packed.body), len(plain.body) / 2)

    def test_long_answers_are_gzipped_wherever_they_were_made(self):
        self.assert_gzipped(self.server, "POST", "/field", field(300))
        # These two are made on the I/O thread.
        self.assert_gzipped(self.server, "POST", "/field", field(60))
        self.assert_gzipped(self.server, "GET", "/openapi.yaml")
        self.server.await_metric("buffer_bytes", 0)

    def test_gzip_goes_on_in_the_next_tier_when_the_workers_are_busy(self):
        server = self.start("--workers", 1, "--solve-timeout", 10 * PATIENCE)
        server.connect().send_post(endless())
        server.await_metric("workers_busy", 1)
        self.assert_gzipped(server, "POST", "/field", field(600))

    def test_a_short_answer_is_sent_as_it_is(self):
        response = self.server.post("/solve", EXAMPLE, ACCEPT)
        self.assert_solves_example(response)
        self.assertIsNone(response.headers["Vary"])

    def test_a_large_maze_is_drawn_within_the_limits_and_not_compressed_again(self):
        lane, wall = b"\0" + b"\1" * 1999 + b"\0", b"\0" * 1998
        doors = (b"\0\1" + wall + b"\0", b"\0" + wall + b"\1\0")
        maze = b"P5 2001 2001 1\n" + lane.join(doors[row % 2] for row in range(1001))
        # Under a sanitizer it can outlast the default deadline; the limits on size are the point.
        server = self.start("--solve-timeout", "55s")
        response = server.post("/solve?format=png", maze, ACCEPT)
        self.assertIn(b"Distance 2000001,", response.body[:200])
        self.assertEqual((response.headers["Content-Type"], response.headers["Content-Encoding"]),
                         ("image/png", None))
        self.assertGreater(len(response.body), 8192)

    def test_without_memory_to_gzip_it_an_answer_is_sent_as_it_is(self):
        server = self.start("--buffer-memory", "64KiB")
        response = server.post("/field", compressed(field(115)), ACCEPT)
        self.assertEqual(response.json["cost"][-1][-1], 228)

    def test_a_file_that_the_client_has_is_not_sent_again(self):
        paths = ("/", "/web/main.js", "/openapi.yaml")
        tags = [self.server.get(path).headers["ETag"] for path in paths]
        self.assertEqual(len(set(tags)), len(paths))
        wire = self.server.connect()
        for path, tag in zip(paths, tags):
            for sent in (tag, f'"other", {tag.removeprefix("W/")}', "*"):
                response = wire.send_head(f"If-None-Match: {sent}", "Accept-Encoding: gzip",
                                          line=f"GET {path} HTTP/1.1").response()
                self.assertEqual((response.status, response.headers["ETag"]), (304, tag))
            self.assertEqual(self.server.get(path, {"If-None-Match": '"other"'}).status, 200)
        self.assertEqual(self.server.get("/metrics", {"If-None-Match": "*"}).status, 200)
