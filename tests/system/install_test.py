"""The installed program and the Debian package work away from the checkout."""

import pathlib
import re
import subprocess
import tempfile

from service.harness import EXAMPLE, PROGRAM, ROOT, ServiceTest


def output_of(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert done.returncode == 0, done.stdout
    return done.stdout


def make(*arguments):
    return output_of("env", "LC_ALL=C", "make", "-C", ROOT, *arguments)


class Install(ServiceTest):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="a root ")
        self.addCleanup(folder.cleanup)
        self.root = pathlib.Path(folder.name)

    def assert_works(self, prefix):
        installed = self.root / prefix
        server = self.start(program=installed / "bin/gridsolve", prefix=["env", "-C", "/"])
        self.assert_solves_example(server.post("/solve", EXAMPLE))
        self.assertEqual(server.get("/").body, (ROOT / "api/web/index.html").read_bytes())
        self.assertEqual(server.get("/openapi.yaml").body, (ROOT / "openapi.yaml").read_bytes())
        unit = (installed / "lib/systemd/system/gridsolve.service").read_text()
        self.assertIn(f"\nExecStart=/{prefix}/bin/gridsolve serve\n", unit)

    def test_install_and_uninstall(self):
        places = "PREFIX=/opt/grids", f"DESTDIR={self.root}"
        make("install", *places)
        self.assert_works("opt/grids")
        make("uninstall", *places)
        self.assertEqual([path for path in self.root.rglob("*") if not path.is_dir()], [])

    def test_the_package(self):
        package = ROOT / re.search(r"building package .* in '(.*)'", make("deb"))[1]
        needs = output_of("dpkg-deb", "--field", package, "Depends")
        for library in "libmicrohttpd", "libcjson", "zlib":
            self.assertIn(library, needs)
        output_of("dpkg-deb", "--extract", package, self.root)
        self.assert_works("usr")

    def test_the_program_is_hardened(self):
        elf = output_of("readelf", "--wide", "--segments", "--dynamic", "--dyn-syms", PROGRAM)
        self.assertRegex(elf, r"Flags: NOW PIE")
        self.assertRegex(elf, r"GNU_RELRO")
        self.assertRegex(elf, r"GNU_STACK .* RW +0x")
        self.assertRegex(elf, r"__stack_chk_fail")
        self.assertRegex(elf, r"printf_chk")
