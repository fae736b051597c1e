"""Real replicas come and go behind HAProxy while clients ask about small and 1000×1000 grids."""

import re
import unittest

from service.harness import ROOT, Server, wait_until
from system import questions
from system.load import Load, ask
from system.proxy import Proxies, free_port
from system.questions import Fixed

HOSTS = ["127.0.0.2", "127.0.0.3"]
NEW_HOST = "127.0.0.4"
COMPOSE_FILE = (ROOT / "docker-compose.yml").read_text()
COMPOSE_SETTINGS = dict(re.findall(r'(GRIDSOLVE_\w+): "(.*)"', COMPOSE_FILE))


class BehindTheBalancer(unittest.TestCase):
    def setUp(self):
        self.port = free_port()
        self.proxies = Proxies(self, self.port)
        self.replicas = {}
        for host in HOSTS:
            self.start(host)
        for proxy in self.proxies.front, self.proxies.upload:
            wait_until(lambda: ask(proxy.address, questions.small()[0]).status == 200, "it serves")

        # Without gzip, the small ones are exactly those that a replica solves inline.
        small = [question for question in questions.small() if not question.headers]
        self.small = Load(self.proxies.address, [small] * 4)
        self.large = Load(self.proxies.address, [questions.large()] * 4)

    def start(self, host):
        self.replicas[host] = Server("--host", host, "--port", self.port, env=COMPOSE_SETTINGS)
        self.addCleanup(self.replicas[host].kill)
        self.proxies.hosts.add(host)

    def wait_until_in_use(self, host):
        for where in "inline", "pool":
            jobs = f'jobs_total{{where="{where}"}}'
            wait_until(lambda: self.replicas[host].metrics()[jobs] >= 3, f"{host} has {jobs}")

    def keep_asking(self):
        self.small.wait_for_answers(100)
        self.large.wait_for_answers(20)

    def assert_nothing_was_lost(self):
        self.assertEqual(self.small.failures + self.large.failures, [])
        # Retries would hide a faulty drain, until a request came that is too large to retry.
        for proxy in self.proxies.front, self.proxies.upload:
            self.assertEqual([name for name in proxy.incidents() if name.startswith("load")], [])

    def test_a_rolling_restart_loses_no_request(self):
        with self.small, self.large:
            for host in HOSTS:
                self.wait_until_in_use(host)
                self.replicas[host].stop()
                self.start(host)
                self.wait_until_in_use(host)
        self.assert_nothing_was_lost()

    def test_scaling_out_and_in_loses_no_request(self):
        with self.small, self.large:
            self.start(NEW_HOST)
            self.wait_until_in_use(NEW_HOST)
            self.wait_until_in_use(HOSTS[0])
            self.replicas[HOSTS[0]].stop()
            self.proxies.hosts.remove(HOSTS[0])
            wait_until(lambda: "No IP for server" in self.proxies.upload.log(), "it is forgotten")
            self.keep_asking()
        self.assert_nothing_was_lost()

    def test_after_a_crash_only_an_answer_that_had_begun_is_lost(self):
        with self.small, self.large:
            for host in HOSTS:
                self.wait_until_in_use(host)
            self.replicas[HOSTS[0]].kill()
            self.start(HOSTS[0])
            self.wait_until_in_use(HOSTS[0])
            # Frozen first, this one is sure to die with requests of both sizes in its hands.
            self.replicas[HOSTS[1]].freeze()
            self.keep_asking()
            self.replicas[HOSTS[1]].kill()
            self.keep_asking()
        for load, proxy in (self.small, self.proxies.front), (self.large, self.proxies.upload):
            wait_until(lambda: any(i.retries for i in proxy.incidents().values()), "it retries")
            for failure in load.failures:
                self.assert_was_cut_short(failure, proxy)

    def assert_was_cut_short(self, failure, proxy):
        # The proxy says 502 if it has passed on nothing yet.
        self.assertTrue(failure.reply is None or failure.reply.status == 502, failure)
        incident = wait_until(lambda: proxy.incidents().get(failure.request_id), "it is logged")
        self.assertEqual(incident.status, 200, (failure, proxy.log()))

    def test_a_refusal_reaches_the_client_through_both_proxies(self):
        for request in (
            Fixed("POST /solve", b"0" * (65 << 20), 413, b"body_too_large"),
            Fixed("POST /nowhere", b"0" * (1 << 20), 404, b"not_found"),
        ):
            request.check(ask(self.proxies.address, request))
