"""The real programs that the tests drive. All listen on loopback only."""
import contextlib
import os
import re
import socket
import sqlite3
import subprocess
import threading
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STANZE = os.environ.get("STANZE", str(ROOT / "build/bin/stanze"))
PAGE = Path(STANZE).parents[1] / "share/stanze/web"
MILL = ROOT / "tests/worlds/mill.json"
FERRY_HOUSE = ROOT / "tests/worlds/ferry-house.json"
QUAY = ROOT / "tests/worlds/quay.json"
ISLE = ROOT / "tests/worlds/isle.json"
DEMO = ROOT / "examples/late-moon"
STORIES = Path(os.environ.get("STANZE_COMPILED_STORIES", ROOT / "build/tests/story/stories"))
PATIENCE = int(os.environ.get("STANZE_PATIENCE", 40))  # In seconds.


def wait_for(condition, explain=lambda: "it never happened"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, explain()
        time.sleep(0.02)
    return result


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port, host="127.0.0.1"):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


def stanze(*arguments, input="", timeout=PATIENCE, **options):
    return subprocess.run([STANZE, *map(str, arguments)], input=input, text=True, errors="replace",
                          capture_output=True, timeout=timeout, **options)


def check(world, *options):
    return stanze("check", world, "--seconds", PATIENCE, *options).stdout


def make_certificate(folder, *domains):
    certificate, key = folder / "server.crt", folder / "server.key"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-nodes", "-subj", "/CN=test",
                    "-pkeyopt", "ec_paramgen_curve:prime256v1", "-keyout", key, "-out", certificate,
                    "-addext", "subjectAltName=" + ",".join(f"DNS:{domain}" for domain in domains)],
                   check=True, capture_output=True)
    return certificate, key


def rings_in(data):
    """How often each player has rung the bell of the quay, as the disk has it."""
    with contextlib.closing(sqlite3.connect(f"file:{data}/stanze.db?mode=ro", uri=True)) as database:
        return dict(database.execute(
            "SELECT name, CAST(value AS INTEGER) FROM facts JOIN characters ON body = subject "
            "JOIN seats ON character = characters.id JOIN accounts ON accounts.id = account "
            "WHERE item = 'rings'"))


class Reader:
    """Text that keeps arriving. Each expect() looks only past what the last one matched."""

    def __init__(self):
        self.text = ""
        self.position = 0

    def expect(self, wanted):
        wait_for(lambda: wanted in self.text[self.position:],
                 lambda: f"{wanted!r} is not in {self.text[self.position:][-3000:]!r}")
        self.position = self.text.index(wanted, self.position) + len(wanted)


class Program(Reader):
    def __init__(self, *command, **options):
        super().__init__()
        self.process = subprocess.Popen([*map(str, command)], stdin=subprocess.PIPE, text=True,
                                        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, **options)
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self.text += line

    def type(self, line):
        self.process.stdin.write(line + "\n")
        self.process.stdin.flush()

    def kill(self):
        self.process.kill()
        self.process.wait()


class Server(Program):
    def __init__(self, world, data, *options, **process_options):
        super().__init__(STANZE, "serve", world, "--data", data, *options, **process_options)
        self.data = data

    def wait_until_ready(self):
        self.expect("or write to")
        self.invitation = re.search(r"^ready (\S+)\n", self.text, re.M)[1]
        web = re.search(r"^web (\S+)\n", self.text, re.M)
        self.web = web and web[1]
        port = re.search(r":(\d+)/", self.invitation)
        self.port = port and int(port[1])
        self.certificate = self.data / "prosody/server.crt"
        return self

    def prosody_id(self):
        own = self.process.pid
        return int(Path(f"/proc/{own}/task/{own}/children").read_text())

    def status(self):
        lines = stanze("status", "--data", self.data).stdout.splitlines()
        return {line[:29].strip(): line[30:] for line in lines}

    def add_account(self, name):
        assert stanze("account", "add", name, "--data", self.data, input="pw\n").returncode == 0
