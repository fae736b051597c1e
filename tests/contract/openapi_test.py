"""The real service against the openapi.yaml that it serves."""

import re
import unittest

import jsonschema
import yaml

from service.harness import EXAMPLE, ROOT, Server, ServiceTest, wait_until

CONTRACT = yaml.safe_load((ROOT / "openapi.yaml").read_text())
SCHEMAS = CONTRACT["components"]["schemas"]
JOBS = [path for path, operations in CONTRACT["paths"].items() if "post" in operations]
LARGE = ("0" * 1000 + "\n") * 1000

REQUESTS = [
    ("/solve", EXAMPLE | {"path": "true", "max_breaks": "2", "start": None, "tradeoff": True}),
    ("/solve", EXAMPLE | {"coords": "xy", "start": {"x": 0, "y": 3}, "goal": {"row": 0, "col": 3}}),
    ("/solve", EXAMPLE | {"goals": [[0, 3], [5, 3]], "minimize": "breaks", "solid": [7, "x"]}),
    ("/solve", EXAMPLE | {"max_breaks": 0, "closest": True, "path_format": "corners"}),
    ("/solve", EXAMPLE | {"strengths": {"1": 2}, "closest": True, "diagonal_cost": 1.5}),
    ("/solve", EXAMPLE | {"diagonal": "always", "tradeoff": True, "costs": {"1": 2.5}}),
    ("/solve", EXAMPLE | {"queries": [{"path": True}, {"start": [0, 1]}, {"goal": [9, 9]}]}),
    ("/solve", {"grid": {"rows": 2, "cols": 2, "cells": [0, 1, 0, 0]}, "open": 0}),
    ("/solve", {"grid": {"rows": 2, "cols": 2, "bits": "QA=="}}),
    ("/solve", {"grid": "a,b\n0,1\n0,0", "input": "values", "header": True}),
    ("/solve", {"map": "town", "path": True}),
    ("/solve", EXAMPLE | {"max_breaks": " 2.0", "path": "TRUE", "costs": {"1": "+.5e1", "2": None},
                          "start": ["0", "0"], "goals": {"row": "5", "col": 3}, "facing": None}),
    ("/solve", {"grid": "P1 2 1 0 0", "threshold": "99", "start": [0, 0], "goal": [0, 1]}),
    ("/grid", {"grid": ["0>2"], "one_way": {">": "left", "<": None}, "strengths": {"2": "3"},
               "costs": {">": 2}, "turn_cost": 1, "facing": "up", "diagonal": "always",
               "diagonal_cost": 1.5, "links": [{"from": [0, 0], "to": [0, 2], "both_ways": True}]}),
    ("/grid", {"grid": "+--+--+\n|S | G|\n+  +  +\n|     |\n+--+--+\n"}),
    ("/solve", [[False, True], [False, False]]),
    ("/solve", {"grid": ["###", "#A#", "###"], "start": {"value": "A"}, "goal": "border"}),
    ("/solve", EXAMPLE | {"turn_cost": 2, "facing": "up", "path_format": "moves", "closest": True,
                          "one_way": {">": "right", "v": ["down"]}, "max_breaks": 0}),
    ("/solve", {"grid": ["000", "000"], "size": 2, "radius": 0, "path_format": "waypoints"}),
    ("/field", EXAMPLE | {"hex": "odd_q", "links": [{"from": [0, 0], "to": "border", "cost": 2}]}),
    ("/field", EXAMPLE | {"goals": [[0, 1]], "output": ["cost", "next"], "crop": True}),
    ("/matrix", EXAMPLE | {"sources": "border", "turn_cost": 0.5, "edits": {"open": [[0, 1]]}}),
    ("/walls", EXAMPLE | {"limit": 1, "diagonal": "always", "edits": {"wall": [], "solid": None}}),
    ("/grid", {"grid": "a,b\nS,S\n", "goals": ["border", "value:S"], "header": True}),
    ("/grid", {"grid": (ROOT / "docs/level.tmx").read_text(), "layer": ["Ground"]}),
    ("/field", EXAMPLE | {"sources": [[0, 0], {"x": 3, "y": 5}], "max_cost": 4}),
    ("/field", {"grid": [[1, 0.5], [0, 2]], "costs": "values", "diagonal": "one_side_open"}),
]

