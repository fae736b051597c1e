"""Named maps: the folder, the routes and the command line."""

import gzip
import json
import os
import pathlib
import tempfile

from service.harness import EXAMPLE, ROOT, ServiceTest, run

KEY = {"Authorization": "Bearer k"}


def write_folder(files, add_cleanup):
    """A temporary folder. A dict is written as JSON."""
    folder = tempfile.TemporaryDirectory(prefix="maps ")
    add_cleanup(folder.cleanup)
    for name, content in files.items():
        content = json.dumps(content) if isinstance(content, dict) else content
        path = pathlib.Path(folder.name, name)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder.name


class FolderTest(ServiceTest):
    def folder(self, files):
        return write_folder(files, self.addCleanup)

    def test_each_file_is_a_map_under_its_name_without_the_extension(self):
        folder = self.folder({
            "b.v2.csv": "0,1\n0,0\n", "a": "S.G\n", "[c] é.map.gz": gzip.compress(b"000\n"),
            "request.json": EXAMPLE | {"max_breaks": 0, "goal": [0, 3]},
            "request.options.json": json.dumps({"max_breaks": 1}).encode("utf-16"),
            "..data/linked.txt": "0\n", "below/other.txt": "0\n", ".DS_Store": b"\0", "a~": "?",
            "README.md": "Our maps.", "a.map.scen": "version 1", "a.options.json": "{}",
            "a.tsx": '<tileset name="a"><image source="art/a.png"/></tileset>', "a.png": b"\0",
            "t.json": {"type": "tileset", "image": "t.png"}, "t.png": b"\0"})
        os.symlink("..data/linked.txt", f"{folder}/linked.txt")  # as in a mounted ConfigMap
        server = self.start("--maps", folder)
        self.assertEqual(
            [tuple(each.values()) for each in server.get("/maps").json["maps"]],
            [("[c] é", 1, 3), ("a", 1, 3), ("b.v2", 2, 2), ("linked", 1, 1), ("request", 6, 4)])
        self.assertEqual(server.get("/maps/%5Bc%5D%20%C3%A9").json["cells"], ["..."])
        self.assertEqual(server.get("/solve?map=request").json["distance"], 4)
        for name in "below/other", "../a", "a.png", "b.v2.csv", "":
            self.assert_problem(server.get(f"/solve?map={name}"), 404, "unknown_map", '"b.v2"')

    def test_an_unknown_name_is_told_only_a_few_of_many(self):
        server = self.start("--maps", self.folder(dict.fromkeys("abcdefg", "0\n")))
        self.assert_problem(server.get("/maps/z"), 404, "unknown_map", '"e", and 2 more.')

    def test_map_files_keep_their_names_walls_and_edges(self):
        server = self.start("--maps", self.folder({
            "level.tmx": '<map orientation="orthogonal" width="3" height="2" tilewidth="8" '
                         'tileheight="8"><tileset firstgid="1" source="art/walls.tsx"/><layer '
                         'name="Floor"><data encoding="csv">1,2,1,1,1,1</data></layer><objectgroup>'
                         '<object name="Exit" x="20" y="4"/></objectgroup></map>',
            "art/walls.tsx": '<tileset name="walls"><tile id="1"><properties><property '
                             'name="collides" value="true"/></properties></tile></tileset>',
            "thin.txt": "+--+--+\n|S | G|\n+  +  +\n|     |\n+--+--+\n",
            "scan.pbm": "P1 5 5 00000 01110 01010 01110 00000"}))
        self.assertEqual(server.get("/solve?map=level&goal=name:Exit").json["distance"], 5)
        self.assertEqual(server.get("/solve?map=thin&max_breaks=1").json["distance"], 2)
        outside = server.get("/solve?map=scan&start=2,2&goal=0,0")
        self.assert_problem(outside, 422, "out_of_bounds", "options file")
        self.assertNotIn("suggestions", outside.json)

    def test_a_file_that_cannot_be_read_stops_the_start(self):
        good = {"a.txt": "S.G\n"}
        for files, *phrases in [
                ({"b.txt": "S.G\n.?.\n"}, "b.txt", '"?"'),
                ({"a.csv": "0\n"}, "a.csv and a.txt"),
                ({"A.options.json": "{}"}, "A.options.json has no map"),
                ({"a.options.json": '{"wall":1,}'}, "a.options.json", "line 1"),
                ({"a.options.json": ""}, "a.options.json", "JSON object"),
                ({"a.options.json": EXAMPLE}, "without a grid"),
                ({"a.options.json": {"map": "a"}}, "map cannot"),
                ({"a.options.json": {"diagnal": "always"}}, 'Did you mean "diagonal"'),
                ({"a.options.json": {"max_cost": "far"}}, "max_cost must"),
                ({"a.options.json": {"goal": [9, 9]}}, "off the grid"),
                ({"a.options.json": {"edits": {"wall": [[9, 9]]}}}, "off the grid"),
                ({"a.options.json": {"hex": "odd_r", "diagonal": "always"}}, "with hex"),
                ({"big.txt": ("0" * 3000 + "\n") * 3000}, "big.txt", "--worker-memory")]:
            with self.subTest(phrases):
                done = run("serve", "--port", 0, "--worker-memory", "1MiB", "--maps",
                           self.folder(good | files))
                self.assertEqual(done.returncode, 2)
                for phrase in phrases:
                    self.assertIn(phrase, done.stderr)
        done = run("serve", "--port", 0, "--maps", "no such folder")
        self.assertEqual(done.returncode, 2)
        self.assertIn("no such folder", done.stderr)

    def test_the_maps_count_in_the_memory_bound(self):
        folder = self.folder({"big.txt": ("0" * 2000 + "\n") * 2000})
        bare, server = self.start("--workers", 1), self.start("--workers", 1, "--maps", folder)
        metrics = server.metrics()
        self.assertEqual(metrics["maps"], 1)
        self.assertGreater(metrics["map_bytes"], 2000 * 2000 / 8)
        self.assertEqual(metrics["memory_bound_bytes"] - bare.started["memory_bound"],
                         metrics["map_bytes"])

    def test_a_tag_is_the_same_on_each_replica_until_the_map_or_its_options_change(self):
        def tag(text, options):
            folder = self.folder({"a.txt": text, "a.options.json": options})
            return self.start("--maps", folder).get("/solve?map=a").headers["ETag"]

        first = tag("S.G\n", {})
        self.assertEqual(tag("S.G\n", {}), first)
        self.assertNotEqual(tag("SG.\n", {}), first)
        self.assertNotEqual(tag("S.G\n", {"path": True}), first)

    def test_the_command_line_reads_only_the_map_that_is_named(self):
        folder = self.folder({"a.txt": "S#G\n", "a.options.json": {"max_breaks": 0}, "b.txt": "?"})
        self.assertEqual(run("solve", "--maps", folder, "--map", "a", stdin="?").stdout, "-1\n")
        self.assertEqual(run("solve", "--map", "a", "-", stdin='{"max_breaks":1}',
                             env={"GRIDSOLVE_MAPS": folder}).stdout, "3\n")
        self.assertEqual(run("solve", "--maps", folder, stdin="S.G\n").stdout, "3\n")
        self.assertEqual(run("solve", "--maps", ROOT / "maps", stdin='{"map":"town"}').stdout,
                         "22\n")
        self.assertIn("--maps", run("solve", "--map", "a").stderr)


