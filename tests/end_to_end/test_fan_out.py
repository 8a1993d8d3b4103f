"""mod_stanze_fanout, on a Prosody with the settings of deploy/."""
from xml.sax.saxutils import escape

from chat_client import ChatClient
from programs import wait_for
from raw_xmpp import RawClient, RawComponent

WORLD = "world.example.test"


def bundle(recipient, body):
    stanza = f"<message from='game@{WORLD}' type='groupchat'><body>{body}</body></message>"
    return ("<message to='example.test'><copies xmlns='urn:stanze:fanout:1'>"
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
