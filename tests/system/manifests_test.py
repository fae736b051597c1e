"""What Compose, Kubernetes and Prometheus make of the files for them, by their own tools."""

import json
import pathlib
import re
import shutil
import subprocess
import tempfile

from service.harness import EXAMPLE, PATIENCE, ROOT, ServiceTest, environment, run


def tool(*command, env=None, cwd=ROOT):
    return subprocess.run(command, env=environment(env), cwd=cwd, capture_output=True, text=True,
                          timeout=PATIENCE)


class Compose(ServiceTest):
    def config(self, *overlays, shell=None, dotenv=None):
        with tempfile.TemporaryDirectory(prefix="compose") as folder:
            shutil.copy(ROOT / "docker-compose.yml", folder)
            if dotenv:
                pathlib.Path(folder, ".env").write_text(dotenv)
            files = [f"--file={name}" for name in ("docker-compose.yml", *overlays)]
            return tool("docker-compose", "--project-name=test", *files, "config", "--format=json",
                        env=shell, cwd=folder)

    def services(self, *overlays, **where):
        done = self.config(*overlays, **where)
        self.assertEqual((done.returncode, done.stderr), (0, ""))
        return json.loads(done.stdout)["services"]

    def variables(self, *overlays, **where):
        """A replica's, but on loopback. Docker leaves out a variable that has no value."""
        given = self.services(*overlays, **where)["gridsolve"]["environment"]
        given["GRIDSOLVE_HOST"] = "127.0.0.1"
        return {name: value for name, value in given.items() if value is not None}

    def test_no_key_takes_no_setting(self):
        self.assert_solves_example(self.start(env=self.variables()).post("/solve", EXAMPLE))

    def test_a_key_reaches_the_replicas(self):
        for where in {"shell": {"GRIDSOLVE_API_KEY": "k"}}, {"dotenv": "GRIDSOLVE_API_KEY=k"}:
            for overlays in [], [ROOT / "deploy/require-key.yml"]:
                server = self.start(env=self.variables(*overlays, **where))
                self.assert_problem(server.post("/solve", EXAMPLE), 401, "unauthorized")

    def test_an_empty_or_misspelt_key_stops_the_replicas(self):
        for where in ({"shell": {"GRIDSOLVE_API_KEY": ""}}, {"dotenv": "GRIDSOLVE_API_KEY="},
                      {"dotenv": "GRIDSOLVE_APIKEY=k"}):
            with self.subTest(where):
                done = run("serve", "--port", 0, env=self.variables(**where))
                self.assertEqual(done.returncode, 2)
                self.assertIn("GRIDSOLVE_API_KEY", done.stderr)

    def test_a_required_key_cannot_be_missing(self):
        done = self.config(ROOT / "deploy/require-key.yml")
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("GRIDSOLVE_API_KEY", done.stderr)

    def test_the_replicas_load_the_folder_that_is_mounted(self):
        replica = self.services(ROOT / "deploy/maps.yml",
                                shell={"MAPS": str(ROOT / "maps")})["gridsolve"]
        mount, = replica["volumes"]
        self.assertEqual((mount["target"], mount["read_only"]),
                         (replica["environment"]["GRIDSOLVE_MAPS"], True))
        self.assertEqual(self.start("--maps", mount["source"]).started["maps"], 1)

    def test_publish_says_where_the_proxy_listens(self):
        port, = self.services(shell={"PUBLISH": "127.0.0.1:9000"})["proxy"]["ports"]
        self.assertEqual((port["host_ip"], port["published"], port["target"]),
                         ("127.0.0.1", "9000", 8080))


class Kubernetes(ServiceTest):
    def test_the_secret_is_required_unless_the_folder_says_no_key(self):
        keyed, keyless = (tool("kubectl", "kustomize", f"deploy/{name}").stdout
                          for name in ("kubernetes", "kubernetes-no-key"))
        self.assertNotIn("optional", keyed)
        secret = re.search(r" +- name: GRIDSOLVE_API_KEY\n +valueFrom:\n(.*\n){3}", keyed)[0]
        self.assertEqual(keyless, keyed.replace(secret, ""))

    def test_maps_are_mounted_where_the_service_looks_and_the_key_stays(self):
        built = tool("kubectl", "kustomize", "deploy/kubernetes-maps").stdout
        folder = re.search(r"name: GRIDSOLVE_MAPS\n +value: (.*)", built)[1]
        self.assertRegex(built, rf"mountPath: {folder}\n +name: maps\n +readOnly: true")
        self.assertRegex(built, r"configMap:\n +name: gridsolve-maps\n +name: maps")
        self.assertIn("GRIDSOLVE_API_KEY", built)


class Alerts(ServiceTest):
    def test_each_fires_when_it_should(self):
        done = tool("promtool", "test", "rules", "tests/system/alerts.yml")
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)

    def test_the_service_has_every_metric_that_they_use(self):
        rules = (ROOT / "deploy/prometheus/alerts.yml").read_text()
        used = re.findall(r'(?:gridsolve|process)_\w+(?:\{code="\w+"\})?', rules)
        self.assertTrue(used)
        metrics = self.start().get("/metrics").text
        for name in used:
            self.assertRegex(metrics, rf"\n{re.escape(name)}[ {{]")