class RoutesTest(ServiceTest):
    @classmethod
    def setUpClass(cls):
        cls.share("--maps", write_folder({
            "yard.txt": "A.#B\n..#.\n....\n....\n",
            "yard.options.json": {"start": "value:A", "goal": {"value": "B"}, "max_breaks": 2,
                                  "sources": [[3, 0]], "diagonal": "always"},
            "tank.txt": "...\n...\n", "tank.options.json": {"turn_cost": 1, "facing": "up"},
            "hive.txt": "...\n", "hive.options.json": {"hex": "odd_r"},
            "cart.txt": "...\n...\n",
            "cart.options.json": {"size": 2, "turn_cost": 1, "diagonal": "always",
                                  "links": [{"from": [0, 0], "to": [0, 1]}]},
            "wide.txt": ("0" * 200 + "\n") * 200}, cls.addClassCleanup))

    def test_get_gives_what_post_gives_and_then_304(self):
        tags = set()
        for url in ("/solve?map=yard", "/solve?map=yard&path", "/solve?map=yard&format=svg",
                    "/field?map=yard", "/field?map=wide", "/grid?map=yard"):
            response = self.server.get(url)
            self.assertEqual(response.status, 200)
            self.assertEqual(response.body, self.server.post(url, "").body)
            self.assertEqual(self.server.request("HEAD", url).headers["ETag"],
                             response.headers["ETag"])
            tags.add(response.headers["ETag"])
            jobs = self.server.metrics()['jobs_total{where="inline"}']
            again = self.server.get(url, {"If-None-Match": response.headers["ETag"]})
            self.assertEqual((again.status, again.body), (304, b""))
            self.assertEqual(self.server.metrics()['jobs_total{where="inline"}'], jobs)
        self.assertEqual(len(tags), 6)
        for url, status in ("/solve?map=yard", 304), ("/solve?map=yard&goal=9,9", 422):
            self.assertEqual(self.server.get(url, {"If-None-Match": "*"}).status, status)
        packed = self.server.get("/field?map=wide", {"Accept-Encoding": "gzip"})
        self.assertEqual(json.loads(gzip.decompress(packed.body))["cost"][199][199], 398)

    def test_the_list_and_one_map(self):
        self.assertEqual(self.server.get("/maps/yard?coords=xy").json,
                         self.server.post("/grid", {"map": "yard", "coords": "xy"}).json)
        for url in "/maps", "/maps/yard":
            tag = self.server.get(url).headers["ETag"]
            self.assertEqual(self.server.get(url, {"If-None-Match": tag}).status, 304)
            self.assert_problem(self.server.post(url, ""), 405, "method_not_allowed")
        self.assert_problem(self.server.get("/maps/lawn"), 404, "unknown_map", '"wide", "yard".')
        self.assertIn('requests_total{route="/maps/*",status="404"}', self.server.metrics())
        bare = self.start()
        self.assertEqual(bare.get("/maps").json, {"maps": []})
        self.assert_problem(bare.get("/solve?map=yard"), 404, "unknown_map", "--maps")

    def test_a_form_may_name_a_map(self):
        def send(name):
            part = f"--b\r\nContent-Disposition: form-data; name=map\r\n\r\n{name}\r\n--b--"
            return self.server.post("/solve", part, {"Content-Type": "multipart/form-data"})

        self.assertEqual(send("wide").json["distance"], 399)
        self.assert_problem(send("level.tmx"), 404, "unknown_map", "put @")

    def test_a_default_yields_where_it_means_nothing(self):
        self.assertEqual(self.server.get("/solve?map=yard").json["breaks"], 1)
        self.assertEqual(self.server.get("/field?map=yard").json["cost"][3][0], 0)
        self.assertTrue(self.server.get("/solve?map=yard&size=2&goals=2,2").json["reachable"])

    def test_a_rule_of_movement_is_never_skipped(self):
        for url in "/walls?map=tank", "/field?map=tank&goals=0,0&output=next":
            self.assert_problem(self.server.get(url), 422, "invalid_field", "turn_cost comes from")
            self.assertEqual(self.server.get(url + "&turn_cost=0").status, 200)

    def test_advice_on_a_maps_own_rule_can_be_followed(self):
        request = {"map": "cart", "hex": "odd_r"}
        while (response := self.server.post("/solve", request)).status != 200:
            advised = json.loads("{%s}" % response.json["detail"].split("out, give ")[1][:-1])
            self.assertFalse(advised.keys() & request.keys())
            request |= advised
        self.assertLessEqual({"diagonal", "size", "turn_cost"}, request.keys())
        self.assert_problem(self.server.get("/field?map=cart&turn_cost=0&goals=0,0&output=next"),
                            422, "invalid_field", 'give "links":[]')
        self.assert_problem(self.server.get("/solve?map=hive&diagonal=always"), 422,
                            "invalid_field", "only there can it be left out")

    def test_refusals(self):
        for fields, pointer, phrase in [
                ({"wall": 0}, "/wall", "options file"),
                ({"costs": "values"}, "/costs", "options file"),
                ({"one_way": {}}, "/one_way", "options file"),
                ({"input": "chars"}, "/input", "options file"),
                ({"goal": "value:B"}, "/goal", "by value"),
                ({"queries": [{"start": "value:A"}]}, "/queries/0/start", "by value"),
                ({"links": [{"from": "value:A", "to": [0, 1]}]}, "/links/0/from", "by value"),
                ({"hex": "odd_r"}, "/diagonal", "diagonal comes from the map's options"),
                ({"size": 2, "max_breaks": 1}, "/max_breaks", "size"),
                ({"map": [[0, 1]]}, "/map", '"grid"'),
                (EXAMPLE, "/map", "Keep one")]:
            response = self.server.post("/solve", {"map": "yard"} | fields)
            self.assert_problem(response, 422, "invalid_field", phrase)
            self.assertEqual(response.json["pointer"], pointer)
        self.assert_problem(self.server.post("/solve?map=yard", "0\n"), 422, "invalid_field")
        self.assertNotIn('"wall"', self.server.get("/solve?map=yard&start=0,2").json["detail"])
        self.assert_problem(self.server.request("GET", "/solve?map=yard", {"path": True}), 400,
                            "bad_request", "no body")
        self.assertEqual(self.server.request("PUT", "/solve?map=yard").headers["Allow"],
                         "GET, HEAD, POST, OPTIONS")


