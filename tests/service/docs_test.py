"""Holds the README and docs/ to the product: their examples, make targets and links."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

from service.harness import PATIENCE, PROGRAM, ROOT, ServiceTest, environment

MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", *MANUAL]


def examples(text):
    """Each `$ command`, which a backslash or a pipe continues, with the lines that follow it."""
    for block in re.findall(r"^```console\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield re.split(r"(?<![\\|])\n", example, maxsplit=1)


def unwrapped(shown):
    """The pages fold long JSON, and indent the rest of it by one space."""
    return shown.replace("\n ", "") if shown.startswith("{") else shown


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def make(*arguments):
    return subprocess.run(["make", "-s", "-C", ROOT, *arguments], check=True, text=True,
                          capture_output=True).stdout


class DocsTest(ServiceTest):
    maxDiff = None

    def setUp(self):
        """Examples read docs/ and maps/, and may write a file beside them."""
        super().setUp()
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        for name in ("docs", "maps"):
            (self.folder / name).symlink_to(ROOT / name)

    def run_examples(self, page, server):
        text = page.read_text()
        folder = os.path.dirname(PROGRAM)
        found = list(examples(text))
        self.assertEqual(len(found), text.count("\n$ "))
        for command, shown in found:
            with self.subTest(command=command):
                command = command.replace("localhost:8080", f"127.0.0.1:{server.port}")
                done = subprocess.run(
                    ["sh", "-c", command.replace("build/gridsolve", "gridsolve")],
                    env=environment({"PATH": f"{folder}:{os.environ['PATH']}", "no_proxy": "*"}),
                    cwd=self.folder, text=True, timeout=PATIENCE,
                    stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
                self.assertEqual(done.stdout.rstrip("\n"), unwrapped(shown).rstrip("\n"))

    def assert_the_maze_was_drawn(self):
        """The header has the size and the colour type; the rest depends on zlib's version."""
        drawn, shown = self.folder / "solved.png", ROOT / "docs/maze-solved.png"
        self.assertEqual(drawn.read_bytes()[:33], shown.read_bytes()[:33])

    def test_the_examples_print_what_is_shown(self):
        server = self.start("--maps", ROOT / "maps")
        for page in MANUAL:
            self.run_examples(page, server)
        self.assert_the_maze_was_drawn()

    def test_the_forms_of_json_are_the_same_grid(self):
        section = (ROOT / "docs/input.md").read_text().split("\n## JSON\n")[1].split("\n## ")[0]
        forms = re.findall(r"^\| [\w ]+ \| `(.*?)`", section, re.MULTILINE)
        grids = [subprocess.check_output([PROGRAM, "grid"], input=f'{{"grid":{form}}}', text=True,
                                         env=environment()) for form in forms]
        self.assertEqual([json.loads(grid)["cells"] for grid in grids], [[".#.", "##."]] * 5)

    def test_the_readme_examples_print_what_is_shown_after_make_run(self):
        build = os.path.relpath(os.path.dirname(PROGRAM), ROOT)
        with subprocess.Popen(["make", "-s", "run", f"BUILD={build}", "ARGS=--port 0"], cwd=ROOT,
                              env=environment(), text=True, stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE) as service:
            try:
                ports = (re.search(r'"port":(\d+)', line) for line in service.stderr)
                service.port = next(found[1] for found in ports if found)
                self.run_examples(ROOT / "README.md", service)
                self.assert_the_maze_was_drawn()
            finally:
                service.terminate()  # make passes the signal on
                service.communicate(timeout=PATIENCE)

    def test_every_make_target_that_is_named_is_in_the_help(self):
        named = {target for page in PAGES
                 for target in re.findall(r"(?:`|^|sudo )make ([a-z-]+)", page.read_text(), re.M)}
        self.assertIn("run", named)
        self.assertLessEqual(named, set(re.findall(r"^  (\S+)", make("help"), re.MULTILINE)))

    def test_every_link_leads_to_a_file_and_a_heading(self):
        links = [(page.parent / file if file else page, anchor)
                 for page in [*PAGES, ROOT / "CHANGELOG.md"]
                 for file, anchor in re.findall(r'(?:\]\(|src=")([^#):"]*)(?:#([^)]*))?[)"]',
                                                page.read_text())]
        self.assertGreater(len(links), len(PAGES))
        self.assertEqual([(file, anchor) for file, anchor in links
                          if not file.exists() or anchor and anchor not in anchors(file)], [])
