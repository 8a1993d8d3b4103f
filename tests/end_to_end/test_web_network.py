"""Browsers on other machines. Each test has a network of its own, which nothing else can reach."""
import ctypes
import json
import os
import signal
import ssl
import subprocess
import time
from xml.etree import ElementTree

import pytest

from browser import Browser
from programs import STANZE, Program, free_port, is_listening, make_certificate, stanze, wait_for
from raw_websocket import UPGRADE, WebStream, request
from test_web_hosting import player, port_of

CLONE_NEWNET = 0x40000000
HOST, STRANGER = "192.168.7.2", "203.0.113.5"
FROM_AFAR = "172.17.0.1"  # What connects to this address of the host comes from the stranger's.
NETWORK = f"""
link set lo up
link add name bridge0 type veth peer name lan0
address add {FROM_AFAR}/16 dev bridge0
address add {HOST}/24 dev lan0
address add {STRANGER}/32 dev lo
link set bridge0 up
link set lan0 up
route add default via 192.168.7.1
route replace local {FROM_AFAR} dev bridge0 src {STRANGER} table local
"""
NO_RANK = "No rank counts here"


@pytest.fixture(autouse=True)
def own_network():
    libc = ctypes.CDLL(None)
    with open("/proc/thread-self/ns/net") as usual:
        if libc.unshare(CLONE_NEWNET) != 0:
            pytest.skip("Only root can make a network.")
        try:
            subprocess.run(["ip", "-batch", "-"], input=NETWORK, text=True, check=True)
            wait_for(lambda: b"state UP" in subprocess.check_output(["ip", "link", "show", "lan0"]))
            yield
        finally:
            assert libc.setns(usual.fileno(), CLONE_NEWNET) == 0


def mod(server, line):
    done = stanze("mod", *line.split(), "--data", server.data)
    assert done.returncode == 0, done.stderr
    return done.stdout


def next_web_address(agent):
    update = {}
    while "web" not in update:
        update = json.loads(ElementTree.fromstring(agent.expect("<stanze.*?</stanze>")[0]).text)
    return update["web"]


def test_the_owner_opens_and_closes_the_game_and_nobody_here_is_disconnected(serve):
    server = serve()
    port, link = port_of(server.web), server.web.replace("127.0.0.1", HOST)
    ada = player(server.web, "ada")
    ada.send("<message xmlns='jabber:client' to='play@world.localhost'>"
             """<stanze xmlns='urn:stanze:1'>{"hello": {"client": "test"}}</stanze></message>""")
    assert next_web_address(ada) == {"url": f"http://127.0.0.1:{port}/", "reach": "machine"}
    assert not is_listening(port, HOST)

    answer = mod(server, "web on")
    assert link in answer and "others on that network can read" in answer
    assert next_web_address(ada) == {"url": f"http://{HOST}:{port}/", "reach": "network"}
    phone = player(link, "bo")
    phone.tell("look", "Yard")
    for headers in (UPGRADE, UPGRADE | {"X-Forwarded-For": HOST, "X-Forwarded-Proto": "https"}):
        refused = request(link, "xmpp-websocket", headers, source=STRANGER)
        assert refused.status == 403 and b"local network" in refused.read()

    mod(server, "web off")
    phone.expect("closed the game to other machines")
    assert next_web_address(ada)["reach"] == "machine" and not is_listening(port, HOST)
    assert mod(server, "log").count("web") == 2

    mod(server, "web on")
    os.kill(server.prosody_id(), signal.SIGKILL)
    server.expect("starting it again")
    wait_for(lambda: is_listening(port, HOST))


