"""mod_stanze_fanout, on a Prosody with the settings of deploy/."""
import base64
import itertools
import re
import urllib.request
from xml.etree import ElementTree
from xml.sax.saxutils import escape

import pytest

from chat_client import ChatClient
from programs import PATIENCE, Program, free_port, is_listening, wait_for
from raw_websocket import WebStream
from raw_xmpp import RawClient, RawComponent
from xmpp_servers import SampleProsody

WORLD = "world.example.test"


def bundle(recipient, body):
    stanza = f"<message from='game@{WORLD}' type='groupchat'><body>{body}</body></message>"
    return (f"<message from='{WORLD}' to='example.test'><copies xmlns='urn:stanze:fanout:1'>"
            f"{escape(recipient)}\n{escape(stanza)}\n</copies></message>")


def test_a_room_is_sent_one_stanza_and_text_stays_text(prosody, serve, start):
    server = serve(*prosody.options())
    wait_for(lambda: "mod_stanze_fanout" in server.status()["Fan-out"])
    ada, bo, cy = (start(ChatClient(prosody, f"{name}@example.test/it's <\"&>", WORLD))
                   for name in ("ada", "bo", "cy"))
    for player in (ada, bo, cy):
        player.join("x")
    ada.expect("cy arrives.")
    before = server.status()
    ada.say("</body> &amp; 'é' %1\n]]>")
    for player in (ada, bo, cy):
        player.expect("<ada> </body> &amp; 'é' %1 ]]>")
    after = server.status()
    assert [int(after[key]) - int(before[key]) for key in ("Stanzas sent", "Copies made of them")] == [1, 3]


def test_a_coordinator_that_is_not_listed_sends_each_their_own(prosody, serve, start):
    server = serve(*prosody.options("games"))
    server.expect("example.test will not copy our stanzas")
    ada = start(ChatClient(prosody, "ada@example.test", "games.example.test"))
    ada.tell("look")
    ada.expect("Yard")


def test_no_client_can_use_it(prosody, start):
    ada, bo = (start(RawClient(prosody, f"{name}@example.test")) for name in ("ada", "bo"))
    ada.ask(bundle(bo.jid, "forged"), "<forbidden")
    ada.send(f"<message to='{bo.jid}'><body>honest</body></message>")
    assert bo.expect("<body>(.*?)</body>")[1] == "honest"


def test_a_copy_for_somebody_who_has_gone_bounces(prosody, start):
    world = start(RawComponent(prosody, WORLD))
    bounce = world.ask(bundle("bo@example.test/gone", "hi"), "<message.*</message>")
    assert "from='bo@example.test/gone'" in bounce[0] and "service-unavailable" in bounce[0]


def test_a_bosh_client_gets_its_copy_and_so_do_those_after_it(prosody, start, tmp_path):
    prosody.kill()
    port, config = free_port(), tmp_path / "prosody/prosody.cfg.lua"
    config.write_text(
        f'http_ports = {{ {port} }}; https_ports = {{}}; http_interfaces = {{ "127.0.0.1" }}\n'
        'http_default_host = "example.test"; consider_bosh_secure = true\n'
        "stanze_upload_rate = 40960; stanze_unread_bytes = 100000\n"
        + config.read_text().replace('{ "stanze_fanout" }', '{ "stanze_fanout", "stanze_limits", "bosh" }'))
    again = start(Program("prosody", "-F", "--config", config))
    wait_for(lambda: all(map(is_listening, (port, prosody.port, prosody.component_port))), lambda: again.text)
    numbers = itertools.count(1000)

    def post(attributes, xml=""):
        body = (f"<body xmlns='http://jabber.org/protocol/httpbind' xmlns:xmpp='urn:xmpp:xbosh' "
                f"rid='{next(numbers)}' {attributes}>{xml}</body>")
        request = urllib.request.Request(f"http://127.0.0.1:{port}/http-bind", body.encode(),
                                         {"Content-Type": "text/xml"})
        return urllib.request.urlopen(request, timeout=PATIENCE).read().decode()
    session = re.search("sid='.*?'", post("to='example.test' wait='60' hold='1' xmpp:version='1.0'"))[0]
    secret = base64.b64encode(b"\0ada\0pw").decode()
    post(session, f"<auth xmlns='urn:ietf:params:xml:ns:xmpp-sasl' mechanism='PLAIN'>{secret}</auth>")
    post(f"{session} to='example.test' xmpp:restart='true'")
    bind = "<iq xmlns='jabber:client' type='set' id='b'><bind xmlns='urn:ietf:params:xml:ns:xmpp-bind'/></iq>"
    ada = re.search("<jid>(.*)</jid>", post(session, bind))[1]
    bo = start(RawClient(prosody, "bo@example.test"))
    start(RawComponent(prosody, WORLD)).send(bundle(f"{ada}\n{bo.jid}", "to both"))
    bo.expect("to both")
    assert "<body>to both</body>" in post(session)
    assert "traceback" not in again.text.lower()


def test_a_stream_that_is_resumed_gets_what_it_missed(prosody, start):
    world, bo = start(RawComponent(prosody, WORLD)), start(RawClient(prosody, "bo@example.test"))
    stream_id = bo.ask("<enable xmlns='urn:xmpp:sm:3' resume='true'/>", "<enabled[^>]* id='(.*?)'")[1]
    world.send(bundle(bo.jid, "first"))
    bo.expect("first")
    bo.kill()
    world.ask(bundle(bo.jid, "second") + bundle("nobody@example.test/x", "to bounce"), "service-unavailable")

    again = start(RawClient(prosody, "bo@example.test", binds=False))
    missed = again.ask(f"<resume xmlns='urn:xmpp:sm:3' h='1' previd='{stream_id}'/>", "<message.*?</message>")
    assert "second" in missed[0] and f"to='{bo.jid}'" in missed[0]
    world.send(bundle(bo.jid, "third"))
    again.expect("third")


@pytest.mark.parametrize("is_managed", [False, True])
def test_a_websocket_gets_each_copy_as_a_whole_frame(start, tmp_path, is_managed):
    prosody = start(SampleProsody(tmp_path / "prosody", browsers=True))
    world = start(RawComponent(prosody, WORLD))
    bo = start(WebStream(f"http://127.0.0.1:{prosody.http_port}/", "example.test",
                         {"X-Forwarded-Proto": "https"})).log_in("bo", resource="r")
    if is_managed:
        stream_id = bo.ask("<enable xmlns='urn:xmpp:sm:3' resume='true'/>", "<enabled[^>]* id='(.*?)'")[1]
    for body in ("", "é" * 100, "x" * 70_000):
        world.send(bundle(bo.jid, body))
        bo.expect("</message>")
        message = ElementTree.fromstring(bo.socket.last)
        assert (message.get("to"), message.findtext("{jabber:client}body")) == (bo.jid, body)
    if is_managed:
        bo.kill()
        on_tcp = start(RawClient(prosody, "bo@example.test", binds=False))
        on_tcp.ask(f"<resume xmlns='urn:xmpp:sm:3' h='3' previd='{stream_id}'/>", "<resumed.*?>")
        world.send(bundle(bo.jid, "unframed"))
        assert "�" not in on_tcp.expect(".*unframed")[0]
