"""The real programs that the tests drive. All listen on loopback only."""
import os
import re
import socket
import subprocess
import threading
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STANZE = os.environ.get("STANZE", str(ROOT / "build/bin/stanze"))
MILL = ROOT / "tests/worlds/mill.json"
FERRY_HOUSE = ROOT / "tests/worlds/ferry-house.json"
DEMO = ROOT / "examples/late-moon"
STORIES = Path(os.environ.get("STANZE_COMPILED_STORIES", ROOT / "build/tests/story/stories"))
PATIENCE = 40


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


def stanze(*arguments, input="", **options):
    return subprocess.run([STANZE, *map(str, arguments)], input=input, text=True, errors="replace",
                          capture_output=True, timeout=PATIENCE, **options)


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
        port = re.search(r":(\d+)/", self.invitation)
        self.port = port and int(port[1])
        self.certificate = self.data / "prosody/server.crt"
        return self

    def prosody_id(self):
        own = self.process.pid
        return int(Path(f"/proc/{own}/task/{own}/children").read_text())

    def add_account(self, name):
        assert stanze("account", "add", name, "--data", self.data, input="pw\n").returncode == 0


class OtherProsody(Program):
    """Somebody else's server: ada and bo have accounts at example.test, and anybody may come to
    guests.test anonymously."""

    def __init__(self, folder):
        self.port, self.component_port = free_port(), free_port()
        self.certificate = folder / "server.crt"
        self.secret_file = folder / "secret"
        self.secret_file.write_bytes(b"s3cret\r\n")
        subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-nodes", "-subj", "/CN=test",
                        "-pkeyopt", "ec_paramgen_curve:prime256v1",
                        "-addext", "subjectAltName=DNS:example.test,DNS:guests.test",
                        "-keyout", folder / "server.key", "-out", self.certificate],
                       check=True, capture_output=True)
        config = folder / "other.cfg.lua"
        config.write_text(f"""
            run_as_root = true
            data_path = "{folder}"
            certificates = "{folder}"
            ssl = {{ key = "{folder}/server.key", certificate = "{self.certificate}" }}
            interfaces = {{ "127.0.0.1" }}
            c2s_ports = {{ {self.port} }}
            component_interfaces = {{ "127.0.0.1" }}
            component_ports = {{ {self.component_port} }}
            modules_enabled = {{ "tls", "saslauth", "roster", "disco" }}
            modules_disabled = {{ "s2s", "s2s_auth_certs" }}
            VirtualHost "example.test"
            VirtualHost "guests.test"
                authentication = "anonymous"
            Component "games.example.test"
                component_secret = "s3cret"
            """)
        for name in ("ada", "bo"):
            subprocess.run(["prosodyctl", "--config", config, "register", name, "example.test", "pw"],
                           check=True, capture_output=True)
        super().__init__("prosody", "-F", "--config", config)
        wait_for(lambda: is_listening(self.port) and is_listening(self.component_port))
        self.options = ["--component", "games.example.test", "--secret-file", self.secret_file,
                        "--connect", f"127.0.0.1:{self.component_port}"]
