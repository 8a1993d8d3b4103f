"""Servers that are set up from the samples in deploy/. All listen on loopback only."""
import os
import re
import signal
import ssl
import subprocess
from pathlib import Path

from programs import PAGE, ROOT, Program, free_port, is_listening, make_certificate, wait_for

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
    `federation` is its own port for that, and its neighbour's. With `browsers` it has a WebSocket at
    `http_port`, for a Caddy, and the anonymous host is guests.DOMAIN too."""

    def __init__(self, folder, domain="example.test", federation=None, browsers=False, settings=""):
        folder.mkdir()
        self.domain, self.port, self.component_port = domain, free_port(), free_port()
        self.certificate, key = make_certificate(folder, domain, "guests.test")
        self.secret_file = folder / "secret"
        self.secret_file.write_bytes(b"the text of the secret file\r\n")
        (folder / "mod_neighbour.lua").write_text(NEIGHBOUR)
        own_port, neighbour_port = federation or ("", 0)
        self.http_port = free_port()
        for_browsers = filled("prosody/browsers.cfg.lua", {"5280": self.http_port, "example.org": domain})
        web_settings, *web_hosts = for_browsers.partition("\nVirtualHost") if browsers else [""]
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
            """ + settings + web_settings + filled("prosody/stanze.cfg.lua", {
                '"/usr/share/stanze/prosody"': f'"{ROOT}/deploy/prosody", "{folder}"',
                '"stanze_fanout"': '"stanze_fanout", "websocket"' if browsers else '"stanze_fanout"',
                "5347": self.component_port, "example.org": domain}) + "".join(web_hosts) + f"""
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


class Caddy(Program):
    """A sample Caddyfile, at the https address `web`, with a certificate that `tls` trusts. A browser
    needs --ignore-certificate-errors. The sample's own port is replaced with `behind`."""

    def __init__(self, folder, behind, sample="Caddyfile.component", port=None):
        folder.mkdir()
        port = port or free_port()
        self.web = f"https://localhost:{port}/"
        certificate, key = make_certificate(folder, "localhost")
        self.tls = ssl.create_default_context(cafile=certificate)
        text = filled(f"caddy/{sample}", {
            "\nplay.example.org {": f"\nlocalhost:{port} {{\nbind 127.0.0.1\ntls {certificate} {key}",
            "play.example.org": f"localhost:{port}"})
        text = re.sub(r"(?<=127\.0\.0\.1:)\d+", str(behind), text).replace("/usr/share/stanze/web", str(PAGE))
        (folder / "Caddyfile").write_text("{\nadmin off\nauto_https off\n}\n" + text)
        super().__init__("caddy", "run", cwd=folder, env={"PATH": os.environ["PATH"], "HOME": folder})
        wait_for(lambda: is_listening(port), lambda: self.text)


class Ejabberd(Program):
    """One node, as a plain process of any user. Erlang's commands are typed into it."""
    domain = "example.test"

    def __init__(self, folder, name, epmd_port, page_origin=None):
        self.port, self.component_port, self.http_port = free_port(), free_port(), free_port()
        more = ""
        if page_origin:
            (folder / "browsers.yml").write_text(filled("ejabberd/browsers.yml", {
                "https://play.example.org": page_origin, "example.org": self.domain, "5280": self.http_port}))
            more = f"include_config_file: {folder}/browsers.yml\n"
        self.certificate = folder / "server.crt"
        if not self.certificate.exists():
            make_certificate(folder, self.domain)
        (folder / f"{name}.yml").write_text(filled("ejabberd/ejabberd.yml", {
            "example.org": self.domain, '"::"': "127.0.0.1", "5222": self.port, "5347": self.component_port,
            "/etc/ejabberd/ejabberd.pem": folder / "server.*"}) + more)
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
