"""A Tiled map and its tileset, through curl and from the disk."""

import gzip
import json
import tempfile
from pathlib import Path

from service.harness import ServiceTest, curl, run

MAP = """<map orientation="orthogonal" width="3" height="3" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="{}"/>
<layer name="Ground"><data encoding="csv">1,2,1, 1,2,1, 1,1,1</data></layer>
<objectgroup><object name="Spawn" x="20" y="4"/></objectgroup>
</map>"""
TILESET = """<tileset><tile id="1"><properties>
<property name="collides" type="bool" value="true"/>
</properties></tile></tileset>"""


class TiledTest(ServiceTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.maps = Path(folder.name) / "maps"
        self.maps.mkdir()
        self.level, self.tiles = self.maps / "level.tmx", self.maps.parent / "my tiles.tsx"
        self.level.write_text(MAP.format("../my tiles.tsx"))
        self.tiles.write_text(TILESET)

    def curl(self, *arguments, body=None):
        return curl(*arguments, f"{self.start().url}/solve?goal=0,0&format=plain", body=body)

    def test_curl_sends_a_map_with_its_tileset_however_they_are_saved(self):
        self.level.write_bytes(gzip.compress(self.level.read_bytes()))
        self.tiles.write_text(TILESET, encoding="utf-16")
        self.assertEqual(self.curl("-F", f"map=@{self.level}", "-F", f"tiles=@{self.tiles}",
                                   "-F", "start=name:Spawn", "-F", "goal=1,0"), b"7\n")

    def test_a_whole_form_may_be_compressed(self):
        form = (b"--b\r\nContent-Disposition: form-data; name=grid\r\n\r\n" +
                gzip.compress(b"00\n00\n") +
                b"\r\n--b\r\nContent-Disposition: form-data; name=start\r\n\r\n1,1\r\n--b--\r\n")
        self.assertEqual(self.curl("--data-binary", "@-", "-H", "Content-Encoding: gzip",
                                   "-H", "Content-Type: multipart/form-data; boundary=b",
                                   body=gzip.compress(form)), b"3\n")

    def test_only_the_command_line_opens_the_path_that_a_map_names(self):
        for source in ("../my tiles.tsx", self.tiles):
            self.level.write_text(MAP.format(source))
            self.assertEqual(run("solve", str(self.level), "--goal=name:Spawn").stdout, "7\n")
        self.assertIn("did not come", json.loads(self.curl("-F", f"m=@{self.level}"))["detail"])

    def test_a_missing_tileset_is_named_and_the_layers_are_offered(self):
        self.tiles.unlink()
        self.assertRegex(run("solve", str(self.level)).stderr,
                         "my tiles.tsx.*beside the map.*--layer=Ground")

    def test_a_named_map_keeps_its_objects_and_its_tileset_is_no_map(self):
        self.tiles.rename(self.maps / self.tiles.name)
        server = self.start("--maps", str(self.maps))
        self.assertEqual(server.get("/maps").json["maps"],
                         [{"name": "level", "rows": 3, "cols": 3}])
        self.assertEqual(server.get("/maps/level").json["names"], {"Spawn": [[0, 2]]})
        self.assertEqual(server.get("/solve?map=level&goal=name:Spawn").json["distance"], 7)
        self.assert_problem(server.get("/solve?map=level&layer=Ground"), 422, "invalid_field")
