"""kill -9, and other ways for a server to be let down."""
import os
import resource
import signal

from programs import is_listening, stanze, wait_for


def test_after_kill_9_everything_is_as_it_was_left(serve, play):
    server = serve()
    ada, bo = play(server, "Ada"), play(server, "Bo")
    for line in ("ring bell", "take scoop", "give scoop to bo", "n", "pull lever"):
        ada.type(line)
    ada.expect("The hatch opens.")
    server.kill()
    wait_for(lambda: not is_listening(server.port), lambda: "Prosody outlived its parent")

    bo.expect("Reconnecting")
    bo.type("inventory")
    assert serve().invitation == server.invitation
    bo.expect("You are carrying: tin scoop.")
    bo.type("look")
    bo.expect("Here: Miller Brandt.")
    ada.type("up")
    ada.expect("Loft")


def test_commands_in_flight_at_each_kill_are_carried_out_once_and_in_order(serve, play):
    server = serve("--max-rate", 100)
    ada = play(server, "Ada")
    for _ in range(90):
        ada.type("take scoop")
        ada.type("drop scoop")
    for _ in range(3):
        ada.expect("You drop")
        server.kill()
        ada.expect("Reconnecting")
        server = serve("--max-rate", 40)
        ada.type("")
    ada.type("inventory")
    ada.expect("You are carrying nothing.")
    assert "already have" not in ada.text and "aren't carrying" not in ada.text


def test_prosody_is_started_again_when_it_dies(serve, play):
    server = serve()
    ada = play(server, "Ada")
    os.kill(server.prosody_id(), signal.SIGKILL)
    ada.expect("Reconnecting")
    ada.type("take scoop")
    ada.expect("You take the tin scoop.")


def test_a_change_that_cannot_be_saved_does_not_happen(serve, play):
    server = serve(preexec_fn=lambda: signal.signal(signal.SIGXFSZ, signal.SIG_IGN))
    ada = play(server, "Ada")
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (1, usual[1]))
    ada.type("take scoop")
    ada.expect("could not save")
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert "Things: tin scoop" in stanze("play", server.invitation, "--as", "Bo").stdout
    ada.type("take scoop")
    ada.expect("You take the tin scoop.")