BAD_REQUESTS = [
    {"map": [[0]]},
    EXAMPLE | {"maxBreaks": 1},
    EXAMPLE | {"max_breaks": -1},
    EXAMPLE | {"max_breaks": "lots"},
    EXAMPLE | {"path": "yes"},
    EXAMPLE | {"start": "0,0"},
    EXAMPLE | {"one_way": {">": [None]}},
    EXAMPLE | {"goals": []},
    EXAMPLE | {"start": [0]},
    EXAMPLE | {"sources": [[0, 0]]},
    EXAMPLE | {"costs": {"0": 0}},
    EXAMPLE | {"queries": [{"wall": 0}]},
]


def follow(node):
    """The object that a bare $ref stands for."""
    if "$ref" not in node:
        return node
    target = CONTRACT
    for key in node["$ref"].split("/")[1:]:
        target = target[key]
    return target


def validator(schema):
    return jsonschema.Draft202012Validator({**schema, "components": CONTRACT["components"]})


def request_content(path):
    return CONTRACT["paths"][path]["post"]["requestBody"]["content"]["application/json"]


def query_parameters(path, method):
    item = CONTRACT["paths"][path]
    parameters = map(follow, item["parameters"] + item[method]["parameters"])
    return {each["name"] for each in parameters if each["in"] == "query"}


def properties(schema):
    schema = follow(schema)
    return set(schema.get("properties", {})).union(*map(properties, schema.get("allOf", [])))


