"""Prometheus's own checker reads /metrics. `make test-metrics` runs this."""

import subprocess

from service.harness import EXAMPLE, PATIENCE, ServiceTest


class PromtoolTest(ServiceTest):
    def assert_passes(self, text):
        result = subprocess.run(["promtool", "check", "metrics"], input=text, text=True,
                                capture_output=True, timeout=PATIENCE)
        self.assertEqual((result.returncode, result.stdout + result.stderr), (0, ""))
        self.assertIn("gridsolve_request_duration_seconds_bucket", text)

    def test_before_and_after_requests(self):
        server = self.start()
        self.assert_passes(server.get("/metrics").text)
        for path in ("/solve", "/field", "/", "/web/index.html", "/%22%0a"):
            server.post(path, EXAMPLE)
            server.get(path)
        self.assert_passes(server.get("/metrics").text)
