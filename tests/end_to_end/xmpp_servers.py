"""Servers that are set up from the samples in deploy/. All listen on loopback only."""
import os
import re
import signal
import subprocess
from pathlib import Path

from programs import ROOT, Program, free_port, is_listening, make_certificate, wait_for

# In place of DNS: every other domain is at one port of this machine.
NEIGHBOUR = """
require "net.resolvers.service".new = function ()
    local port = module:get_option_number("neighbour_port");
    return require "net.resolvers.manual".new({ { "tcp4", "127.0.0.1", port, {} } });
end;
"""


def filled(sample, replacements):
    text = (ROOT / "deploy" / sample).read_text()
    for old, new in replacements.items():
        assert old in text, old
        text = text.replace(old, str(new))
    return text


class SampleProsody(Program):
    """Somebody else's server: ada, bo and cy have accounts, and anybody may come to guests.test.
    Both world.DOMAIN and games.DOMAIN can be served, but only the first is trusted with the fan-out.
    `federation` is its own port for that, and its neighbour's."""

    def __init__(self, folder, domain="example.test", federation=None):
        folder.mkdir()
        self.domain, self.port, self.component_port = domain, free_port(), free_port()
        self.certificate, key = make_certificate(folder, domain, "guests.test")
        self.secret_file = folder / "secret"
        self.secret_file.write_bytes(b"the text of the secret file\r\n")
        (folder / "mod_neighbour.lua").write_text(NEIGHBOUR)
        own_port, neighbour_port = federation or ("", 0)
        config = folder / "prosody.cfg.lua"
        config.write_text(f"""
            run_as_root = true
            data_path = "{folder}"
            certificates = "{folder}"
            ssl = {{ key = "{key}", certificate = "{self.certificate}" }}
            interfaces = {{ "127.0.0.1" }}
            c2s_ports = {{ {self.port} }}
            s2s_ports = {{ {own_port} }}
            neighbour_port = {neighbour_port}
            modules_enabled = {{ "tls", "saslauth", "roster", "smacks", "dialback", "neighbour" }}
            modules_disabled = {{ {'' if federation else '"s2s", "s2s_auth_certs"'} }}
            """ + filled("prosody/stanze.cfg.lua", {
                '"/usr/share/stanze/prosody"': f'"{ROOT}/deploy/prosody", "{folder}"',
                "5347": self.component_port, "example.org": domain}) + f"""
            VirtualHost "guests.test"
                authentication = "anonymous"
            Component "games.{domain}"
                component_secret = "the text of the secret file"
            """)
        for name in ("ada", "bo", "cy"):
            subprocess.run(["prosodyctl", "--config", config, "register", name, domain, "pw"],
                           check=True, capture_output=True)
        super().__init__("prosody", "-F", "--config", config)
        wait_for(lambda: is_listening(self.port) and is_listening(self.component_port), lambda: self.text)

    def options(self, component="world"):
        return ["--component", f"{component}.{self.domain}", "--secret-file", self.secret_file,
                "--connect", f"127.0.0.1:{self.component_port}"]


class Ejabberd(Program):
    """One node, as a plain process of any user. Erlang's commands are typed into it."""
    domain = "example.test"

    def __init__(self, folder, name, epmd_port):
        self.port, self.component_port = free_port(), free_port()
        self.certificate = folder / "server.crt"
        if not self.certificate.exists():
            make_certificate(folder, self.domain)
        (folder / f"{name}.yml").write_text(filled("ejabberd/ejabberd.yml", {
            "example.org": self.domain, '"::"': "127.0.0.1", "5222": self.port, "5347": self.component_port,
            "/etc/ejabberd/ejabberd.pem": folder / "server.*"}))
        libraries = next(Path("/usr/lib").glob("*/ejabberd-*")).parent
        super().__init__(
            "erl", "-sname", f"{name}@localhost", "-start_epmd", "false", "+sbwt", "none",
            "-kernel", "inet_dist_use_interface", "{127,0,0,1}", "-mnesia", "dir", f'"{name}"',
            "-s", "ejabberd", cwd=folder, start_new_session=True,
            env={"PATH": os.environ["PATH"], "HOME": folder, "ERL_LIBS": libraries,
                 "ERL_EPMD_PORT": str(epmd_port), "EJABBERD_CONFIG_PATH": f"{name}.yml",
                 "EJABBERD_LOG_PATH": f"{name}.log"})
        wait_for(lambda: self.call("init:get_status()") == "{started,started}")

    def call(self, expression):
        start = len(self.text)
        self.type(f'io:format("~nresult: ~0p~n", [catch {expression}]).')
        return wait_for(lambda: re.search(r"^result: (.*)", self.text[start:], re.M), lambda: self.text)[1]

    def kill(self):
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
