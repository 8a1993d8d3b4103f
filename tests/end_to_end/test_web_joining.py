"""Getting into a game from a browser, and staying the same player whatever happens on the way."""
import base64
import contextlib
import json
import re
import signal
import socket
import threading
from urllib.parse import urlsplit

import pytest

from browser import LAPTOP, PHONE, PHONE_WITH_KEYBOARD, SMALL_PHONE
from json_client import JsonClient
from programs import DEMO, ISLE, QUAY, free_port, rings_in, stanze, wait_for
from raw_websocket import WebStream, request
from xmpp_servers import Caddy, SampleProsody

FIGURES_SHOWN = "return [...document.querySelectorAll('canvas')].filter((one) => one.width > 9).length"
COUNT_FETCHES = """
window.fetches = 0;
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  fetches += text.includes("fetch");
  send.call(this, text);
};
"""

# The first eight chunks that the page asks for get no answer, and it has no others under way.
LOSE_FETCHES = """
window.lost = new Set();
const send = WebSocket.prototype.send;
WebSocket.prototype.send = function (text) {
  if (text.includes("offset") && !lost.has(text) && lost.size < 8) lost.add(text);
  else send.call(this, text);
};
"""


class Relay:
    """Stands between a page and its server, and can lose what a WebSocket is sent without closing it."""

    def __init__(self, link):
        self.port = urlsplit(link).port
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.link = link.replace(f":{self.port}/", f":{self.listener.getsockname()[1]}/")
        self.sockets, self.websockets, self.lost = [], [], []
        self.host = None  # It replaces the Host header, as a proxy that is badly set up would.
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with contextlib.suppress(OSError):
            while True:
                ends = self.listener.accept()[0], socket.create_connection(("127.0.0.1", self.port))
                self.sockets += ends
                for pair in (ends, ends[::-1]):
                    threading.Thread(target=self._copy, args=pair, daemon=True).start()

    def _copy(self, source, target):
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                if data.startswith(b"HTTP/1.1 101"):
                    self.websockets.append(target)
                if self.host and data.startswith(b"GET /xmpp-websocket"):
                    data = re.sub(rb"Host: \S+", b"Host: " + self.host, data)
                if target not in self.lost:
                    target.sendall(data)

    def lose_answers(self):
        self.lost += self.websockets

    def kill(self):
        for one in [self.listener, *self.sockets]:
            one.close()


def mod(server, *words):
    answer = stanze("mod", *words, "--data", server.data)
    assert answer.returncode == 0, answer.stderr
    return answer.stdout


def personal_link(page):
    for button in ("Settings", "Continue on another device", "Show my personal link"):
        page.tap(button)
    link = page.find("Personal link", "textbox").get_property("value")
    page.tap("Close")
    return link


def chosen_figure(page):
    return wait_for(lambda: page.run("return document.querySelector(':checked')?.parentNode.textContent"))


def test_a_name_and_a_figure_are_all_that_it_takes(serve, play, browser):
    # Like one on the local network, this page is on plain http, where a browser offers it less.
    port = free_port()
    server = serve("--web-port", port, "--web-url", "https://game.test/", world=DEMO)
    link = server.web.replace("https://game.test/", f"http://game.test:{port}/")
    bo = play(server, "Bo")
    ada = browser.open()
    ada.before_loading(LOSE_FETCHES)
    ada.go(link)
    cy = browser.open(link, LAPTOP)
    ada.find("The Moon Is Late", "heading")
    assert not ada.run("return isSecureContext")
    assert chosen_figure(ada) != chosen_figure(cy)
    wait_for(lambda: cy.run(FIGURES_SHOWN) == 4)
    cy.screenshot("first-page-laptop")
    cy.before_loading(COUNT_FETCHES)
    cy.reload()
    wait_for(lambda: cy.run(FIGURES_SHOWN) == 4)
    assert cy.run("return fetches") == 0
    # Whoever made this link would know the key of a player who began under it.
    WebStream(link.replace("game.test", "127.0.0.1")).register("planted")
    cy.go(link + "&user=planted&key=pw")
    cy.see("That personal link does not work")
    wait_for(lambda: cy.run(FIGURES_SHOWN) == 4)
    assert "planted" not in cy.run("return JSON.stringify([localStorage, sessionStorage])")
    cy.go(f"http://game.test:{port}/#world=world.example.test")
    cy.see("This page came over plain http")
    cy.close()
    wait_for(lambda: ada.run(FIGURES_SHOWN) == 4)
    assert ada.run("return lost.size") == 8
    for size in (SMALL_PHONE, PHONE_WITH_KEYBOARD, PHONE):
        ada.resize(size)
        ada.tap("villager 2", "radio")
        ada.screenshot(f"first-page-{size[0]}x{size[1]}")

    for name, objection in (("", "Type a name"), ("A B", "one word"), ("B\u043e", "personal link")):
        ada.fill("Your name", name)
        ada.tap("Play")
        ada.see(objection)
        if name == "A B":
            ada.find("Play as A-B")
    ada.find("Play as B\u043e2")
    ada.audit()
    ada.screenshot("first-page-objection")
    ada.join("Ada").expect("Here:")
    bo.expect("Ada arrives.")
    bo.type("profile Ada")
    bo.expect("Avatar: villager-2")

    # A moderator's key must not cross plain http.
    mod(server, "rank", "Ada", "moderator")
    for button in ("Settings", "Continue on another device"):
        ada.tap(button)
    ada.see("take your rank")
    assert not ada.has("Show my personal link")
    ada.screenshot("moderator-link")


