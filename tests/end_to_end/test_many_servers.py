"""Past one machine: a cluster, federation, and portals between coordinators."""
import pytest

from chat_client import ChatClient
from programs import ISLE, QUAY, STANZE, Program, free_port, is_listening, rings_in, wait_for
from raw_xmpp import RawClient
from xmpp_servers import Ejabberd, SampleProsody


@pytest.fixture
def join(start):
    def connect(name, component, *nodes):
        player = start(Program(STANZE, "play", f"xmpp:play@{component}", "--jid", f"{name}@{nodes[0].domain}",
                               "--connect", ",".join(f"127.0.0.1:{node.port}" for node in nodes),
                               "--ca-file", nodes[0].certificate))
        player.type("pw")
        player.expect("Here:")
        return player
    return connect


def test_the_players_of_a_node_that_dies_come_back_through_the_other(start, serve, join, tmp_path):
    epmd_port = free_port()
    start(Program("epmd", "-address", "127.0.0.1", "-port", epmd_port))
    wait_for(lambda: is_listening(epmd_port))
    first, second = (start(Ejabberd(tmp_path, name, epmd_port)) for name in ("first", "second"))
    for name in ("ada", "bo", "cy"):
        assert "ok" in first.call(f'ejabberd_auth:try_register(<<"{name}">>, <<"example.test">>, <<"pw">>)')
    assert "ok" in second.call("ejabberd_cluster:join('first@localhost')")
    (tmp_path / "secret").write_text("the text of the secret file")
    server = serve("--component", "world.example.test", "--secret-file", tmp_path / "secret", "--connect",
                   f"127.0.0.1:{first.component_port},127.0.0.1:{second.component_port}", world=QUAY)
    wait_for(lambda: "XEP-0033" in server.status()["Fan-out"])

    ada = join("ada", "world.example.test", first, second)
    bo = join("bo", "world.example.test", second, first)
    cy = start(ChatClient(second, "cy@example.test", "world.example.test"))
    cy.join("cy")
    ada.type("take lamp")
    bo.expect("ada takes the lamp.")
    for _ in range(40):
        ada.type("ring bell")
        bo.type("ring bell")
    ada.expect("Dong.")
    first.kill()  # It holds the coordinator's link too.
    ada.expect("Reconnecting")
    ada.type("give lamp to bo")
    bo.type("say All here?")
    cy.expect("<bo> All here?")
    ada.expect("You give")
    bo.type("inventory")
    bo.expect("You are carrying: lamp.")
    assert rings_in(server.data) == {"ada": 40, "bo": 40}

    start(RawClient(second, "cy@example.test")).ask(
        "<message to='multicast.example.test'><addresses xmlns='http://jabber.org/protocol/address'>"
        "<address type='to' jid='bo@example.test'/></addresses></message>", "type='error'")


def test_players_and_portals_reach_a_federated_server(start, serve, join, tmp_path):
    ports = free_port(), free_port()
    here = start(SampleProsody(tmp_path / "here", "here.test", ports))
    there = start(SampleProsody(tmp_path / "there", "there.test", ports[::-1]))
    quay = serve(*here.options(), "--portal", "ferry=world.there.test", world=QUAY)
    serve(*there.options(), "--portal", "ferry=world.here.test", world=ISLE, data=tmp_path / "isle")
    ada = join("ada", "world.here.test", here)
    bo = start(ChatClient(there, "bo@there.test", "world.here.test"))
    bo.join("bo")
    bo.say("From afar.")
    ada.expect("bo says: From afar.")
    quay.expect("The portal to world.there.test is open.")
    ada.type("take lamp. ferry")
    bo.expect("ada sets off for another world.")
    ada.expect("Beach")
    ada.type("inventory")
    ada.expect("You are carrying: lamp.")


def test_a_crossing_outlasts_the_death_of_both_sides(prosody, serve, join, start, tmp_path):
    def serve_quay():
        return serve(*prosody.options(), "--portal", "ferry=games.example.test", world=QUAY)

    def serve_isle():
        return serve(*prosody.options("games"), "--portal", "ferry=world.example.test", world=ISLE,
                     data=tmp_path / "isle")
    quay, isle = serve_quay(), serve_isle()
    ada = join("ada", "world.example.test", prosody)
    bo = start(ChatClient(prosody, "bo@example.test", "world.example.test"))
    bo.join("bo")
    wait_for(lambda: quay.status()["Portals open"] == "1")
    isle.kill()
    ada.type("take lamp. ferry")
    ada.expect("You set off for another world.")
    quay.kill()
    serve_isle()
    serve_quay()
    ada.expect("Beach")
    ada.type("examine lamp")
    ada.expect("Brass, and dented.")

    bo.say("!look")
    bo.expect("Things: bag, bell.")
    bo.say("!ferry")
    bo.expect("join game@games.example.test")
    there = start(ChatClient(prosody, "bo@example.test", "games.example.test"))
    there.join("bo")
    assert there.occupants() == {"ada", "bo"}