def test_an_opening_outlives_a_restart_until_it_is_closed_or_old_or_the_address_changes(serve):
    def restarted(server, hours_later=0):
        server.kill()
        if hours_later:
            then = time.time() - hours_later * 3600
            os.utime(server.data / "prosody/web.open", (then, then))
        return serve()

    def is_open(server):
        return "127.0.0.1" not in server.web or is_listening(port_of(server.web), HOST)

    server = serve()
    link = server.web.replace("127.0.0.1", HOST)
    mod(server, "web on")
    player(link, "bo").tell("look", "Yard")
    for _ in range(2):
        server = restarted(server, hours_later=11)
        assert server.web == link and f"open to phones at {HOST}" in server.text
        assert time.time() - (server.data / "prosody/web.open").stat().st_mtime < 3600
    WebStream(link).log_in("bo").tell("look", "Yard")
    mod(server, "web off")
    server = restarted(server)
    assert not is_open(server)

    mod(server, "web on")
    server = restarted(server, hours_later=13)
    assert not is_open(server) and "no longer open to phones" in server.text

    mod(server, "web on")
    subprocess.run(["ip", "-batch", "-"], text=True, check=True,
                   input=f"address del {HOST}/24 dev lan0\naddress add 192.168.9.2/24 dev lan0\n")
    server = restarted(server)
    assert "127.0.0.1" in server.web and "no longer open to phones" in server.text
    assert not is_listening(port_of(server.web), "192.168.9.2")


def test_no_rank_counts_on_plain_http_or_with_a_password_that_has_crossed_it(serve, start):
    options = "--web-listen", "--listen"
    server = serve(*options)
    assert server.web.startswith(f"http://{HOST}:")
    assert server.text.count("others on that network can read") == 1
    phone = player(server.web, "ada")
    phone.tell("look", "Yard")
    player(server.web, "bo").tell("party new den", "den")
    mod(server, "rank ada owner")
    phone.tell("mod kick bo", NO_RANK)
    phone.tell("party end den", NO_RANK)
    for content, address in (
            ("<command xmlns='http://jabber.org/protocol/commands' node='players'/>", "play@world.localhost"),
            ("<query xmlns='http://jabber.org/protocol/muc#admin'><item affiliation='outcast' "
             "jid='bo@localhost'/></query>", "game@world.localhost")):
        assert NO_RANK in phone.iq(content, f"type='set' to='{address}'")
    phone.send("<presence xmlns='jabber:client' to='game@world.localhost/ada'>"
               "<x xmlns='http://jabber.org/protocol/muc'/></presence>")
    phone.ask("<message xmlns='jabber:client' type='groupchat' to='game@world.localhost'>"
              "<body>!mod players</body></message>", NO_RANK)
    WebStream(server.web.replace(HOST, "127.0.0.1")).log_in("ada").tell("mod players all", "bo@localhost")

    server.kill()
    server = serve(*options)
    WebStream(server.web).log_in("ada", resource="trusted").tell("mod players", NO_RANK)

    def terminal(password, address=FROM_AFAR):
        program = start(Program(STANZE, "play", server.invitation, "--jid", "ada@localhost",
                                "--connect", f"{address}:{server.port}"))
        program.type(f"{password}\nmod players all")
        return program
    terminal("pw").expect(NO_RANK)
    terminal("pw", HOST).expect("bo@localhost")
    assert stanze("account", "passwd", "ada", "--data", server.data, input="new\n").returncode == 0
    terminal("new").expect("bo@localhost")


def test_a_phone_plays_over_plain_http_and_is_told_when_the_game_closes(serve, start):
    server = serve("--web-listen")
    phone = start(Browser()).join(server, "Ada")
    phone.expect("Yard")
    mod(server, "web off")
    phone.see("closed the game to other machines")
    mod(server, "web on")
    phone.reload()
    phone.type("say Back again.")
    phone.expect("Back again.")
    assert mod(server, "players all").count("@localhost") == 1


def test_https_is_open_to_any_address_and_rank_counts_there(serve, tmp_path):
    certificate, key = make_certificate(tmp_path, "play.test")
    server = serve("--web-listen", "--domain", "play.test", "--certificate", certificate, "--key", key,
                   "--chat-port", free_port())
    assert server.web.startswith("https://play.test:")
    tls = ssl.create_default_context(cafile=certificate)
    tls.check_hostname = False
    ada = player(server.web.replace("//play.test", f"//{HOST}"), "ada", domain="play.test", tls=tls,
                 source=STRANGER)
    ada.tell("look", "Yard")
    mod(server, "rank ada moderator")
    ada.tell("mod players", "ada@play.test")
    mod(server, "web off")
    assert request(f"http://127.0.0.1:{port_of(server.web)}/").status == 200
    assert server.web in mod(server, "web on")
