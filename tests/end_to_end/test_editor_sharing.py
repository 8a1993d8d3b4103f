"""Play with friends, in a network of its own, which nothing else can reach."""
from programs import PATIENCE, is_listening
from test_web_hosting import player, port_of
from test_web_network import HOST, own_network  # noqa: F401


def test_a_phone_joins_by_the_code_once_the_author_opens_the_world_to_the_network(edit, tmp_path):
    author = edit()
    author.click("host", "confirm")
    port = port_of(author.starting("link "))
    assert is_listening(port) and not is_listening(port, HOST)

    author.click("network")
    author.find("qr code")
    link = author.starting("link ")
    assert link.startswith(f"http://{HOST}:{port}/#") and link in author.desktop.scan()
    phone = player(link, "ada")
    phone.tell("look", "First Room")

    author.click("close to network")
    phone.expect("closed the game to other machines")
    assert not is_listening(port, HOST)

    author.click("network")
    author.find("qr code")
    author.click("Close")
    author.desktop.do("key", "ctrl+q")
    assert author.process.wait(PATIENCE) == 0
    assert not list(tmp_path.glob("xdg/**/web.open"))
