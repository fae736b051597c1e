"""Each route, its methods, and the headers on its answers."""

import re

from service.bodies import GZIP, chunk, compressed, padded_example, snake
from service.harness import EXAMPLE, ROOT, ServiceTest, run


class RoutesTest(ServiceTest):
    @classmethod
    def setUpClass(cls):
        cls.share("--workers", 2, "--max-cells", 5000000, "--solve-timeout", "59500ms")

    def test_solve_answers_with_its_timings(self):
        response = self.server.post("/solve", EXAMPLE)
        self.assert_solves_example(response)
        self.assertEqual(response.headers["Content-Type"], "application/json")
        self.assertRegex(response.headers["Server-Timing"],
                         r"^decode;dur=\d+\.\d{3}, solve;dur=\d+\.\d{3}, encode;dur=\d+\.\d{3}$")

    def test_field_is_a_job_of_its_own(self):
        self.assertEqual(self.server.post("/field", "00\n00").json["cost"], [[0, 1], [1, 2]])

    def test_a_body_may_come_in_any_framing(self):
        for length in (100, 70000, 3000000):
            with self.subTest(length):
                body = padded_example(length)
                self.assert_solves_example(self.server.post("/solve", body))
                self.assert_solves_example(self.server.post("/solve", compressed(body), GZIP))
                wire = self.server.connect().send_head("Transfer-Encoding: Chunked")
                wire.send(chunk(body[:7]) + chunk(body[7:]) + chunk(b""))
                self.assert_solves_example(wire.response())

    def test_a_client_that_asks_is_told_to_continue(self):
        wire = self.server.connect().send_head("Content-Length: 100", "Expect: 100-continue")
        self.assertRegex(wire.socket.recv(100), b"^HTTP/1.1 100 ")
        self.assert_solves_example(wire.send(padded_example(100)).response())

    def test_inline_and_pooled_answers_are_the_same(self):
        def solve(body, headers=None):
            before = self.server.metrics()['jobs_total{where="pool"}']
            answer = self.server.post("/solve?path=true", body, headers).body
            return answer, self.server.metrics()['jobs_total{where="pool"}'] - before

        answer, pooled = solve(EXAMPLE)
        self.assertEqual(pooled, 0)
        self.assertEqual(solve(padded_example(5000000)), (answer, 1))
        self.assertEqual(solve(compressed(EXAMPLE), GZIP), (answer, 1))

    def test_a_short_body_that_asks_for_much_work_goes_to_the_pool(self):
        before = self.server.metrics()['jobs_total{where="pool"}']
        body = {"grid": snake(101), "max_breaks": 0, "tradeoff": True, "queries": [{}] * 200}
        results = self.server.post("/solve", body).json["results"]
        self.assertEqual([result["distance"] for result in results], [51 * 101 + 50] * 200)
        self.assertEqual(self.server.metrics()['jobs_total{where="pool"}'], before + 1)

    def test_the_query_string_is_decoded(self):
        def solve(query, body="0001\n1111\n0000"):
            return self.server.post("/solve?" + query, body)

        self.assertEqual(solve("max_breaks=0&format=plain").text, "-1\n")
        self.assertEqual(solve("&goal=0%2C1&&path&").json["path"], [[0, 0], [0, 1]])
        self.assertEqual(solve("wall=%23&wall=x&format=plain", ".x#.").text, "-1\n")
        self.assert_problem(solve("path%00x=true"), 422, "unknown_field")
        self.assert_problem(solve("max_breaks=1%002"), 422, "invalid_field")

    def test_an_empty_body_is_a_problem(self):
        self.assertIn(self.server.post("/solve", b"").status, (400, 422))

    def test_health_and_readiness(self):
        self.assertEqual(self.server.get("/healthz").json, {"status": "ok"})
        self.assertEqual(self.server.get("/readyz?from=balancer").json, {"status": "ready"})

    def test_info_gives_the_limits_in_force(self):
        info = self.server.get("/info").json
        self.assertEqual(f"gridsolve {info['version']}\n", run("--version").stdout)
        self.assertIn(info["cpu"], ("avx2", "portable"))
        self.assertIs(info["api_key_required"], False)
        expected = {"max_cells": 5000000, "max_body": 64 << 20, "solve_timeout": 59.5,
                    "workers": 2, "memory_bound": self.server.started["memory_bound"]}
        self.assertEqual({name: info["limits"][name] for name in expected}, expected)

    def test_embedded_files_are_served_as_they_are(self):
        types = {".html": "text/html", ".js": "text/javascript", ".css": "text/css",
                 ".svg": "image/svg+xml", ".yaml": "application/yaml"}
        web = ROOT / "api" / "web"
        files = {f"/web/{file.name}": file for file in web.iterdir() if file.suffix in types}
        files.update({"/": web / "index.html", "/openapi.yaml": ROOT / "openapi.yaml"})
        for path, file in files.items():
            with self.subTest(path):
                response = self.server.get(path)
                self.assertEqual(response.body, file.read_bytes())
                self.assertEqual(response.headers.get_content_type(), types[file.suffix])
                self.assertEqual(response.headers["X-Content-Type-Options"], "nosniff")

    def test_the_playground_may_load_nothing_inline_or_from_elsewhere(self):
        policy = self.server.get("/").headers["Content-Security-Policy"]
        self.assertIn("default-src 'none'", policy)
        self.assertNotRegex(policy, r"unsafe|\*|http")

    def test_head_works_where_get_does(self):
        wire = self.server.connect()
        for path in ("/", "/healthz", "/readyz", "/info", "/metrics", "/openapi.yaml"):
            response = wire.send_head(line=f"HEAD {path} HTTP/1.1").response("HEAD")
            self.assertEqual(response.status, 200, path)
            self.assertGreater(int(response.headers["Content-Length"]), 0)
        self.assert_solves_example(wire.send_post(EXAMPLE).response())

    def test_an_unknown_path_is_named(self):
        for path in ("/solv", "/solve/", "/web/", "/web/*", "/web/../openapi.yaml", "other"):
            self.assert_problem(self.server.post(path, EXAMPLE), 404, "not_found", path, "/solve")
        self.assert_problem(self.server.get("/%22%0a%ff"), 404, "not_found", r'/"\u000a\xff')

    def test_a_wrong_method_is_told_the_right_one(self):
        for method, path, allowed in [("GET", "/solve", "POST, OPTIONS"),
                                      ("PUT", "/field", "POST, OPTIONS"),
                                      ("POST", "/healthz", "GET, HEAD, OPTIONS")]:
            response = self.server.request(method, path)
            self.assert_problem(response, 405, "method_not_allowed", method, path)
            self.assertEqual(response.headers["Allow"], allowed)

    def test_a_proxy_may_send_a_whole_url(self):
        self.assert_solves_example(self.server.post("http://test/solve?max_breaks=1", EXAMPLE))

    def test_unsupported_media(self):
        for headers, phrase in [({"Content-Encoding": "br"}, '"br"'),
                                ({"Content-Encoding": "gzip, gzip"}, "once")]:
            response = self.server.post("/solve", EXAMPLE, headers)
            self.assert_problem(response, 415, "unsupported_media", phrase)
            self.assertEqual(response.headers["Accept-Encoding"], "gzip")

    def test_a_request_id_is_echoed_or_made_up(self):
        def id_for(given):
            return self.server.get("/none", {"X-Request-Id": given}).headers["X-Request-Id"]

        for usable in ("abc-123", 'a "b" %s', "x" * 128):
            self.assertEqual(id_for(usable), usable)
        made_up = [id_for(unusable) for unusable in ("", "x" * 129, "a\tb", "\x1b[2J", "é")]
        self.assertEqual(len(set(made_up)), len(made_up))
        self.assertTrue(all(re.fullmatch("[0-9a-f]{16}", each) for each in made_up), made_up)