class AccessTest(ServiceTest):
    def test_the_key_covers_every_way_to_a_map(self):
        server = self.start("--maps", ROOT / "maps", "--api-key", "k")
        for url in "/maps", "/maps/town", "/solve?map=town", "/field?map=town", "/grid?map=town":
            tag = server.get(url, KEY).headers["ETag"]
            self.assert_problem(server.get(url, {"If-None-Match": tag}), 401, "unauthorized")
            self.assertEqual(server.request("HEAD", url).status, 401)
            self.assertEqual(server.request("OPTIONS", url).status, 204)
        self.assert_problem(server.get("/maps/none"), 401, "unauthorized")
        self.assertNotIn("town", server.get("/metrics").text + server.get("/info").text)

    def test_a_page_cannot_become_local_by_pointing_its_name_at_loopback(self):
        maps, foreign = ("--maps", ROOT / "maps"), {"Host": "localhost.example.com:8080"}
        server = self.start(*maps)
        for url in "/maps", "/maps/town", "/solve?map=town":
            self.assert_problem(server.get(url, foreign), 400, "bad_request", "--cors-origins")
            for host in "localhost", "LOCALHOST:9", "127.0.0.1:9", "[::1]:9":
                self.assertEqual(server.get(url, {"Host": host}).status, 200)
        self.assertEqual(server.get("/healthz", foreign).status, 200)
        for settings in (*maps, "--api-key", "k"), (*maps, "--cors-origins", "https://a.test"), ():
            self.assertEqual(self.start(*settings).get("/maps", foreign | KEY).status, 200)

    def test_only_local_pages_may_read_maps_unless_the_operator_says_so(self):
        def allowed(server, origin):
            return server.get("/maps", {"Origin": origin}).headers["Access-Control-Allow-Origin"]

        server = self.start("--maps", ROOT / "maps", env={"GRIDSOLVE_CORS_ORIGINS": ""})
        for origin in "http://localhost", "https://127.0.0.1:5173", "http://[::1]:80":
            self.assertEqual(allowed(server, origin), origin)
        for origin in ("https://example.com", "http://localhost.example.com", "null", "local",
                       "http://localhost:80.example.com", "http://127.0.0.10"):
            self.assertIsNone(allowed(server, origin))
        server = self.start("--maps", ROOT / "maps", env={"GRIDSOLVE_CORS_ORIGINS": "*"})
        self.assertEqual(allowed(server, "https://example.com"), "*")
