"""How the page and its WebSocket are served, on this machine and behind a proxy."""
import gzip
import re
import shutil
import signal
import socket
import ssl
import urllib.parse

import pytest

from programs import MILL, PAGE, STANZE, Program, free_port, is_listening, make_certificate, stanze, wait_for
from raw_websocket import UPGRADE, WebStream, field_of, request
from xmpp_servers import Caddy, Ejabberd, SampleProsody


def port_of(link):
    return urllib.parse.urlsplit(link).port


def player(link, name, **options):
    stream = WebStream(link, **options)
    assert "<error" not in stream.register(name)
    return stream.log_in(name)


def check_the_page(link, **options):
    """The private server and the sample for an existing one have to agree on these."""
    page = request(link, **options)
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy
    assert "'unsafe-inline'" not in policy and "'unsafe-eval'" not in policy
    assert page.headers["Cache-Control"] == "no-cache" and page.read() == (PAGE / "index.html").read_bytes()
    script = request(link, "main.js", {"Accept-Encoding": "br, gzip"}, **options)
    assert "javascript" in script.headers["Content-Type"] and script.headers["Cache-Control"] == "no-cache"
    assert gzip.decompress(script.read()) == (PAGE / "main.js").read_bytes()
    assert request(link, headers={"If-None-Match": page.headers["ETag"]}, **options).status == 304
    picture = request(link, "stock/title.svg", **options)
    assert picture.headers["Content-Type"] == "image/svg+xml"
    assert "sandbox" in picture.headers["Content-Security-Policy"]
    for path in ("stock/", "nothing.js", "../../../../etc/passwd"):
        answer = request(link, path, **options)
        assert answer.status >= 400 and b"Prosody" not in answer.read()
        assert answer.headers["X-Content-Type-Options"] == "nosniff"
    for origin in ("https://other.test", "null", "http://localhost:1"):
        assert request(link, "xmpp-websocket", UPGRADE | {"Origin": origin}, **options).status == 403
    own = {"Origin": re.match("https?://[^/]+", link)[0]}
    assert request(link, "xmpp-websocket", UPGRADE | own, **options).status == 101
    assert request(link, "xmpp-websocket", **options).status == 200
    return policy


def test_the_page_is_served_to_this_machine_only_and_to_no_other_site(serve):
    server = serve("--listen", "127.0.0.2")
    assert re.search(r"^ready \S+\nweb http://127\.0\.0\.1:\d+/#invite=", server.text, re.M)
    assert not is_listening(port_of(server.web), "127.0.0.2")
    assert server.status()["Link for browsers"] == server.web
    check_the_page(server.web)
    rebound = {"Host": "other.test", "Origin": "http://other.test"}
    assert request(server.web, "xmpp-websocket", UPGRADE | rebound).status == 403
    assert "--web-url" in request(server.web, headers={"Host": "other.test"}).read().decode()
    assert request(server.web, method="POST").status == 405
    for path in (".well-known/host-meta", "stock/%2e%2e/main.js", "main.js%00.js", "main.js.gz", "stock"):
        assert request(server.web, path).status == 404
    assert "error" not in (server.data / "prosody/prosody.log").read_text()


def test_the_link_outlives_a_restart_and_a_busy_port_stops_nothing(serve, tmp_path):
    first = serve()
    first.kill()
    second = serve()
    assert second.web == first.web
    second.kill()
    wait_for(lambda: not is_listening(port_of(first.web)))
    with socket.create_server(("127.0.0.1", port_of(first.web))):
        assert "link will change" in stanze("doctor", MILL, "--data", first.data).stdout
        refused = stanze("serve", MILL, "--data", first.data, "--web-port", port_of(first.web))
        assert refused.returncode == 1 and "choose another with --web-port" in refused.stderr
        third = serve()
    assert "their link has changed" in third.text and request(third.web).status == 200
    third.kill()
    (tmp_path / "stanze.conf").write_text("no-web = yes\nweb-listen = 127.0.0.1\n")
    without = serve("--config", tmp_path / "stanze.conf")
    assert without.web is None and not is_listening(port_of(third.web))
    assert "without --no-web" in stanze("mod", "web", "on", "--data", first.data).stderr


@pytest.mark.parametrize("options, complaint", [
    (["--web-url", "http://play.example.org"], "takes an https address"),
    (["--web-url", "https://play.example.org/#x"], "takes an https address"),
    (["--web-listen", "nowhere"], "not an IP address")])
