"""serve --component, on a server that is not ours and that stays up."""
from chat_client import ChatClient
from programs import FERRY_HOUSE, MILL, STANZE, Program, stanze

COMPONENT = "games.example.test"


def own_account(prosody, invitation="xmpp:play@" + COMPONENT):
    return ["play", invitation, "--jid", "ada@example.test", "--connect", f"127.0.0.1:{prosody.port}"]


def test_all_play_on_through_a_restart_of_the_coordinator(prosody, serve, start):
    server = serve(*prosody.options("games"))
    ada = start(Program(STANZE, *own_account(prosody, server.invitation),
                        "--ca-file", prosody.certificate))
    ada.type("pw")
    ada.expect("Here:")
    bo = start(ChatClient(prosody, "bo@example.test", COMPONENT))
    bo.join("bo")
    guest = start(ChatClient(prosody, "guests.test", COMPONENT))
    guest.tell("take scoop")
    bo.expect("takes the tin scoop.")
    assert len(bo.occupants()) == 3

    server.kill()
    guest.kill()
    ada.type("say Anybody there?")
    serve(*prosody.options("games"))
    bo.expect("<ada> Anybody there?")
    bo.say("Still here.")
    ada.expect("bo says: Still here.")
    assert bo.occupants() == {"ada", "bo"}
    assert bo.text.count("Anybody there?") == 1


def test_a_direct_chat_player_who_vanishes_leaves(prosody, serve, start):
    serve(*prosody.options("games"))
    ada, bo = (start(ChatClient(prosody, f"{name}@example.test", COMPONENT))
               for name in ("ada", "bo"))
    ada.join("ada")
    bo.tell("look")
    ada.expect("bo arrives.")
    bo.kill()
    ada.expect("bo leaves the game.")


def test_an_npc_lives_in_the_components_domain(prosody, serve, start):
    serve(*prosody.options("games"), world=FERRY_HOUSE)
    bo = start(ChatClient(prosody, "bo@example.test", COMPONENT))
    bo.tell("east\n@odile hello")
    bo.expect("Odile whispers to you: Good evening, bo")


def test_a_server_that_the_system_does_not_trust_gets_no_password(prosody):
    refused = stanze(*own_account(prosody), input="pw\n")
    assert refused.returncode == 1
    assert "The certificate of example.test cannot be trusted" in refused.stderr


def test_a_wrong_secret_is_named(prosody, tmp_path):
    prosody.secret_file.write_text("wrong")
    refused = stanze("serve", MILL, "--data", tmp_path / "data", *prosody.options("games"))
    assert refused.returncode == 1
    assert "did not accept the secret" in refused.stderr
