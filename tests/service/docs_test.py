"""Holds the README and docs/ to the product: their examples, make targets and links."""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

from service.harness import PATIENCE, PROGRAM, ROOT, ServiceTest, environment, run

MANUAL = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", *MANUAL]


def manual_text():
    return "\n".join(page.read_text() for page in PAGES)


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

    def test_the_table_of_diagonals_is_true(self):
        table = re.search(r"^```text\n +S \..*?^```", manual_text(), re.MULTILINE | re.DOTALL)[0]
        tops, bottoms = (re.findall(r"\S \S", line) for line in table.split("\n")[1:3])
        grids = [f"{top}\n{bottom}\n".replace(" ", "") for top, bottom in zip(tops, bottoms)]
        rows = [line.split() for line in table.split("\n")[4:-1]]
        self.assertEqual((len(grids), len(rows)), (3, 4))
        for rule, *shown in rows:
            answers = [run("solve", "--diagonal", rule, "--format=json", stdin=grid).stdout
                       for grid in grids]
            self.assertEqual(["yes" if json.loads(answer)["steps"] == 1 else "no"
                              for answer in answers], shown, rule)

    def test_the_formula_gives_the_bound_on_memory(self):
        formula = re.search(r"^```\n(workers ×.*?)^```", manual_text(), re.MULTILINE | re.DOTALL)[1]
        server = self.start("--workers", 1, "--worker-memory", "100MiB", "--buffer-memory", "50MiB",
                            "--max-connections", 99, "--maps", ROOT / "maps")
        values = {"workers": 1, "express pairs": 1, "I/O threads": 1, "worker-memory": 100 << 20,
                  "buffer-memory": 50 << 20, "max-connections": 99,
                  "named maps": int(server.metrics()["map_bytes"]),
                  "MiB": "* 1024 * 1024", "KiB": "* 1024", "×": "*"}
        for words, value in values.items():
            formula = formula.replace(words, str(value))
        self.assertEqual(eval(f"({formula})"), server.started["memory_bound"])

    def test_the_commands_that_serve_do(self):
        """Each on a free port of the loopback, whatever it names."""
        commands = re.findall(r"^(?:build/)?gridsolve serve([^#\n]*)", manual_text(), re.MULTILINE)
        self.assertTrue(commands)
        for flags in commands:
            flags = flags.replace("0.0.0.0", "127.0.0.1").replace("8080", "0")
            server = self.start(*flags.split(), prefix=["env", "-C", self.folder])
            self.assertEqual(server.get("/healthz").status, 200)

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
