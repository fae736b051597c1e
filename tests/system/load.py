"""Clients that keep asking and check every answer.

They never send a request twice, so each failure that a user would see is counted. They speak HTTP
themselves because http.client would take several times as long over a million requests.
"""

import collections
import itertools
import socket
import threading
import time

from service.harness import PATIENCE, wait_until

Reply = collections.namedtuple("Reply", "status headers body")
Failure = collections.namedtuple("Failure", "request_id reply error")


class Connection:
    def __init__(self, address):
        self.socket = socket.create_connection(address, timeout=PATIENCE)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.reader = self.socket.makefile("rb")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.reader.close()
        self.socket.close()

    def send(self, request, request_id="test", cut_at=None):
        head = (
            f"{request.line} HTTP/1.1\r\nHost: test\r\nX-Request-Id: {request_id}\r\n"
            f"{request.headers}Content-Length: {len(request.body)}\r\n\r\n"
        )
        self.socket.sendall(head.encode() + request.body[:cut_at])

    def receive(self):
        lines = []
        while (line := self.reader.readline()) != b"\r\n":
            if not line:
                raise ConnectionError("closed before the end of the headers")
            lines.append(line.decode().rstrip().lower())
        headers = dict(line.split(": ", 1) for line in lines[1:])
        length = int(headers["content-length"])
        body = self.reader.read(length)
        if len(body) < length:
            raise ConnectionError("closed before the end of the body")
        return Reply(int(lines[0].split()[1]), headers, body)


def ask(address, request):
    with Connection(address) as connection:
        connection.send(request)
        return connection.receive()


def send_chunked(wire, body):
    wire.send_head("Transfer-Encoding: chunked")
    return wire.send(b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body))


class Load:
    """One client for each list of requests, going round its list until the block ends."""

    REQUESTS_PER_CONNECTION = 50
    MAX_SECONDS = 1800

    def __init__(self, address, lists, limit=10_000_000):
        self.address = address
        self.limit = limit
        self.numbers = itertools.count()
        self.answered = [0] * len(lists)
        self.failures = []
        self.crashes = []
        self.deadline = time.monotonic() + self.MAX_SECONDS
        self.clients = [threading.Thread(target=self.run, args=pair) for pair in enumerate(lists)]

    def __enter__(self):
        for client in self.clients:
            client.start()
        return self

    def __exit__(self, *_):
        self.limit = 0
        self.join()

    def join(self):
        for client in self.clients:
            client.join()
        assert not self.crashes, self.crashes

    def wait_for_answers(self, count):
        target = sum(self.answered) + count
        wait_until(lambda: self.crashes or sum(self.answered) >= target, "more are answered")

    def run(self, client, requests):
        turns = itertools.islice(itertools.cycle(requests), client, None)
        try:
            while self.converse(client, itertools.islice(turns, self.REQUESTS_PER_CONNECTION)):
                assert time.monotonic() < self.deadline, "the load was never stopped"
        except Exception as error:
            self.crashes.append(error)

    def converse(self, client, requests):
        """Uses one connection; false when it is time to stop."""
        with Connection(self.address) as connection:
            for request in requests:
                number = next(self.numbers)
                if number >= self.limit:
                    return False
                if not self.exchange(client, connection, request, f"load-{id(self)}-{number}"):
                    break
        return True

    def exchange(self, client, connection, request, request_id):
        """Sends one request; true if the connection can take another."""
        reply = None
        try:
            connection.send(request, request_id)
            reply = connection.receive()
            request.check(reply)
            self.answered[client] += 1
        except (OSError, AssertionError) as error:
            self.failures.append(Failure(request_id, reply, error))
        return reply is not None and reply.headers.get("connection") != "close"
