"""serve, account add and invitations, as a host meets them."""
import os
import re
import shutil
import socket
import sqlite3

import pytest

from chat_client import ChatClient
from programs import DEMO, MILL, STANZE, Program, is_listening, stanze


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*")
            if path.is_file() and not path.name.endswith("-shm")}


def assert_refused(data, cause, *options, world=MILL, **process_options):
    before = data.exists(), contents(data)
    refused = stanze("serve", world, "--data", data, *options, **process_options)
    assert (refused.returncode, refused.stdout) == (1, "")
    assert cause in refused.stderr and refused.stderr.count("\n") == 1
    assert (data.exists(), contents(data)) == before


def test_a_second_server_on_one_data_folder_is_refused(serve):
    assert_refused(serve().data, "already in use by a running server")


def test_a_busy_port_is_refused(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert_refused(tmp_path / "data", f"Port {port} is already in use", "--port", port)


def test_a_missing_prosody_is_named(tmp_path):
    assert_refused(tmp_path / "data", "Prosody is not installed", env={"PATH": str(tmp_path)})


@pytest.mark.parametrize("module", ["mod_stanze_private", "mod_stanze_limits", "mod_stanze_health"])
def test_it_is_never_ready_without_a_module(tmp_path, module):
    wrapper = tmp_path / "prosody"
    wrapper.write_text(f"#!/bin/sh\necho 'error()' > {tmp_path}/data/prosody/modules/{module}.lua\n"
                       f'exec {shutil.which("prosody")} "$@"\n')
    wrapper.chmod(0o755)
    refused = stanze("serve", MILL, "--data", tmp_path / "data",
                     env={**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"})
    assert (refused.returncode, refused.stdout) == (1, "")
    assert f"Prosody could not load {module};" in refused.stderr


def test_prosody_finds_nothing_to_warn_of_in_our_settings(serve, play):
    server = serve()
    server.add_account("bo")
    play(server, "Ada")
    for log in ("prosody.log", "prosodyctl.log"):
        lines = (server.data / "prosody" / log).read_text().splitlines()
        assert not [line for line in lines if re.search(r"\b(warn|error)\b", line) and "unbound" not in line]


def test_a_data_folder_of_another_world_or_a_newer_version_is_refused(serve):
    server = serve()
    server.kill()
    assert_refused(server.data, 'belongs to another world, "mill"', world=DEMO)
    database = sqlite3.connect(server.data / "stanze.db")
    database.execute("PRAGMA user_version = 999")
    database.close()
    assert_refused(server.data, "newer version")


def test_a_faulty_world_gets_file_place_and_cause(tmp_path):
    world = tmp_path / "faulty.json"
    world.write_text(MILL.read_text().replace('"start": "yard"', '"start": "yrad"'))
    assert_refused(tmp_path / "data", f'{world}:7:12: No room has the id "yrad". Did you mean "yard"?',
                   world=world)


@pytest.mark.parametrize("call", [
    [], ["dance"], ["serve", MILL], ["serve", MILL, "--data", "d", "--port", "70000"],
    ["serve", MILL, "--data", "d", "--domain", 'a"b'], ["serve", MILL, "--data", "d", "--component", "c"],
    ["play", "stanze://cut"], ["play", "xmpp:play@a.test"], ["play", MILL, "--as", "Narrator"],
    ["account", "add", "a b", "--data", "d"],
])
def test_a_wrong_call_exits_with_2(call, tmp_path):
    assert stanze(*call, cwd=tmp_path).returncode == 2
    assert list(tmp_path.iterdir()) == []


def test_it_listens_on_one_loopback_address_and_requires_tls(serve):
    server = serve()
    assert not is_listening(server.port, "127.0.0.2")
    with socket.create_connection(("127.0.0.1", server.port)) as client:
        client.sendall(b"<stream:stream to='localhost' xmlns='jabber:client' version='1.0' "
                       b"xmlns:stream='http://etherx.jabber.org/streams'>")
        features = b""
        while b"</stream:features>" not in features:
            features += client.recv(4096)
    assert b"<required/>" in features and b"mechanism" not in features


def test_a_forged_invitation_gets_nobody_in(serve):
    address, key = serve().invitation.rsplit("/", 1)
    wrong_token = stanze("play", f"{address}/{key[:27]}{'A' * 16}")
    assert wrong_token.returncode == 1 and "the invitation is not valid" in wrong_token.stderr
    wrong_key = stanze("play", f"{address}/{'A' * 27}{key[27:]}")
    assert wrong_key.returncode == 1 and "not the one that the invitation names" in wrong_key.stderr


def test_an_account_is_never_overwritten(serve, start, tmp_path):
    assert stanze("account", "add", "Bo", "--data", tmp_path / "data", input="pw\r\n").returncode == 0
    server = serve()
    again = stanze("account", "add", "bo", "--data", server.data, input="other\n")
    assert again.returncode == 1 and "already exists" in again.stderr
    assert "is taken" in stanze("play", server.invitation, "--as", "Bo").stderr
    start(ChatClient(server, "bo@localhost")).join("bo")
    assert "Welcome back" in stanze("play", server.invitation, "--jid", "bo@localhost", input="pw\n").stdout


def test_players_follow_a_data_folder_to_an_odd_path_and_another_domain(serve, tmp_path):
    server = serve()
    stanze("play", server.invitation, "--as", "Zoë", input="take scoop\n")
    server.kill()
    moved = server.data.rename(tmp_path / ("a \"b\" \\ ]] é 'c' ;?%1#*\n" + "d" * 120))
    server = serve("--domain", "Mill.Example", "--listen", "127.0.0.2", data=moved)
    assert server.invitation.startswith("stanze://mill.example@127.0.0.2:")
    back = stanze("play", server.invitation, input="i\n").stdout
    assert "Welcome back to The Mill, Zoë." in back and "carrying: tin scoop" in back
    server.add_account("bo")
    assert "Yard" in stanze("play", server.invitation, "--as", "Cy").stdout


def test_play_hosts_a_world_and_a_second_play_joins_it(start):
    host = start(Program(STANZE, "play", MILL, "--as", "Ada"))
    host.expect("Invitation: stanze://")
    host.type("take scoop")
    host.expect("You take")
    assert "Here: Ada." in stanze("play", MILL, "--as", "Bo").stdout
    host.type("quit")
    assert host.process.wait() == 0
    assert "carrying: tin scoop" in stanze("play", MILL, input="i\n").stdout


def test_solo_plays_several_players_and_saves_nothing(tmp_path):
    played = stanze("play", MILL, "--solo", "--plain", env={},
                    input="\ufeffbo> east\r\nup\r\n\r\nBO> take sack\nsay 2> 1")
    assert played.returncode == 0
    assert played.stdout.endswith(
        "Loft\nExits: down, chute.\nThings: none.\nHere: Miller Brandt.\n"
        "[bo] You take the sack.\nYou say: 2> 1\n")
