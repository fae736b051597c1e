"""`gridsolve solve` and its kin, run as a user runs them."""

import gzip
import json
import os
import pty
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from service.harness import PATIENCE, PROGRAM, environment

JUDGE = b"6 4\n0100\n1110\n1000\n0000\n0111\n0000\n"


def run(*arguments, body=JUDGE, stdout=subprocess.PIPE, cwd=None, **variables):
    env = environment({"TERM": "xterm"})
    env.pop("NO_COLOR", None)
    return subprocess.run([PROGRAM, *arguments], input=body, stdout=stdout, stderr=subprocess.PIPE,
                          env=env | variables, cwd=cwd, timeout=PATIENCE)


class CommandTest(unittest.TestCase):
    def output(self, *arguments, **options):
        done = run(*arguments, **options)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return done.stdout.decode()

    def refused(self, words, *arguments, **options):
        done = run(*arguments, **options)
        self.assertEqual((done.returncode, done.stdout), (2, b""))
        self.assertRegex(done.stderr.decode(), r"\Agridsolve: [^\n\033]*\n\Z")
        self.assertIn(words, done.stderr.decode())

    def test_prints_what_a_judge_expects(self):
        self.assertEqual(self.output("solve"), "15\n")
        self.assertEqual(self.output("solve", "-"), "15\n")
        self.assertEqual(self.output("solve", "--max-breaks", "0"), "-1\n")

    def test_a_flag_takes_its_value_in_either_way(self):
        for flags in (["--max-breaks", "2"], ["--max-breaks=2"], ["--max_breaks", "2"]):
            self.assertEqual(self.output("solve", *flags), "9\n")
        self.assertEqual(self.output("solve", "--wall", "-1", body=b"[[0,-1,-1]]"), "-1\n")
        self.assertEqual(self.output("solve", "--goals", "5,3", "--goals=0,2"), "3\n")
        self.assertEqual(self.output("solve", "--path", "false", "--cpu", "portable"), "15\n")

    def test_prints_json_when_more_is_asked_for(self):
        self.assertEqual(
            self.output("solve", "--path", body=b'["010","110"]'),
            '{"rows":2,"cols":3,"start":[0,0],"goal":[1,2],"reachable":true,"distance":4,'
            '"steps":3,"breaks":1,"path":[[0,0],[0,1],[0,2],[1,2]],"broken":[[0,1]]}\n')

    def test_field(self):
        answer = json.loads(self.output("field", "--sources", "0,2", body=b"[[0,1,0]]"))
        self.assertEqual(answer, {"rows": 1, "cols": 3, "cost": [[2, 1, 0]]})

    def test_grid(self):
        answer = json.loads(self.output("grid", "--goal", "value:B", body=b"#B\n@B\n"))
        self.assertEqual((answer["cells"], answer["goals"]), (["#.", "@."], [[0, 1], [1, 1]]))

    def test_reads_files_plain_and_gzipped(self):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "--maze").write_bytes(JUDGE)
            Path(folder, "maze.gz").write_bytes(gzip.compress(JUDGE))
            self.assertEqual(self.output("solve", "--", "--maze", body=b"", cwd=folder), "15\n")
            answer = self.output("solve", "--path", "maze.gz", body=b"", cwd=folder)
            self.assertEqual(len(json.loads(answer)["path"]), 15)
            self.refused("Cannot read .: Is a directory", "solve", ".", cwd=folder)
            self.refused("Cannot read maze: No such file", "solve", "maze", cwd=folder)

    def test_bad_input_is_explained(self):
        self.refused("empty", "solve", body=b"")
        self.refused("--wall=0", "solve", body=b"[[1,1]]")
        self.refused("Did you mean --max-breaks?", "solve", "--maxbreaks", "2")
        self.refused("Did you mean --max-breaks?", "solve", "-k", "2")
        self.refused("Did you mean --sources?", "field", "--start", "0,0")
        self.refused("no flag --max-b.", "solve", "--max-b=2")
        self.refused("no flag --port", "solve", "--port", "1")
        self.refused("needs a value", "solve", "--max-breaks", "--path")
        self.refused("\\u001b", "solve", "--max-breaks", "\033[2J")
        self.refused("one file", "solve", "a", "b")

    def test_the_advice_to_raise_a_limit_is_true(self):
        batch = b'{"grid":["000"],"queries":[{},{}]}'
        limits = {"cells": 3, "body": len(batch), "answer": 4, "queries": 2}
        for name, enough in limits.items():
            flag = f"--max-{name}"
            self.refused(flag, "solve", flag, str(enough - 1), body=batch)
            self.assertEqual(self.output("solve", flag, str(enough), body=batch), "3\n3\n")
        self.refused("--max-cells", "solve", GRIDSOLVE_MAX_CELLS="23")
        self.refused("--worker-memory", "field", "--worker-memory=1MiB",
                     body=(b"0" * 1000 + b"\n") * 1000)

    def test_a_failed_write_is_an_error(self):
        for arguments in (["solve"], ["field", "--help"]):
            with open("/dev/full", "wb") as full:
                done = run(*arguments, stdout=full)
            self.assertEqual(done.returncode, 1)
            self.assertIn(b"Cannot write to standard output", done.stderr)

    def test_help_lists_each_commands_own_flags(self):
        solve, field = self.output("solve", "--help"), self.output("field", "-h")
        for flag in ("--max-breaks N", "--diagonal never|", "--max-cells", "--cpu"):
            self.assertIn(flag, solve)
            self.assertIn(flag, field)
        self.assertEqual(("--goal " in solve, "--goal " in field), (True, False))
        self.assertEqual(("--sources" in solve, "--sources" in field), (False, True))

    def test_each_command_takes_every_flag_that_its_help_lists(self):
        values = {"POSITION": "0,0", "N": "2", "VALUE": "9", "SIZE": "9MiB", "--links": "[]",
                  "--queries": "{}", "--max-cells": "99", "JSON": "{}", "--input": "judge",
                  "--output": "cost", "--header": "true", "--trim": "false", "--open": "0"}
        need_a_map_file = ("--map", "--maps", "--threshold", "--layer")
        for command in ("solve", "field", "matrix", "walls", "grid"):
            listed = re.findall(r"^  (--\S+) ?([^\s.]*)", self.output(command, "--help"), re.M)
            self.assertGreater(len(listed), 20)
            for flag, argument in listed:
                value = values.get(flag) or values.get(argument) or argument.split("|")[-1]
                also = ["--turn-cost=1"] if flag == "--facing" else []
                if flag not in need_a_map_file:
                    done = run(command, f"{flag}={value or 'true'}", *also,
                               body=b"6 6\n" + b"000000\n" * 6)
                    with self.subTest(command=command, flag=flag):
                        self.assertEqual(done.stderr, b"")

    def on_terminal(self, *arguments, **options):
        """What the terminal shows of standard output, and standard error."""
        screen, terminal = pty.openpty()
        try:
            done = run("solve", *arguments, stdout=terminal, **options)
            self.assertEqual(done.returncode, 0)
            return os.read(screen, 4096), done.stderr
        finally:
            os.close(screen)
            os.close(terminal)

    def picture(self, **variables):
        return self.on_terminal("--format", "ascii", **variables)[0]

    def test_a_terminal_is_told_of_a_break_that_nobody_asked_for(self):
        shown, hint = self.on_terminal()
        self.assertEqual(shown, b"15\r\n")
        self.assertIn(b"--max-breaks 0", hint)
        for flags in (["--max-breaks=1"], ["--path"], ["--minimize=breaks"], ["--goal=0,0"]):
            self.assertEqual(self.on_terminal(*flags)[1], b"", flags)
        self.assertEqual(self.on_terminal(body=b"1 3 1\n010\n")[1], b"")

    def test_a_png_is_written_as_it_is_but_not_to_a_terminal(self):
        self.assertTrue(run("solve", "--format=png").stdout.endswith(b"IEND\xaeB`\x82"))
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        done = run("solve", "--format=png", stdout=terminal)
        self.assertEqual(done.returncode, 2)
        self.assertIn(b"> solved.png", done.stderr)

    def test_colour_only_on_a_terminal_that_wants_it(self):
        self.assertIn(b"\033[", self.picture())
        self.assertIn(b"\033[", self.picture(NO_COLOR=""))
        self.assertTrue(self.picture(NO_COLOR="1").startswith(b"SX**"))
        self.assertTrue(self.output("solve", "--format", "ascii").startswith("SX**\n"))
