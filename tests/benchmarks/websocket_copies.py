"""Measures what a copy costs Prosody, for a client on TCP and for one on WebSocket. Neither has TLS.

    python3 tests/benchmarks/websocket_copies.py [ROUNDS]

One Prosody with the settings of deploy/ holds both kinds of client, and their rounds alternate.
"""
import re
import statistics
import sys
import tempfile
from pathlib import Path
from xml.sax.saxutils import escape

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "end_to_end"))
from raw_websocket import WebStream  # noqa: E402
from raw_xmpp import STREAM, RawComponent, RawStream  # noqa: E402
from xmpp_servers import SampleProsody  # noqa: E402

WORLD = "world.example.test"
LISTENERS = 20
BURSTS = 20
PAYLOAD = '{"news":{"room":"square","seq":12},"events":[{"kind":"speech","text":"Ada says: Hello there."}]}'


def cpu_seconds(program):
    return int(Path(f"/proc/{program.process.pid}/schedstat").read_text().split()[0]) / 1e9


def plain_client(prosody):
    client = RawStream(prosody.port)
    greeting = STREAM.format("guests.example.test", "jabber:client", " version='1.0'")
    client.ask(greeting, "</stream:features>")
    client.ask("<auth xmlns='urn:ietf:params:xml:ns:xmpp-sasl' mechanism='ANONYMOUS'/>", "<success")
    client.ask(greeting, "</stream:features>")
    client.jid = client.ask("<iq type='set' id='b'><bind xmlns='urn:ietf:params:xml:ns:xmpp-bind'/></iq>",
                            "<jid>(.*)</jid>")[1]
    return client


class Room:
    def __init__(self, clients, is_managed):
        self.clients, self.is_managed, self.received = clients, is_managed, 0
        for client in clients if is_managed else []:
            client.ask("<enable xmlns='urn:xmpp:sm:3' resume='true'/>", "<enabled")

    def bundle(self, lines):
        recipients = "".join(client.jid + "\n" for client in self.clients)
        copies = "".join(
            f"{recipients}<message from='play@{WORLD}' type='headline'><body>Ada says: {left} to go.</body>"
            f"<stanze xmlns='urn:stanze:1'>{PAYLOAD}</stanze></message>\n" for left in reversed(range(lines)))
        return (f"<message from='{WORLD}' to='example.test'><copies xmlns='urn:stanze:fanout:1'>"
                f"{escape(copies)}</copies></message>")

    def microseconds_a_copy(self, prosody, world, lines):
        bundle, before = self.bundle(lines), cpu_seconds(prosody)
        for _ in range(BURSTS):
            world.send(bundle)
            self.received += lines
            for client in self.clients:
                client.expect(" 0 to go.*?</message>")
                if self.is_managed and self.received % 10 == 0:
                    client.send(f"<a xmlns='urn:xmpp:sm:3' h='{self.received}'/>")
        return (cpu_seconds(prosody) - before) * 1e6 / (BURSTS * lines * LISTENERS)


def measure(prosody, rounds):
    world = RawComponent(prosody, WORLD)
    link, as_proxy = f"http://127.0.0.1:{prosody.http_port}/", {"X-Forwarded-Proto": "https"}
    print("Stream management  Lines at once  TCP (us)  WebSocket (us)  Ratio")
    for is_managed in (False, True):
        rooms = [Room([connect() for _ in range(LISTENERS)], is_managed) for connect in (
            lambda: plain_client(prosody),
            lambda: WebStream(link, "guests.example.test", as_proxy).log_in())]
        for lines in (1, 10):
            costs = [[room.microseconds_a_copy(prosody, world, lines) for room in rooms]
                     for _ in range(rounds)]
            tcp, web = map(statistics.median, zip(*costs))
            print(f"{'yes' if is_managed else 'no':<17}  {lines:>13}  "
                  f"{tcp:>8.1f}  {web:>14.1f}  {web / tcp:>5.2f}")
    assert not re.search("traceback", prosody.text, re.I), prosody.text


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        server = SampleProsody(Path(folder) / "prosody", browsers=True,
                               settings="c2s_require_encryption = false\n")
        try:
            measure(server, int(sys.argv[1]) if sys.argv[1:] else 9)
        finally:
            server.kill()
