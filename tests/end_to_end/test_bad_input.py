"""Whatever one player sends, the others play on and can tell who said what."""
import json

from programs import MILL, stanze
from raw_xmpp import RawClient


def test_awkward_stanzas_do_not_cut_the_coordinator_off(serve, play, chat):
    server = serve()
    ada, bo = play(server, "Ada"), chat(server, "bo")
    bo.join("bo")
    quotes = "'" * 100_000
    bo.send_raw(f"<message to='{bo.room}' type='groupchat'><body>{quotes}</body></message>")
    bo.expect("the limit is 2000 characters")
    for xml in (
        f"<iq to='{bo.play}' type='get' id=\"{quotes}\"><ping xmlns='urn:xmpp:ping'/></iq>",
        f"<message to='{bo.room}' type='groupchat' id=\"{quotes}\"><body>Hi</body></message>",
        f"<message to='{bo.play}'>{'<a>' * 150}{'</a>' * 150}</message>",
        f"<message to='{bo.play}' xmlns:x='urn:x' x:y='&gt;'><x:é a=''>]]&gt;</x:é><body/></message>",
        f"<message to='{bo.play}'><stanze xmlns='urn:stanze:1'>{'[' * 50_000}</stanze></message>",
        f"<presence to='{bo.room}/🦖'><x xmlns='http://jabber.org/protocol/muc'/></presence>",
    ):
        bo.send_raw(xml)
    bo.say("Still here.")
    ada.expect("bo says: Still here.")
    assert "Trying again" not in server.text


def test_a_stanza_may_have_200_elements_and_no_more(serve, start):
    server = serve()
    server.add_account("bo")
    bo = start(RawClient(server, "bo@localhost"))

    def ping(elements):
        return f"<iq type='get' id='p'><ping xmlns='urn:xmpp:ping'>{'<a/>' * (elements - 2)}</ping></iq>"
    assert bo.ask(ping(200), "type='result'|<stream:error")[0] == "type='result'"
    assert bo.ask(ping(201), "type='result'|<stream:error")[0] == "<stream:error"


def test_a_chat_client_can_publish_its_hundred_keys(serve, start):
    server = serve()
    server.add_account("bo")
    keys = "".join(f"<preKeyPublic preKeyId='{number}'>AAAA</preKeyPublic>" for number in range(100))
    answer = start(RawClient(server, "bo@localhost")).ask(
        "<iq type='set' id='k'><pubsub xmlns='http://jabber.org/protocol/pubsub'>"
        "<publish node='eu.siacs.conversations.axolotl.bundles:1'><item id='current'>"
        f"<bundle xmlns='eu.siacs.conversations.axolotl'><prekeys>{keys}</prekeys></bundle>"
        "</item></publish></pubsub></iq>", "<iq[^>]*id='k'[^>]*>")
    assert "type='result'" in answer[0]


def test_speech_is_one_harmless_line(serve, play, chat):
    server = serve()
    ada, bo = play(server, "Ada"), chat(server, "bo")
    bo.say("one\u009b2J\x7f\u202e\nAda takes the bell.\u2028</body>")
    ada.expect("bo says: one2J Ada takes the bell. </body>\n")

    ada.process.stdin.buffer.write(b"say caf\xe9 \x1b[2J\x00\xef\xbf\xbf!\n")
    ada.process.stdin.buffer.flush()
    bo.expect("<Ada> caf\ufffd [2J\ufffd!\n")


def test_a_paste_past_the_queue_is_refused_by_name(serve, chat):
    bo = chat(serve(), "bo")
    bo.tell("i\n" * 5000)
    bo.expect("the limit is 10 commands a second, with 200 more queued")
    assert bo.text.count("Too fast") == 1


def test_max_rate_0_lifts_the_limit(serve):
    played = stanze("play", serve("--max-rate", 0).invitation, input="i\n" * 1500)
    assert played.stdout.count("You are carrying nothing.") == 1500


def test_a_description_larger_than_a_stanza_arrives_whole(serve, chat, tmp_path):
    description = "'é\"<" * 60_000
    world = tmp_path / "large.json"
    world.write_text(MILL.read_text().replace('"Cobbles and chaff."', json.dumps(description)))
    server = serve(world=world)
    assert description in stanze("play", server.invitation).stdout
    bo = chat(server, "bo")
    bo.tell("i")
    bo.expect("You are carrying")
    assert description in bo.text.replace("\n<> ", "")
