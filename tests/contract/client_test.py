"""Holds docs/typescript.md to the example client, which `make test-types` has compiled, and runs
the manual's other JavaScript."""

import os
import re
import subprocess
import unittest

from service.harness import PATIENCE, ROOT, ServiceTest, environment

PAGE = (ROOT / "docs/typescript.md").read_text()


def blocks(language, page=PAGE):
    return re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)


class ClientTest(ServiceTest):
    maxDiff = None

    def test_the_page_shows_the_client_as_it_is(self):
        self.assertEqual(blocks("ts"), [(ROOT / "examples/typescript/client.ts").read_text()])

    def test_the_client_prints_what_is_shown(self):
        server = self.start("--maps", ROOT / "maps")
        printed = subprocess.check_output(["node", os.environ["CLIENT"]], text=True,
                                          env=environment({"GRIDSOLVE_URL": server.url}),
                                          timeout=PATIENCE)
        self.assertEqual(blocks("text"), [printed])

    def test_the_recipe_for_a_packed_grid_gives_the_example_above_it(self):
        page = (ROOT / "docs/input.md").read_text()
        [recipe] = blocks("js", page)
        script = f"const grid = [[0,1,0],[1,1,0]]; {recipe} console.log(JSON.stringify(packed));"
        printed = subprocess.check_output(["node", "-e", script], text=True, timeout=PATIENCE)
        self.assertIn(f"| Packed | `{printed.strip()}` |", page)


if __name__ == "__main__":
    unittest.main()
