"""Holds docs/typescript.md to the example client, which `make test-types` has compiled."""

import os
import re
import subprocess
import unittest

from service.harness import PATIENCE, ROOT, ServiceTest, environment

PAGE = (ROOT / "docs/typescript.md").read_text()


def blocks(language):
    return re.findall(rf"^```{language}\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL)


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


if __name__ == "__main__":
    unittest.main()
