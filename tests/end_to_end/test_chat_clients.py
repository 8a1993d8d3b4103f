"""The group chat and the direct chat, through XMPP clients that are not ours."""
import subprocess

import pytest
from slixmpp.exceptions import IqError

from chat_client import ChatClient, run
from programs import FERRY_HOUSE, wait_for


def test_the_group_chat_follows_its_player(serve, play, chat):
    server = serve()
    ada, bo = play(server, "Ada"), chat(server, "bo")
    own_presence = bo.join("SomeNick")[0]
    assert own_presence["muc"]["status_codes"] == {110, 210}
    assert bo.occupants() == {"Ada", "bo"}
    bo.expect("# Yard")
    ada.expect("bo arrives.")

    bo.say("Hello, Ada!")
    ada.expect("bo says: Hello, Ada!")
    bo.expect("<bo> Hello, Ada!")
    ada.type("emote waves")
    bo.expect("<Ada> /me waves")

    bo.say("!take scoop")
    bo.expect("<Narrator> You take the tin scoop.")
    bo.say(">give scoop to ada")
    ada.expect("bo gives the tin scoop to you.")
    bo.say("@ada psst")
    ada.expect("bo whispers to you: psst")
    bo.tell("in private", to=f"{bo.room}/Ada")
    ada.expect("bo whispers to you: in private")
    assert "take scoop" not in ada.text

    assert sum(s.xml.find("{jabber:client}subject") is not None for s in bo.stanzas) == 1
    bo.say("!east")
    bo.expect("# Hoist")
    assert bo.occupants() == {"bo"}
    ada.type("east")
    bo.expect("Ada arrives from the west.")
    assert bo.occupants() == {"Ada", "bo"}
    bo.kill()
    ada.expect("bo leaves the game.")


@pytest.mark.parametrize("line", ["Hi", "@everyone Hi", "!say Hi"])
def test_speech_comes_back_once_with_its_ids(serve, chat, line):
    bo = chat(serve(), "bo")
    bo.send_raw(f"<message to='{bo.room}' type='groupchat' id='m1'><body>{line}</body>"
                "<origin-id xmlns='urn:xmpp:sid:0' id='o1'/></message>")
    bo.say("!i")
    bo.expect("You are carrying")
    [echo] = [s for s in bo.stanzas if s.name == "message" and s["body"].endswith("Hi")]
    assert echo["id"] == "m1"
    assert echo.xml.find("{urn:xmpp:sid:0}origin-id").get("id") == "o1"


def test_after_quitting_a_remark_does_not_join_again(serve, chat):
    bo = chat(serve(), "bo")
    bo.join("bo")
    bo.expect("Start a command with !")
    bo.say("!quit")
    bo.expect("Goodbye.")
    bo.say("Anybody?")
    wait_for(lambda: any(s["type"] == "error" and "You have quit" in str(s) for s in bo.stanzas))
    bo.join("bo")
    bo.say("Back.")
    bo.expect("<bo> Back.")


def test_the_direct_chat_joins_and_obeys_the_first_message(serve, play, chat):
    server = serve()
    ada, bo = play(server, "Ada"), chat(server, "bo")
    bo.tell("take scoop\r\n@everyone Mine.\n")
    bo.expect("Welcome to The Mill, bo.")
    bo.expect("You take the tin scoop.")
    ada.expect("bo says: Mine.")
    ada.type("@bo Keep it.")
    bo.expect("Ada whispers to you: Keep it.")
    bo.kill()
    ada.expect("bo leaves the game.")


def test_two_logins_are_one_character(serve, play, chat, start):
    server = serve()
    ada, desk = play(server, "Ada"), chat(server, "bo")
    desk.join("bo")
    phone = start(ChatClient(server, "bo@localhost"))
    phone.tell("take scoop")
    desk.expect("You take the tin scoop.")
    ada.expect("bo takes the tin scoop.")
    assert ada.text.count("bo arrives") == 1


def test_discovery_pings_and_subscriptions_are_answered(serve, chat):
    bo = chat(serve(), "bo")
    disco, ping = bo.xmpp["xep_0030"], bo.xmpp["xep_0199"]
    items = run(lambda: disco.get_items("world.localhost"))["disco_items"]["items"]
    assert {str(item[0]) for item in items} == {str(bo.room), bo.play}
    info = run(lambda: disco.get_info(bo.room))["disco_info"]
    assert "http://jabber.org/protocol/muc" in info["features"]
    assert run(lambda: ping.send_ping(bo.play))["type"] == "result"

    with pytest.raises(IqError, match="not-acceptable"):
        run(lambda: ping.send_ping(f"{bo.room}/bo"))
    bo.join("bo")
    assert run(lambda: ping.send_ping(f"{bo.room}/bo"))["type"] == "result"

    run(lambda: bo.xmpp.send_presence_subscription(bo.play))
    wait_for(lambda: bo.xmpp.client_roster[bo.play]["to"] and bo.xmpp.client_roster[bo.play].resources)


@pytest.mark.parametrize("door", [["play@world.localhost"], ["-c", "game@world.localhost"]])
def test_go_sendxmpp_can_send_and_hang_up(serve, play, door):
    server = serve()
    ada = play(server, "Ada")
    server.add_account("bo")
    subprocess.run(["go-sendxmpp", "-n", "-j", f"127.0.0.1:{server.port}", "-u", "bo@localhost",
                    "-p", "pw", *door], input=b"@everyone Passing through.\n", check=True, timeout=30)
    ada.expect("bo says: Passing through.")
    ada.expect("bo leaves the game.")


def test_the_npc_walks_in_and_talks(serve, chat, play, tmp_path):
    restless = tmp_path / "world.json"
    restless.write_text(FERRY_HOUSE.read_text().replace('"pause": 12', '"pause": 1')
                        .replace(', "kitchen", "boatshed", "jetty"]', "]"))
    server = serve(world=restless)
    bo = chat(server, "bo")
    bo.join("bo")
    wait_for(lambda: "Odile" in bo.occupants())
    ada = play(server, "Ada")
    ada.expect("Odile says: ")
    bo.say("Odile, where is the ferry?")
    bo.expect("<Odile> My brother is out there")
    ada.type("take lamp")
    ada.type("give lamp to odile")
    ada.expect("Odile gives the brass lamp to you.")
