"""Ten times the requests that a server can hold, with its memory capped at the bound it states."""

import concurrent.futures
import fcntl
import json
import resource
import select
import termios
import threading

from service import bodies
from service.harness import PATIENCE, ServiceTest, wait_until
from system import questions
from system.load import Connection, ask
from system.process import memory

WORKERS, QUEUE = 2, 8
CLIENTS = 10 * (WORKERS + QUEUE)
ROUNDS = 5


def is_delivered(socket):
    return fcntl.ioctl(socket, termios.TIOCOUTQ, bytes(4)) == bytes(4)


class Overload(ServiceTest):
    def start_capped(self, buffer_memory):
        server = self.start(
            "--workers", WORKERS, "--queue", QUEUE, "--worker-memory", "32MiB",
            "--buffer-memory", buffer_memory, "--max-connections", 2 * CLIENTS,
            "--solve-timeout", PATIENCE, "--request-timeout", PATIENCE,
        )
        # This cap counts all private writable memory, touched or not; a container's counts less.
        self.bound = int(server.metrics()["memory_bound_bytes"])
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (self.bound, self.bound))
        return server

    def stampede(self, server, requests):
        """In each round every client uploads all but one byte, and then all finish at once."""

        def hold():
            self.probe(server)
            server.freeze()  # or it might answer them as fast as these threads can finish

        uploaded = threading.Barrier(CLIENTS, hold, PATIENCE)
        finished = threading.Barrier(CLIENTS, server.thaw, PATIENCE)

        def client(number):
            request = requests[number % len(requests)]
            with Connection((server.host, server.port)) as connection:
                connection.send(request, cut_at=-1)
                # With a full buffer, the last byte could not be sent to a frozen server.
                wait_until(lambda: is_delivered(connection.socket), "the upload arrives")
                uploaded.wait()
                connection.socket.sendall(request.body[-1:])
                finished.wait()
                return request, connection.receive()

        with concurrent.futures.ThreadPoolExecutor(CLIENTS) as clients:
            return list(clients.map(client, range(CLIENTS * ROUNDS)))

    def probe(self, server):
        """Health checks and small requests are answered while the large ones crowd in."""
        self.assertEqual(server.get("/readyz").status, 200)
        question = questions.small()[0]
        question.check(ask((server.host, server.port), question))

    def test_more_bodies_than_the_memory_holds(self):
        server, requests = self.start_capped("16MiB"), questions.large()
        refusals = []
        for request, reply in self.stampede(server, requests):
            if reply.status == 503:
                self.assertGreater(int(reply.headers["retry-after"]), 0)
                self.assertEqual(json.loads(reply.body)["code"], "overloaded")
                refusals.append(reply.body)
            else:
                request.check(reply)
        self.assertTrue(any(b"--buffer-memory" in refusal for refusal in refusals))
        self.assertLess(len(refusals), CLIENTS * ROUNDS)
        self.assertLess(memory(server, "VmHWM"), self.bound)
        for request in requests:
            request.check(ask((server.host, server.port), request))

    def test_more_jobs_than_the_queue_holds(self):
        server = self.start_capped("256MiB")
        search = bodies.endless()
        wires = [server.connect().send_post(search) for _ in range(CLIENTS)]
        refused = 'refusals_total{code="overloaded"}'
        wait_until(lambda: server.metrics()[refused] >= CLIENTS - WORKERS - QUEUE, "it is full")
        answered, _, _ = select.select([wire.socket for wire in wires], [], [], PATIENCE)
        for wire in wires:
            if wire.socket in answered:
                self.assert_problem(wire.response(), 503, "overloaded", "queue is full")
        self.probe(server)
        for question in questions.large():
            question.check(ask((server.host, server.port), question))
        self.assertLess(memory(server, "VmHWM"), self.bound)