def test_a_wrong_option_is_named(options, complaint, tmp_path):
    refused = stanze("serve", MILL, "--data", tmp_path / "data", *options)
    assert refused.returncode != 0 and complaint in refused.stderr and not (tmp_path / "data").exists()


def test_a_program_without_its_page_says_so(tmp_path, start):
    (tmp_path / "bin").mkdir()
    alone = start(Program(shutil.copy(STANZE, tmp_path / "bin"), "serve", MILL, "--data", tmp_path / "data"))
    alone.expect("--no-web")
    alone.expect("ready ")


def test_the_limits_hold_over_the_websocket(serve):
    server = serve("--max-signups", 2)
    assert "not valid" in WebStream(server.web).register("eve", token="wrong")
    ada, bo = (player(server.web, name) for name in ("ada", "bo"))
    # Without --web-url, no header makes a client count as another.
    forged = WebStream(server.web, headers={"X-Forwarded-For": "10.0.0.9"})
    assert "too many accounts" in forged.register("cy")

    ada.tell("look", "Yard")
    for number in range(300):
        ada.send(f"<message xmlns='jabber:client' type='chat' to='play@world.localhost' id='m{number}'>"
                 "<body>look</body></message>")
    wait_for(lambda: int(server.status()["Commands refused as too fast"]) > 0)

    bo.socket.socket.sendall(b"\x81\xff" + (300_000).to_bytes(8) + bytes(4) + b"<")
    bo.expect("too large")


def test_a_browser_is_read_slowly_and_dropped_if_it_stops_reading(serve):
    server = serve()
    ada = player(server.web, "ada")
    ada.socket.socket.settimeout(1)
    with pytest.raises(TimeoutError):
        for _ in range(300):
            ada.send(f"<iq xmlns='jabber:client' type='result' id='{'x' * 200_000}'/>")
    bo = player(server.web, "bo")
    bo.iq("<pubsub xmlns='http://jabber.org/protocol/pubsub'><publish node='n'><item id='i'>"
          f"<large xmlns='n'>{'x' * 100_000}</large></item></publish></pubsub>")
    for _ in range(500):
        bo.send("<iq xmlns='jabber:client' type='get' id='g'>"
                "<pubsub xmlns='http://jabber.org/protocol/pubsub'><items node='n'/></pubsub></iq>")
    wait_for(lambda: f"Dropping {bo.jid}" in (server.data / "prosody/prosody.log").read_text())


def test_https_shows_the_certificate_and_its_renewal(serve, tmp_path):
    certificate, key = make_certificate(tmp_path, "localhost")
    server = serve("--web-listen", "127.0.0.1", "--certificate", certificate, "--key", key,
                   "--chat-port", free_port())
    assert server.web.startswith("https://localhost:")
    ada = player(server.web, "ada", tls=ssl.create_default_context(cafile=certificate))
    make_certificate(tmp_path, "localhost")
    server.process.send_signal(signal.SIGHUP)

    def is_renewed():
        try:
            return request(server.web, tls=ssl.create_default_context(cafile=certificate)).status == 200
        except ssl.SSLError:
            return False
    wait_for(is_renewed)
    ada.tell("look", "Yard")


def test_behind_caddy_rank_counts_and_clients_are_told_apart(serve, start, tmp_path):
    port = free_port()
    caddy = start(Caddy(tmp_path / "caddy", port, "Caddyfile"))
    server = serve("--web-port", port, "--web-url", caddy.web.upper().rstrip("/"), "--max-signups", 1)
    assert server.web.startswith(caddy.web + "#invite=") and "▀" in server.text
    check_the_page(server.web, tls=caddy.tls)
    ada = player(server.web, "ada", tls=caddy.tls)
    ada.tell("look", "Yard")
    assert stanze("mod", "rank", "ada", "owner", "--data", server.data).returncode == 0
    ada.tell("mod web", "wherever that address can be reached")
    forged = WebStream(server.web, headers={"X-Forwarded-For": "10.0.0.9"}, tls=caddy.tls)
    assert "too many accounts" in forged.register("bo")
    player(server.web, "bo", tls=caddy.tls, source="127.0.0.3")
    plain = WebStream(f"http://127.0.0.1:{port}/", headers={"X-Forwarded-Proto": "http"}).log_in("ada")
    plain.tell("mod web", "No rank counts here")


def test_no_rank_counts_through_a_proxy_that_was_not_named(serve):
    server = serve()
    player(server.web, "ada").tell("look", "Yard")
    assert stanze("mod", "rank", "ada", "owner", "--data", server.data).returncode == 0
    ada = WebStream(server.web, headers={"X-Forwarded-For": "192.168.0.9"}).log_in("ada")
    ada.send("<message xmlns='jabber:client' to='play@world.localhost'>"
             """<stanze xmlns='urn:stanze:1'>{"hello": {"client": "test"}}</stanze></message>""")
    ada.expect("No rank counts here")
    ada.tell("mod web", "No rank counts here")


