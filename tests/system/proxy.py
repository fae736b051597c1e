"""deploy/haproxy.cfg, unchanged, run by the system's HAProxy on loopback.

As under Compose, replicas share a port, each has an address of its own, and HAProxy learns the
addresses from DNS: here from a small name server that stands in for Docker's.
"""

import collections
import pathlib
import re
import shutil
import socket
import socketserver
import struct
import subprocess
import tempfile
import threading

from service.harness import ROOT, wait_until

HAPROXY = shutil.which("haproxy") or "/usr/sbin/haproxy"

# HAProxy logs the requests that failed or were retried. `status` is -1 if no answer had begun.
Incident = collections.namedtuple("Incident", "status retries")
INCIDENT = re.compile(r" replicas/\S+ \S+ (-?\d+) .*/\+?(\d+) \d+/\d+ \{(.*?)\}")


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
        name = question[1:-5].decode()
        hosts = list(self.server.zone[name]) if question.endswith(b"\0\1\0\1") else []
        header = query[:2] + struct.pack("!5H", 0x8180, 1, len(hosts), 0, 0)
        record = struct.pack("!3HIH", 0xC00C, 1, 1, 600, 4)
        records = b"".join(record + socket.inet_aton(host) for host in hosts)
        sender.sendto(header + question + records, self.client_address)


class Haproxy:
    """One process, until the end of a test."""

    def __init__(self, test, places):
        self.address = ("127.0.0.1", free_port())
        self.output = tempfile.NamedTemporaryFile("a")
        test.addCleanup(self.output.close)
        self.process = subprocess.Popen(
            [HAPROXY, "-db", "-f", ROOT / "deploy/haproxy.cfg"],
            env={"PROXY_BIND": "%s:%d" % self.address, **places},
            stdout=self.output,
            stderr=self.output,
        )
        test.addCleanup(self.kill)
        wait_until(self.listens, "HAProxy listens")

    def kill(self):
        self.process.kill()
        self.process.wait()

    def listens(self):
        assert self.process.poll() is None, self.log()
        with socket.socket() as probe:
            return probe.connect_ex(self.address) == 0

    def log(self):
        return pathlib.Path(self.output.name).read_text()

    def uses_upload_proxy(self):
        states = re.findall(r"Server uploads/.* is (?:going )?(UP|DOWN)", self.log())
        return states[-1:] == ["UP"]

    def incidents(self):
        return {
            request_id: Incident(int(status), int(retries))
            for status, retries, request_id in INCIDENT.findall(self.log())
        }


class Proxies:
    """Both proxies. `hosts` is the set of replicas' addresses that DNS gives out."""

    def __init__(self, test, replica_port):
        self.hosts = set()
        names = socketserver.UDPServer(("127.0.0.1", 0), Lookup)
        names.zone = {"gridsolve": self.hosts, "upload-proxy": ["127.0.0.1"]}
        serve_in_background(test, names)
        places = {
            "PROXY_DNS": "%s:%d" % names.server_address,
            "PROXY_REPLICAS": f"gridsolve:{replica_port}",
        }
        self.upload = Haproxy(test, places)
        uploads = f"upload-proxy:{self.upload.address[1]}"
        self.front = Haproxy(test, {**places, "PROXY_UPLOADS": uploads})
        self.address = self.front.address
        wait_until(self.front.uses_upload_proxy, "the upload proxy is found")
