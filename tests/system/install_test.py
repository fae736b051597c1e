"""The installed program and the Debian package work away from the checkout."""

import pathlib
import re
import subprocess
import tempfile

from service.harness import EXAMPLE, PROGRAM, ROOT, ServiceTest, run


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
        server = self.start(program=installed / "bin/gridsolve", prefix=["env", "-C", "/"],
                            env={"GRIDSOLVE_MAPS": str(installed / "share/gridsolve/maps")})
        self.assertEqual(server.get("/solve?map=town").json["cost"], 22)
        self.assert_solves_example(server.post("/solve", EXAMPLE))
        self.assertEqual(server.get("/").body, (ROOT / "api/web/index.html").read_bytes())
        self.assertEqual(server.get("/openapi.yaml").body, (ROOT / "openapi.yaml").read_bytes())
        self.assertTrue((installed / "share/gridsolve/alerts.yml").is_file())
        for name in "gridsolve", "gridsolve-no-key":
            unit = (installed / f"lib/systemd/system/{name}.service").read_text()
            self.assertIn(f"\nExecStart=/{prefix}/bin/gridsolve serve", unit)

    def assert_lists_every_flag(self, page):
        text = output_of("env", "LC_ALL=C", "MANWIDTH=200", "man", "--warnings", "-l", page)
        commands = re.findall(r"^  (\w+)", run("--help").stdout, re.MULTILINE)
        self.assertIn("serve", commands)
        for command in commands:
            section = re.search(rf"^   {command}\n((?:\n| {{4}}.*\n)*)", text, re.MULTILINE)[1]
            flags = re.compile(r"^(?:  | {7})(--[a-z-]+)", re.MULTILINE)
            self.assertEqual(flags.findall(section), flags.findall(run(command, "--help").stdout))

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
        self.assert_lists_every_flag(self.root / "usr/share/man/man1/gridsolve.1.gz")
        output_of("lintian", "--fail-on", "error,warning", package)

    def test_only_the_unit_that_says_so_runs_without_a_key(self):
        def flags_of(name):
            """What systemd would pass, with credentials in the root of this test."""
            unit = (self.root / f"lib/systemd/system/{name}.service").read_text()
            self.assertEqual("\nLoadCredential=api-key:/" in unit, name == "gridsolve")
            self.assertIn("\nRestartPreventExitStatus=2 ", unit)
            words = re.search(r"^ExecStart=\S+ serve(.*)", unit, re.MULTILINE)[1].split()
            return [word.replace("${CREDENTIALS_DIRECTORY}", str(self.root)) for word in words]

        make("install", "PREFIX=", f"DESTDIR={self.root}")
        self.assert_solves_example(
            self.start(*flags_of("gridsolve-no-key")).post("/solve", EXAMPLE))
        keyed = flags_of("gridsolve")
        self.assertEqual(run("serve", "--port", 0, *keyed).returncode, 2)
        (self.root / "api-key").write_text("")
        self.assertEqual(run("serve", "--port", 0, *keyed).returncode, 2)
        (self.root / "api-key").write_text("secret\n")
        self.assert_problem(self.start(*keyed).post("/solve", EXAMPLE), 401, "unauthorized")

    def test_the_program_is_hardened(self):
        elf = output_of("readelf", "--wide", "--segments", "--dynamic", "--dyn-syms", PROGRAM)
        self.assertRegex(elf, r"Flags: NOW PIE")
        self.assertRegex(elf, r"GNU_RELRO")
        self.assertRegex(elf, r"GNU_STACK .* RW +0x")
        self.assertRegex(elf, r"__stack_chk_fail")
        self.assertRegex(elf, r"printf_chk")
