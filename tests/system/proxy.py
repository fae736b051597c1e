"""deploy/nginx.conf, run on loopback with only its addresses and its folder changed.

As under Compose, replicas share a port, each has an address of its own, and nginx learns the
addresses from DNS: here from a small name server that stands in for Docker's.
"""

import json
import os
import pathlib
import signal
import socket
import socketserver
import struct
import subprocess
import tempfile
import threading

from service.harness import ROOT, wait_until

CONFIGURATION = (ROOT / "deploy/nginx.conf").read_text()
MANNER = "daemon off;" + (" user nobody nogroup;" if os.geteuid() == 0 else "")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def serve_in_background(test, server):
    threading.Thread(target=server.serve_forever, args=[0.02]).start()
    test.addCleanup(server.server_close)
    test.addCleanup(server.shutdown)


class Lookup(socketserver.BaseRequestHandler):
    """Answers a question for the IPv4 addresses of a one-word name (RFC 1035, 4.1)."""

    def handle(self):
        query, sender = self.request
        question = query[12:query.index(0, 12) + 5]
        hosts = list(self.server.hosts) if question == b"\x09gridsolve\0\0\1\0\1" else []
        header = query[:2] + struct.pack("!5H", 0x8180, 1, len(hosts), 0, 0)
        record = struct.pack("!3HIH", 0xC00C, 1, 1, 600, 4)
        records = b"".join(record + socket.inet_aton(host) for host in hosts)
        sender.sendto(header + question + records, self.client_address)


class Proxy:
    """nginx, until the end of a test. `hosts` is the set of addresses that DNS gives out.

    `changes` maps further pieces of the configuration to what replaces them, and `listen`
    replaces the line that names its port.
    """

    def __init__(self, test, replica_port, hosts=(), changes=None, listen="listen 8080;"):
        self.address = ("127.0.0.1", free_port())
        names = socketserver.UDPServer(("127.0.0.1", 0), Lookup)
        self.hosts = names.hosts = set(hosts)
        serve_in_background(test, names)

        folder = tempfile.TemporaryDirectory()
        test.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)
        self.folder.chmod(0o755)  # for workers that run as nobody
        self.configure({
            "/tmp/": f"{self.folder}/",
            "listen 8080;": listen,
            "listen 8080": "listen %s:%d" % self.address,
            "127.0.0.11:53": "%s:%d" % names.server_address,
            "gridsolve:8080": f"gridsolve:{replica_port}",
            **(changes or {}),
        })
        with open(self.folder / "log", "a") as log:
            self.process = subprocess.Popen(
                ["nginx", "-e", "stderr", "-g", MANNER, "-c", self.folder / "nginx.conf"],
                stdout=log, stderr=log)
        test.addCleanup(self.stop)
        wait_until(self.listens, "nginx listens")

    def configure(self, changes):
        text = CONFIGURATION
        for old, new in changes.items():
            assert old in text, old
            text = text.replace(old, new)
        (self.folder / "nginx.conf").write_text(text)

    def stop(self):
        self.process.send_signal(signal.SIGTERM)
        self.process.wait()

    def listens(self):
        assert self.process.poll() is None, self.log()
        with socket.socket() as probe:
            return probe.connect_ex(self.address) == 0

    def log(self):
        return (self.folder / "log").read_text()

    def answers_cut_short(self):
        return self.log().count(" while reading upstream,")

    def incidents(self):
        """The log's records of the requests that failed or were retried, by request id."""
        lines = self.log().split("\n")[:-1]
        records = (json.loads(line) for line in lines if line.startswith("{"))
        return {record["request_id"]: record for record in records}
