"""Proves from the object files that a search allocates nothing, on any path through its code."""

import re
import subprocess
import unittest
from pathlib import Path

from service.harness import PROGRAM, ROOT

ALLOWED = re.compile("|".join([
    # Handing out the worker's own buffer, and counting work.
    r"arena_(keep|room|rewind|restore|scratch\w*|drop_scratch\w*)", "meter_check", "cpu_uses_avx2",
    r"(__)?mem(cmp|cpy|move|set)(_chk)?", "abort", "__assert_fail",
    "ilogb", "ldexp", "llround", "rint", "sqrt",
    # What compilers add.
    r"__\w+[dt][if][234]?", r"__stack_chk_\w+", "_GLOBAL_OFFSET_TABLE_",
    r"__(asan|ubsan|tsan|gcov|aarch64)_\w+", r"__(start|stop)_asan_globals"]))


def outside_calls(sources):
    """The symbols that these files use and do not define, other than the allowed ones."""
    objects = [Path(PROGRAM).parent / "obj" / source.relative_to(ROOT).with_suffix(".o")
               for source in sources]

    def symbols(option):
        listing = subprocess.run(["nm", option, *objects], check=True, capture_output=True)
        return set(re.findall(r" \w (\S+)$", listing.stdout.decode(), re.MULTILINE))

    return {name for name in symbols("--undefined-only") - symbols("--defined-only")
            if not ALLOWED.fullmatch(name)}


class LinkageTest(unittest.TestCase):
    def test_the_searches_call_nothing_that_allocates(self):
        sources = [source for folder in ("search", "questions", "path")
                   for source in (ROOT / "src" / folder).rglob("*.c")]
        sources.append(ROOT / "src" / "grid" / "edits.c")
        self.assertGreater(len(sources), 10)
        self.assertEqual(outside_calls(sources), set())

    def test_an_allocation_would_show(self):
        self.assertLessEqual({"free", "mmap"}, outside_calls((ROOT / "src" / "base").glob("*.c")))
