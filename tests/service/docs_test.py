"""Runs every example in docs/api.md, and compares what it prints with what the page shows."""

import os
import re
import subprocess

from service.harness import PATIENCE, PROGRAM, ROOT, ServiceTest, environment

PAGE = (ROOT / "docs" / "api.md").read_text()


def examples():
    """Each `$ command`, which a backslash or a pipe continues, with the lines that follow it."""
    for block in re.findall(r"^```console\n(.*?)^```", PAGE, re.MULTILINE | re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield re.split(r"(?<![\\|])\n", example, maxsplit=1)


def unwrapped(shown):
    """The page folds long JSON, and indents the rest of it by one space."""
    return shown.replace("\n ", "") if shown.startswith("{") else shown


class ApiDocsTest(ServiceTest):
    def test_every_example_prints_what_is_shown(self):
        server = self.start()
        path = os.path.dirname(PROGRAM) + os.pathsep + os.environ["PATH"]
        found = list(examples())
        self.assertEqual(len(found), PAGE.count("\n$ "))
        self.maxDiff = None
        for command, shown in found:
            with self.subTest(command=command):
                done = subprocess.run(
                    ["sh", "-c", command.replace("localhost:8080", f"127.0.0.1:{server.port}")],
                    env=environment({"PATH": path, "no_proxy": "*"}), text=True, timeout=PATIENCE,
                    stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
                self.assertEqual(done.stdout.rstrip("\n"), unwrapped(shown).rstrip("\n"))