def test_nothing_is_lost_or_done_twice(serve, start, play, browser):
    server = serve(world=QUAY)
    relay = start(Relay(server.web))
    ada = browser.join(relay.link, "Ada")

    def ring(page, times):
        page.type("ring bell")
        wait_for(lambda: rings_in(server.data) == {"Ada": times}, lambda: rings_in(server.data))

    # The order is carried out, and the page is loaded again before it knows.
    ada.expect("Here:")
    relay.lose_answers()
    ring(ada, 1)
    storage = ada.run("return JSON.stringify(sessionStorage)")
    ada.reload()
    ring(ada, 2)
    ada.expect("Dong.")
    assert ada.text.count("Welcome") == 1

    # A duplicated tab inherits that order too, and both tabs go on.
    twin = ada.another_tab()
    twin.before_loading(f"Object.assign(sessionStorage, {storage})")
    twin.go(relay.link)
    ring(twin, 3)
    ring(ada, 4)
    twin.close()

    # A phone wakes on another network, where its socket only looks open.
    relay.lose_answers()
    ring(ada, 5)
    ada.run("document.dispatchEvent(new Event('visibilitychange'))")
    ada.expect("Dong.")
    ada.expect('The game got "ring bell", but its answer was lost')

    # A tap's answer is lost too, and so is what a friend says meanwhile.
    bo = play(server, "Bo")
    bo.type("say Before.")
    ada.expect("Before.")
    relay.lose_answers()
    ada.tap("Look")
    bo.type("say Meanwhile.")
    bo.expect("Meanwhile.")
    ada.run("document.dispatchEvent(new Event('visibilitychange'))")
    ada.expect("The game got your command, but its answer was lost")
    ada.expect("Here: Bo")
    ada.see("Bo says: Meanwhile.")
    assert ada.text.count("Before.") == ada.text.count("Meanwhile.") == 1
    ada.type("take lamp")
    ada.expect("You take the lamp.")

    # The server dies with an order unread, and another is given while it is down.
    direct = browser.open(personal_link(ada))
    direct.expect("Here:")
    ada.close()
    direct.run("return document.fonts.load('italic 1em Vollkorn').then(() => true)")  # The echo needs it.
    server.process.send_signal(signal.SIGSTOP)
    direct.type("ring bell")
    server.kill()
    direct.see("The server does not answer")
    direct.type("ring bell")
    direct.screenshot("reconnecting")
    assert serve(world=QUAY).web == server.web
    direct.type("inventory")
    direct.expect("You are carrying: lamp.")
    assert rings_in(server.data) == {"Ada": 7}


def test_players_share_a_device_and_move_to_another(serve, browser):
    server = serve(world=QUAY)
    ada = browser.join(server, "Ada")
    ada.type("take lamp")
    ada.expect("You take the lamp.")
    link = personal_link(ada)

    # A bookmark needs no fragment, and the next pupil does not have to be Ada.
    tab = ada.another_tab(server.web.split("#")[0])
    ada.close()
    tab.find("Not Ada?")
    tab.screenshot("not-ada")
    tab.audit()
    tab.tap("Not Ada?")
    tab.find("Continue as Ada")
    tab.screenshot("others")
    tab.audit()
    tab.join("Bo").expect("Welcome to The Quay, Bo.")
    assert "You take the lamp." not in tab.text

    # Opening a personal link where another player is stored loses neither.
    mod(server, "revoke", "main")
    other = browser.open(server.web)
    other.see("ask the host for a new link")
    other.screenshot("revoked")
    other.go(link)
    other.type("inventory")
    other.expect("You are carrying: lamp.")
    assert "key=" not in other.run("return location.href")
    tab.go(link)
    tab.tap("Not Ada?")
    tab.see("ask the host for a new link")
    tab.tap("Forget Ada")
    tab.audit()
    tab.tap("Forget for good")
    assert "Ada" not in tab.shown + tab.run("return JSON.stringify([localStorage, sessionStorage])")
    tab.tap("Continue as Bo")
    tab.type("quit")
    tab.tap("Play again")
    tab.type("take bag")
    other.expect("Bo takes the bag.")

    mod(server, "ban", "Bo", "for", "ringing")
    tab.see("You are banned")
    tab.reload()
    tab.see("You are banned")
    assert "The Quay" not in tab.shown


def test_an_address_can_serve_one_world_after_another(serve, browser, tmp_path):
    quay = serve(world=QUAY)
    page = browser.join(quay, "Ada")
    page.type("take lamp")
    page.expect("You take the lamp.")

    def switch(old, **world):
        old.process.terminate()
        old.process.wait()
        return serve("--web-port", urlsplit(quay.web).port, **world)
    isle = switch(quay, world=ISLE, data=tmp_path / "isle")
    page.see("ask the host for a new link")
    page.go(isle.web)
    page.join("Bo").type("profile delete Bo")
    page.tap("Play again")
    page.see("no longer knows Bo")

    switch(isle, world=QUAY)
    page.go(quay.web)
    page.type("inventory")
    page.expect("You are carrying: lamp.")


