"""Where a password goes, how it is changed, and how a player gets back in without it."""
import os
import pty
import shutil
import subprocess

import pytest

from programs import MILL, PATIENCE, STANZE, make_certificate, stanze
from raw_xmpp import RawClient


def passwd(data, name, password):
    return stanze("account", "passwd", name, "--data", data, input=password + "\n")


def register(client, content, to=""):
    return client.ask(f"<iq type='set' id='r' {to}><query xmlns='jabber:iq:register'>{content}</query></iq>",
                      "<iq[^>]*type='(result|error)'")[1]


@pytest.fixture
def stranger(serve):
    """A server of this test's, which calls itself example.test and would accept ada's password."""
    server = serve("--domain", "example.test")
    server.add_account("ada")
    return server


def test_an_invitation_alone_gets_no_typed_password(stranger, tmp_path):
    own = [stranger.invitation, "--jid", "ada@example.test"]
    for call in (["play", *own], ["bot", *own, "--exec", "true"], ["transcript", *own, tmp_path / "out"],
                 ["export", *own, "save", tmp_path / "out"],
                 ["account", "login", "ada", stranger.invitation]):
        refused = stanze(*call, input="pw\n")
        assert refused.returncode == 1 and f"--connect 127.0.0.1:{stranger.port}" in refused.stderr, call


def test_a_host_that_is_named_or_proved_gets_it(stranger, tmp_path):
    own = ["play", stranger.invitation, "--jid", "ada@example.test"]
    assert "Yard" in stanze(*own, "--connect", f"127.0.0.1:{stranger.port}", input="pw\n").stdout
    assert "Yard" in stanze(*own, "--ca-file", stranger.certificate, input="pw\n").stdout
    other, _ = make_certificate(tmp_path, "example.test")
    assert "cannot be trusted" in stanze(*own, "--ca-file", other, input="pw\n").stderr


@pytest.mark.parametrize("answer, outcome", [("127.0.0.1", "Yard"), ("yes", "was not confirmed")])
def test_a_host_is_confirmed_at_a_prompt_by_its_name(stranger, answer, outcome):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, f"{answer}\npw\nquit\n".encode())
    played = subprocess.run([STANZE, "play", stranger.invitation, "--jid", "ada@example.test", "--plain"],
                            stdin=terminal, capture_output=True, text=True, timeout=PATIENCE)
    os.close(keyboard)
    os.close(terminal)
    assert outcome in played.stdout + played.stderr


def test_a_world_of_ones_own_needs_no_confirming(tmp_path):
    assert stanze("account", "add", "ada", "--data", tmp_path / "data", input="pw\n").returncode == 0
    assert "Yard" in stanze("play", MILL, "--data", tmp_path / "data", "--domain", "example.test",
                            "--jid", "ada@example.test", input="pw\n").stdout


def test_the_host_sets_a_password_whether_or_not_the_server_runs(serve, start, tmp_path):
    assert passwd(tmp_path / "data", "bo", "x").returncode == 1 and not (tmp_path / "data").exists()
    stanze("account", "add", "bo", "--data", tmp_path / "data", input="first\n")
    assert passwd(tmp_path / "data", "Bo", "second").returncode == 0
    server = serve()
    connected = start(RawClient(server, "bo@localhost", password="second"))
    assert passwd(server.data, "bo", " thírd  one ").returncode == 0
    connected.expect("Password changed")
    with pytest.raises(PermissionError):
        RawClient(server, "bo@localhost", password="second")
    start(RawClient(server, "bo@localhost", password=" thírd  one "))
    assert "There is no account cy@localhost" in passwd(server.data, "cy", "x").stderr


def test_a_client_changes_its_own_password_and_nothing_else(serve, start):
    server = serve()
    for name in ("ada", "bo"):
        server.add_account(name)
    bo = start(RawClient(server, "bo@localhost"))
    for to in ("", "to='localhost'", "to='bo@localhost'", "to='ada@localhost'"):
        for content in ("<remove/>", "<username>ada</username><password>mine</password>",
                        "<username>bo</username><password/>"):
            assert register(bo, content, to) == "error"
    assert register(bo, "<username>bo</username><password>new</password>", "to='localhost'") == "result"
    start(RawClient(server, "ada@localhost"))
    start(RawClient(server, "bo@localhost", password="new"))
    with pytest.raises(PermissionError):
        RawClient(server, "bo@localhost")


def test_a_guest_comes_back_with_the_password_that_the_host_has_set(serve, tmp_path):
    server = serve()
    stanze("play", server.invitation, "--as", "Bo", input="take scoop\n")
    passwd(server.data, "bo", "two  words")
    assert "stanze account login bo INVITE" in stanze("play", server.invitation).stderr
    assert "did not accept" in stanze("account", "login", "Bo", server.invitation, input="guess\n").stderr
    assert stanze("account", "login", "Bo", server.invitation, input="two  words\n").returncode == 0
    assert "carrying: tin scoop" in stanze("play", server.invitation, input="i\n").stdout


@pytest.mark.parametrize("also_lost", [None, "host.names", "prosody/store", "prosody/server.*"])
def test_a_host_who_loses_their_passwords_gets_their_character_back(tmp_path, also_lost):
    stanze("play", MILL, "--as", "Ada", input="take scoop\n")
    shutil.rmtree(tmp_path / "xdg/stanze/accounts")
    for path in list(tmp_path.glob(f"xdg/stanze/worlds/*/{also_lost}")):
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    back = stanze("play", MILL, input="i\n").stdout
    assert "Welcome back to The Mill, Ada." in back and "carrying: tin scoop" in back


def test_a_host_keeps_a_chosen_password_and_takes_no_guests_account(serve, start, tmp_path):
    data = tmp_path / "data"
    stanze("play", MILL, "--data", data, "--as", "Ada")
    stanze("account", "add", "bo", "--data", data, input="pw\n")
    passwd(data, "ada", "for my phone")
    assert "is taken" in stanze("play", MILL, "--data", data, "--as", "Bo").stderr
    assert "Welcome back" in stanze("play", MILL, "--data", data, "--as", "Ada").stdout
    server = serve()
    start(RawClient(server, "bo@localhost"))
    start(RawClient(server, "ada@localhost", password="for my phone"))
