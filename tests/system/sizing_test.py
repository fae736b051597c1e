"""The deployments give a replica more memory than it says it can use."""

import re

from service.harness import ROOT, ServiceTest
from system.process import MIB


class Sizing(ServiceTest):
    def test_memory_limits_are_above_the_bound(self):
        for name in "docker-compose.yml", "deploy/kubernetes/deployment.yaml":
            with self.subTest(name):
                found = re.search(r'GRIDSOLVE_WORKERS\D+(\d+).*memory: (\d+)M',
                                  (ROOT / name).read_text(), re.DOTALL)
                server = self.start("--workers", found[1])
                self.assertLess(server.started["memory_bound"], int(found[2]) * MIB)
