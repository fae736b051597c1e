"""Holds the README and docs/ to the product: their examples, make targets and links."""

import os
import re
import subprocess

from service.harness import PATIENCE, PROGRAM, ROOT, ServiceTest, environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(text):
    """Each `$ command`, which a backslash or a pipe continues, with the lines that follow it."""
    for block in re.findall(r"^```console\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
            yield re.split(r"(?<![\\|])\n", example, maxsplit=1)


def unwrapped(shown):
    """The pages fold long JSON, and indent the rest of it by one space."""
    return shown.replace("\n ", "") if shown.startswith("{") else shown


def make(*arguments):
    return subprocess.run(["make", "-s", "-C", ROOT, *arguments], check=True, text=True,
                          capture_output=True).stdout


class DocsTest(ServiceTest):
    maxDiff = None

    def run_examples(self, page, server):
        text = (ROOT / page).read_text()
        folder = os.path.dirname(PROGRAM)
        found = list(examples(text))
        self.assertEqual(len(found), text.count("\n$ "))
        self.assertTrue(found)
        for command, shown in found:
            with self.subTest(command=command):
                command = command.replace("localhost:8080", f"127.0.0.1:{server.port}")
                done = subprocess.run(
                    ["sh", "-c", command.replace("build/gridsolve", "gridsolve")],
                    env=environment({"PATH": f"{folder}:{os.environ['PATH']}", "no_proxy": "*"}),
                    cwd=ROOT, text=True, timeout=PATIENCE,
                    stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
                self.assertEqual(done.stdout.rstrip("\n"), unwrapped(shown).rstrip("\n"))

    def test_the_api_examples_print_what_is_shown(self):
        self.run_examples("docs/api.md", self.start())

    def test_the_input_examples_print_what_is_shown(self):
        self.run_examples("docs/input.md", self.start())

    def test_the_movement_examples_print_what_is_shown(self):
        self.run_examples("docs/movement.md", self.start())

    def test_the_maps_examples_print_what_is_shown(self):
        self.run_examples("docs/maps.md", self.start("--maps", ROOT / "maps"))

    def test_the_readme_examples_print_what_is_shown_after_make_run(self):
        build = os.path.relpath(os.path.dirname(PROGRAM), ROOT)
        with subprocess.Popen(["make", "-s", "run", f"BUILD={build}", "ARGS=--port 0"], cwd=ROOT,
                              env=environment(), text=True, stdout=subprocess.DEVNULL,
                              stderr=subprocess.PIPE) as service:
            try:
                ports = (re.search(r'"port":(\d+)', line) for line in service.stderr)
                service.port = next(found[1] for found in ports if found)
                self.run_examples("README.md", service)
            finally:
                service.terminate()  # make passes the signal on
                service.communicate(timeout=PATIENCE)

    def test_every_make_target_that_is_named_is_in_the_help(self):
        named = {target for page in PAGES
                 for target in re.findall(r"(?:`|^|sudo )make ([a-z-]+)", page.read_text(), re.M)}
        self.assertIn("run", named)
        self.assertLessEqual(named, set(re.findall(r"^  (\S+)", make("help"), re.MULTILINE)))

    def test_every_link_leads_to_a_file(self):
        links = [page.parent / link for page in PAGES
                 for link in re.findall(r"\]\(([^#):]+)[#)]", page.read_text())]
        self.assertGreater(len(links), len(PAGES))
        self.assertEqual([link for link in links if not link.exists()], [])