def test_a_proxy_may_keep_the_path_of_its_url_or_take_it_off(serve):
    port = free_port()
    server = serve("--web-port", port, "--web-url", "https://play.test:443/our/game")
    assert server.web.startswith("https://play.test/our/game/#invite=")
    headers = {"Host": "play.test", "Origin": "https://play.test"}
    for base in (f"http://127.0.0.1:{port}/our/game/", f"http://127.0.0.1:{port}/"):
        assert request(base, headers=headers).status == 200
        assert request(base, "xmpp-websocket", UPGRADE | headers).status == 101
    assert "at that proxy" in stanze("mod", "web", "on", "--data", server.data).stderr


def test_an_existing_prosody_serves_its_own_accounts_and_guests(serve, start, tmp_path):
    prosody = start(SampleProsody(tmp_path / "prosody", browsers=True))
    caddy = start(Caddy(tmp_path / "caddy", prosody.http_port))
    server = serve(*prosody.options(), "--web-url", caddy.web, "--anonymous", "guests.example.test")
    assert server.web == caddy.web + "#world=world.example.test&anonymous=guests.example.test"
    assert check_the_page(server.web, tls=caddy.tls) == check_the_page(serve(data=tmp_path / "other").web)
    ada = WebStream(server.web, "example.test", tls=caddy.tls).log_in("ada")
    guest = WebStream(server.web, "guests.example.test", tls=caddy.tls).log_in()
    ada.tell("look", "Yard")
    wait_for(lambda: "mod_stanze_fanout" in server.status()["Fan-out"])
    guest.tell("say Hello", "Hello", world="world.example.test")
    ada.expect("says: Hello")
    assert re.match(b"<message [^>]*xmlns='jabber:client'", ada.socket.last)


def test_an_existing_ejabberd_serves_its_own_accounts_and_guests(serve, start, tmp_path):
    epmd_port, port = free_port(), free_port()
    start(Program("epmd", "-address", "127.0.0.1", "-port", epmd_port))
    wait_for(lambda: is_listening(epmd_port))
    node = start(Ejabberd(tmp_path, "only", epmd_port, page_origin=f"https://localhost:{port}"))
    assert "ok" in node.call('ejabberd_auth:try_register(<<"ada">>, <<"example.test">>, <<"pw">>)')
    caddy = start(Caddy(tmp_path / "caddy", node.http_port, port=port))
    (tmp_path / "secret").write_text("the text of the secret file")
    server = serve("--component", "world.example.test", "--secret-file", tmp_path / "secret",
                   "--connect", f"127.0.0.1:{node.component_port}", "--web-url", caddy.web)
    options = {"tls": caddy.tls, "headers": {"Origin": caddy.web.rstrip("/")}}
    ada = WebStream(server.web, "example.test", **options).log_in("ada")
    ada.tell("look", "Yard")
    guest = WebStream(server.web, "guests.example.test", **options).log_in()
    guest.tell("say Hi", "Hi", "world.example.test")
    ada.expect("says: Hi")


def test_stanze_web_hands_the_owner_over_with_no_secret(start, browser, tmp_path, monkeypatch):
    opened = tmp_path / "opened"
    monkeypatch.setenv("BROWSER", f"no-such-browser:echo %s >{opened}")
    host = start(Program(STANZE, "web", MILL, "--as", "Ada"))
    host.expect("Ctrl-C")
    url = wait_for(lambda: opened.exists() and opened.read_text().strip())
    page = browser.open(url)
    page.tap("Play")
    page.expect("Yard")
    assert request(url).status == 404 and "key=" not in page.driver.current_url
    page.reload()
    page.type("@mod players")
    page.see("Ada (ada@localhost), owner")

    monkeypatch.setenv("BROWSER", "false")
    second = start(Program(STANZE, "web", MILL))
    second.expect("No browser has opened")
    link = request(wait_for(lambda: re.search(r"once:\n  (\S+)\n", second.text))[1]).headers["Location"]
    assert link.startswith(re.search(r"^web (\S+)", host.text, re.M)[1] + "&user=ada&")
    assert field_of(link, "key") not in url + host.text + second.text
    assert second.process.wait() == 0
    host.process.send_signal(signal.SIGINT)
    assert host.process.wait() == 0