class ContractTest(ServiceTest):
    @classmethod
    def setUpClass(cls):
        cls.share("--maps", ROOT / "maps")

    def conforms(self, response, path, status=200, method=None):
        self.assertEqual(response.status, status, response.body[:500])
        operation = CONTRACT["paths"][path][method or ("post" if path in JOBS else "get")]
        described = follow(operation["responses"][str(status)])
        for header in described.get("headers", {}):
            self.assertIn(header, response.headers)
        media = response.headers.get_content_type()
        content = described["content"].get("*/*") or described["content"][media]
        body = response.json if media.endswith("json") else response.body.decode("latin-1")
        validator(content["schema"]).validate(body)

    def test_it_serves_this_file_and_version(self):
        self.assertEqual(yaml.safe_load(self.server.get("/openapi.yaml").text), CONTRACT)
        info = self.server.get("/info").json
        self.assertEqual(info["version"], CONTRACT["info"]["version"])
        self.assertEqual(set(info["limits"]), properties(SCHEMAS["Info"]["properties"]["limits"]))

    def test_requests_and_their_answers(self):
        examples = [(path, example["value"]) for path in JOBS
                    for example in request_content(path)["examples"].values()]
        for path, body in REQUESTS + examples:
            with self.subTest(path=path, body=body):
                validator(request_content(path)["schema"]).validate(body)
                self.conforms(self.server.post(path, body), path)

    def test_both_refuse_the_same_requests(self):
        for body in BAD_REQUESTS:
            with self.subTest(body=body):
                self.assertFalse(validator(request_content("/solve")["schema"]).is_valid(body))
                self.conforms(self.server.post("/solve", body), "/solve", 422)

    def test_the_answer_schemas_are_closed(self):
        answer = self.server.post("/solve", EXAMPLE).json
        check = validator(SCHEMAS["SolveResponse"])
        self.assertTrue(check.is_valid(answer))
        self.assertFalse(check.is_valid(answer | {"extra": 1}))
        self.assertFalse(check.is_valid(answer | {"distance": "15"}))
        self.assertFalse(check.is_valid(answer | {"results": []}))
        batch = {"rows": 1, "cols": 1, "results": []}
        self.assertTrue(check.is_valid(batch))
        self.assertFalse(check.is_valid(batch | {"reachable": False}))
        self.assertFalse(check.is_valid(batch | {"results": [{"distance": 1}]}))

    def test_every_format(self):
        for name in CONTRACT["components"]["parameters"]["format"]["schema"]["enum"]:
            self.conforms(self.server.post(f"/solve?format={name}", EXAMPLE), "/solve")

    def test_every_other_route(self):
        script = re.search(r"web/\w+\.js", self.server.get("/").text)[0]
        for path in CONTRACT["paths"].keys() - set(JOBS):
            with self.subTest(path=path):
                real = path.replace("web/{name}", script).replace("{name}", "town")
                self.conforms(self.server.get(real), path)
                self.conforms(self.server.post(real, ""), path, 405)

    def test_get_takes_exactly_the_parameters_that_a_named_map_allows(self):
        for path in JOBS:
            self.conforms(self.server.get(f"{path}?map=town"), path, method="get")
            self.conforms(self.server.get(f"{path}?map=none"), path, 404, "get")
            self.conforms(self.server.get(path), path, 405, "get")
            allowed = {name for name in query_parameters(path, "post") if b"used with map"
                       not in self.server.get(f"{path}?map=town&{name}=1").body}
            self.assertEqual(query_parameters(path, "get"), allowed)

    def fields_known(self, path, body):
        """The service lists them when it meets one that it does not know."""
        detail = self.server.post(path, body).json["detail"]
        return set(re.search(r"The fields are: (.*)\.$", detail)[1].split(", "))

    def test_it_lists_exactly_the_fields_that_the_service_has(self):
        for path in JOBS:
            schema = f"{path[1:].title()}Request"
            self.assertEqual(self.fields_known(path, {"?": 0}), properties(SCHEMAS[schema]))
            self.assertEqual(self.fields_known(path + "?q=0", EXAMPLE),
                             query_parameters(path, "post"))
        self.assertEqual(self.fields_known("/solve", {"queries": [{"?": 0}]}),
                         properties(SCHEMAS["QueryFields"]))

    def draining(self):
        server = Server("--drain-delay", 600)
        self.addCleanup(server.kill)
        server.terminate()
        wait_until(lambda: server.get("/readyz").status != 200, "it drains")
        return server

    def errors(self):
        usual = self.server
        tight = self.start("--max-cells", 9, "--max-body", 200, "--max-answer", 9,
                           "--max-queries", 1)
        stalled = self.start("--request-timeout", "100ms").connect()
        yield "/solve", usual.post("/solve", '{"grid":')
        yield "/solve", usual.connect().send_post("0", "Content-Length: 2").response()
        yield "/solve", self.start("--api-key", "example").post("/solve", EXAMPLE)
        yield "/web/{name}", usual.get("/web/nothing")
        yield "/solve", usual.get("/solve")
        yield "/solve", usual.post("/solve", {"map": "none"})
        yield "/solve", stalled.send_head("Content-Length: 9").send("0").response()
        yield "/solve", tight.post("/solve", "0" * 300)
        yield "/field", tight.post("/field", EXAMPLE)
        yield "/solve", tight.post("/solve", {"grid": ["0"], "queries": [{}, {}]})
        yield "/solve", tight.post("/solve", ["0"])
        yield "/solve", usual.post("/solve", EXAMPLE, {"Content-Encoding": "br"})
        yield "/field", usual.post("/field", EXAMPLE | {"goal": [0, 0]})
        yield "/solve", usual.post("/solve?max_breaks=x", EXAMPLE)
        yield "/solve", usual.post("/solve", ["00", "0"])
        yield "/solve", usual.post("/solve", ["0?"])
        yield "/solve", usual.post("/solve?goal=9,9", EXAMPLE)
        yield "/solve", usual.post("/solve", ["10"])
        yield "/field", self.start("--worker-memory", "1MiB").post("/field", LARGE)
        yield "/readyz", self.draining().get("/readyz")
        yield "/field", self.start("--solve-timeout", "1ms").post("/field?diagonal=always", LARGE)

    def test_every_kind_of_error(self):
        seen = set()
        for path, response in self.errors():
            with self.subTest(answer=response.body[:300]):
                self.conforms(response, path, response.json["status"])
                seen.add(response.json["code"])
        described = {
            code for response in CONTRACT["components"]["responses"].values()
            for content in response.get("content", {}).values()
            for code in content["schema"]["properties"]["code"]["enum"]}
        self.assertEqual(seen, described)
        self.assertEqual(seen, set(SCHEMAS["Problem"]["properties"]["code"]["enum"]))


if __name__ == "__main__":
    unittest.main()
