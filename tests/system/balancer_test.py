"""Real replicas come and go behind the proxy while clients ask about small and 1000×1000 grids."""

import contextlib
import re
import socket

from service.harness import EXAMPLE, ROOT, Server, ServiceTest, Wire, encode, wait_until
from system import questions
from system.load import Connection, Load, ask, send_chunked
from system.proxy import Proxy, free_port
from system.questions import Fixed

HOSTS = ["127.0.0.2", "127.0.0.3"]
NEW_HOST = "127.0.0.4"
COMPOSE_FILE = (ROOT / "docker-compose.yml").read_text()
COMPOSE_SETTINGS = dict(re.findall(r'(GRIDSOLVE_\w+): "(.*)"', COMPOSE_FILE))


class BehindTheProxy(ServiceTest):
    def setUp(self):
        self.port = free_port()
        self.replicas = {}
        for host in HOSTS:
            self.start_replica(host)
        self.proxy = Proxy(self, self.port, HOSTS)
        wait_until(lambda: ask(self.proxy.address, questions.small()[0]).status == 200, "it serves")

        # Without gzip, the small ones are exactly those that a replica solves inline.
        small = [question for question in questions.small() if not question.headers]
        self.small = Load(self.proxy.address, [small] * 4)
        self.large = Load(self.proxy.address, [questions.large()] * 4)

    def start_replica(self, host):
        self.replicas[host] = Server("--host", host, "--port", self.port, "--log", "access",
                                     env=COMPOSE_SETTINGS)
        self.addCleanup(self.replicas[host].kill)

    def wait_until_in_use(self, host):
        for where in "inline", "pool":
            jobs = f'jobs_total{{where="{where}"}}'
            wait_until(lambda: self.replicas[host].metrics()[jobs] >= 3, f"{host} has {jobs}")

    def keep_asking(self):
        self.small.wait_for_answers(100)
        self.large.wait_for_answers(20)

    def answered(self):
        return sum(self.small.answered + self.large.answered)

    def assert_nothing_was_lost(self):
        self.assertEqual(self.small.failures + self.large.failures, [])

    def test_a_rolling_restart_loses_no_request(self):
        with self.small, self.large:
            for host in HOSTS:
                self.wait_until_in_use(host)
                self.replicas[host].stop()
                self.keep_asking()
                self.start_replica(host)
                self.wait_until_in_use(host)
        self.assert_nothing_was_lost()

    def test_scaling_out_and_in_loses_no_request(self):
        def is_forgotten():
            before = len(self.proxy.log())
            self.keep_asking()
            return HOSTS[0] not in self.proxy.log()[before:]

        with self.small, self.large:
            self.start_replica(NEW_HOST)
            self.proxy.hosts.add(NEW_HOST)
            self.wait_until_in_use(NEW_HOST)
            self.wait_until_in_use(HOSTS[0])
            self.replicas[HOSTS[0]].stop()
            self.proxy.hosts.remove(HOSTS[0])
            wait_until(is_forgotten, "it is no longer tried")
        self.assert_nothing_was_lost()

    def test_after_a_crash_only_an_answer_that_had_begun_is_lost(self):
        with self.small, self.large:
            for host in HOSTS:
                self.wait_until_in_use(host)
            self.replicas[HOSTS[0]].kill()
            self.start_replica(HOSTS[0])
            self.wait_until_in_use(HOSTS[0])
            # Frozen first, this one is sure to die with requests in its hands.
            self.replicas[HOSTS[1]].freeze()
            enough = self.answered() + 200
            wait_until(lambda: self.answered() > enough, "the other one takes over")
            self.replicas[HOSTS[1]].kill()
            self.keep_asking()
        failures = self.small.failures + self.large.failures
        self.assertEqual([failure for failure in failures if failure.reply], [])
        self.assertLessEqual(len(failures), self.proxy.answers_cut_short(), failures)

    def test_stalled_uploads_hold_up_nothing(self):
        question = questions.large()[0]
        with contextlib.ExitStack() as stack:
            stalled = [stack.enter_context(Connection(self.proxy.address)) for _ in range(300)]
            for connection in stalled:
                connection.send(question, cut_at=100_000)
            for other in questions.large():
                other.check(ask(self.proxy.address, other))
            wire = stack.enter_context(contextlib.closing(Wire(*self.proxy.address)))
            self.assert_solves_example(send_chunked(wire, encode(EXAMPLE)).response())
            for replica in self.replicas.values():
                replica.await_metric("buffer_bytes", 0)
            # They were still waiting: the others did not get through by outlasting them.
            stalled[0].socket.sendall(question.body[100_000:])
            question.check(stalled[0].receive())

    def test_a_replica_logs_the_client_and_its_trace(self):
        trace = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01"
        head = f"GET /info HTTP/1.0\r\ntraceparent: {trace}\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n"
        with socket.create_connection(self.proxy.address, source_address=("127.0.0.9", 0)) as wire:
            wire.sendall(head.encode())
            with wire.makefile() as answer:
                request_id, = re.findall(r"X-Request-Id: (\S+)", answer.read())
        record, = wait_until(lambda: [
            record for replica in self.replicas.values() for record in replica.log("request")
            if record["request_id"] == request_id], "it is logged")
        self.assertEqual((record["client"], record["traceparent"]), ("127.0.0.9", trace))

    def test_a_refusal_by_a_replica_reaches_the_client(self):
        request = Fixed("POST /nowhere", b"0" * (8 << 20), 404, b"POST a grid to /solve")
        request.check(ask(self.proxy.address, request))