def test_each_failure_says_what_to_do(serve, start, browser):
    server = serve("--max-signups", 1)
    base = server.web.split("#")[0]
    page = browser.open()
    page.before_loading("""
        for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
          Object.defineProperty(window, name, {get() { throw new DOMException("No", "SecurityError"); }});
        }""")
    for link, advice in ((base, "Open the whole link"), (server.web[:len(base) + 15], "cut short"),
                         (server.web[:-2], "ask the host for a new one"),
                         (server.web + "&user=nobody&key=wrong", "That personal link does not work")):
        page.go(link)
        page.see(advice)
    page.see("This browser will not remember you")
    page.screenshot("no-storage")
    page.join("Ada").expect("Here:")

    late = browser.open(server.web)
    late.see("Too many people have joined")
    relay = start(Relay(server.web))
    relay.host = b"proxy.test"
    late.go(relay.link)
    late.see(request(server.web, headers={"Host": "proxy.test"}).read().decode().strip())
    late.screenshot("forbidden")
    late.cdp("Emulation.setScriptExecutionDisabled", value=True)
    late.reload()
    late.see("needs JavaScript")


@pytest.fixture
def shared(start, tmp_path):
    prosody = start(SampleProsody(tmp_path / "prosody", browsers=True))
    prosody.web = start(Caddy(tmp_path / "caddy", prosody.http_port)).web
    return prosody


def test_a_guest_of_a_shared_server_crosses_a_portal(shared, serve, browser, tmp_path):
    options = "--web-url", shared.web, "--anonymous", "guests.example.test"
    quay = serve(*shared.options(), *options, "--portal", "ferry=games.example.test", world=QUAY)
    isle = serve(*shared.options("games"), *options, "--portal", "ferry=world.example.test", world=ISLE,
                 data=tmp_path / "isle")
    ada = browser.join(quay, "Ada")
    ada.type("take lamp")
    ada.expect("You take the lamp.")
    ada.reload()
    quay.expect("The portal to games.example.test is open.")
    ada.type("ferry")
    ada.expect("Beach")
    link = personal_link(ada)

    # Another device finds her by way of the quay, but this one knows where she is.
    other = browser.open(link)
    other.type("examine lamp")
    other.expect("Brass, and dented.")

    # A link to any other world does not give it her secret, and so finds a newcomer.
    other.go(isle.web)
    other.find("Your name", "textbox")
    quay.kill()
    ada.reload()
    ada.type("drop lamp")
    ada.expect("You drop the lamp.")


def test_an_account_of_a_shared_server_logs_in(shared, serve, browser):
    server = serve(*shared.options(), "--web-url", shared.web, world=QUAY)
    page = browser.open(server.web)
    for password in ("wrong", "pw"):
        page.fill("Your address", "ada@example.test")
        page.fill("Password", password)
        page.tap("Log in")
        if password == "wrong":
            page.see("That address or password is wrong.")
            page.audit()
            page.screenshot("account")
    page.join("Ada").expect("Here:")
    assert '"pw"' not in page.run("return JSON.stringify(localStorage)")

    server.kill()
    page.type("ring bell")
    page.see("does not answer")
    page.reload()
    page.see("does not answer")
    serve(*shared.options(), "--web-url", shared.web, world=QUAY)
    page.expect("Dong.")
    assert rings_in(server.data) == {"Ada": 1}


def test_a_preview_tells_only_what_a_first_page_needs(serve, start):
    server = serve(world=DEMO)
    for name in ("ada", "bo"):
        server.add_account(name)
    ada, bo = (start(JsonClient(server, f"{name}@localhost")) for name in ("ada", "bo"))
    ada.hello(name="Ada", avatar="no such figure", guest="counts only for anonymous logins")
    ada.request(fetch={})
    while not (catalogue := ada.next_update().get("catalogue")):
        pass

    preview = bo.answer_to(preview={"name": "ada"})["preview"]
    assert "taken" in preview["objection"] and "name" not in preview
    avatars = preview["avatars"]["assets"]
    assert len(avatars) == 4
    assert base64.b64decode(bo.answer_to(fetch={"hash": avatars[0]["hash"]})["chunk"]["base64"])
    secret = next(asset for asset in catalogue["assets"] if asset not in avatars)
    for fetch in ({}, {"hash": secret["hash"]}):
        assert bo.answer_to(fetch=fetch) == {"again": True}
    players = mod(server, "players", "all")
    assert "ada@localhost" in players and "bo@localhost" not in players

    mod(server, "ban", "bo@localhost")
    refusal = bo.answer_to(preview={})
    assert refusal.keys() == {"events", "bye"} and "Moon" not in json.dumps(refusal)
    assert bo.answer_to(fetch={"hash": avatars[0]["hash"]}) == {"again": True}
