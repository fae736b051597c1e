"""Who may call: the origins of pages, and the API key."""

import tempfile

from service.harness import EXAMPLE, ServiceTest

ALLOW_ORIGIN = "Access-Control-Allow-Origin"
PREFLIGHT = {"Origin": "https://a.example", "Access-Control-Request-Method": "POST",
             "Access-Control-Request-Headers": "authorization,content-type"}


class CorsTest(ServiceTest):
    def test_every_answer_can_be_read_from_any_page(self):
        server = self.start("--max-body", 100)
        responses = [server.post("/solve", EXAMPLE), server.post("/solve", "{"),
                     server.post("/solve", " " * 101), server.get("/solve"), server.get("/none"),
                     server.get("/healthz")]
        self.assertEqual([each.status for each in responses], [200, 400, 413, 405, 404, 200])
        for response in responses:
            self.assertEqual(response.headers[ALLOW_ORIGIN], "*")
            self.assertEqual(response.headers["Timing-Allow-Origin"], "*")
            self.assertEqual(response.headers["Access-Control-Expose-Headers"],
                             "Server-Timing, X-Request-Id, Retry-After, ETag")
            self.assertTrue(response.headers["X-Request-Id"])

    def test_preflight_needs_no_key_and_can_be_cached(self):
        server = self.start("--api-key", "secret")
        for path in ("/solve", "/field", "/info", "/mistyped"):
            response = server.request("OPTIONS", path, headers=PREFLIGHT)
            self.assertEqual((response.status, response.headers[ALLOW_ORIGIN]), (204, "*"))
            self.assertIn("POST", response.headers["Access-Control-Allow-Methods"])
            for name in ("Authorization", "Content-Type", "Content-Encoding", "X-Request-Id"):
                self.assertIn(name, response.headers["Access-Control-Allow-Headers"])
            self.assertGreater(int(response.headers["Access-Control-Max-Age"]), 0)
        self.assertEqual(server.request("OPTIONS", "/mistyped").status, 404)

    def test_a_list_admits_only_its_origins(self):
        server = self.start("--cors-origins", "https://a.example, http://localhost:5173")
        for origin, allowed in [("https://a.example", True), ("http://localhost:5173", True),
                                ("https://a.example.org", False), ("null", False), ("", False)]:
            headers = server.post("/solve", EXAMPLE, {"Origin": origin}).headers
            self.assertEqual(headers[ALLOW_ORIGIN], origin if allowed else None)
            self.assertEqual(headers["Vary"], "Origin")


class KeyTest(ServiceTest):
    def test_jobs_need_the_key_and_nothing_else_does(self):
        server = self.start("--log", "access", env={"GRIDSOLVE_API_KEY": "s3cret"})
        for path in ("/solve", "/field"):
            for headers in ({}, {"Authorization": "Bearer s3cre"}, {"Authorization": "s3cret"}):
                response = server.post(path, EXAMPLE, headers)
                self.assert_problem(response, 401, "unauthorized", "Authorization")
                self.assertEqual(response.headers["WWW-Authenticate"], 'Bearer realm="gridsolve"')
        self.assert_solves_example(
            server.post("/solve", EXAMPLE, {"Authorization": "Bearer s3cret"}))
        for path in ("/healthz", "/readyz", "/metrics", "/info"):
            response = server.get(path)
            self.assertEqual(response.status, 200)
            self.assertNotIn("s3cre", response.text)
        self.assertIs(server.started["api_key_required"], True)
        self.assertIs(server.get("/info").json["api_key_required"], True)
        server.stop()
        self.assertNotIn("s3cre", "".join(server.lines))

    def test_the_key_can_come_from_a_file(self):
        with tempfile.NamedTemporaryFile("w") as file:
            print("s3cret", file=file, flush=True)
            server = self.start("--api-key-file", file.name)
        self.assertEqual(server.post("/solve", EXAMPLE).status, 401)
        self.assert_solves_example(
            server.post("/solve", EXAMPLE, {"Authorization": "bearer s3cret"}))

    def test_a_body_without_the_key_takes_no_memory(self):
        server = self.start("--api-key", "s3cret")
        wire = server.connect().send_head("Content-Length: 20000001").send(bytes(20000000))
        self.assertEqual(server.metrics()["buffer_bytes"], 0)
        self.assert_problem(wire.send(" ").response(), 401, "unauthorized")
