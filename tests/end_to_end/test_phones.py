"""A host lets phones in from the terminal and the window, on a network of the test's own."""
import re
from urllib.parse import urlsplit

import pytest

from desktop import Desktop
from programs import MILL, STANZE, is_listening, stanze, wait_for
from test_terminal import Tmux
from test_web_network import HOST, own_network  # noqa: F401

BUTTON = "38325f"


@pytest.fixture(scope="module")
def desktop():
    """It starts outside that network, where it can see which displays are taken."""
    one = Desktop()
    yield one
    one.kill()


def port_for_phones(link):
    assert re.fullmatch(rf"http://{HOST}:\d+/#invite=.+", link)
    assert is_listening(urlsplit(link).port, HOST)
    return urlsplit(link).port


def test_the_terminal_opens_and_closes_the_game(start, tmp_path):
    ada = start(Tmux("env", f"XDG_DATA_HOME={tmp_path}/xdg", STANZE, "play", str(MILL), "--as", "Ada"))
    ada.expect(r"^http://127.0.0.1:\d+/#invite=")
    ada.type("", "F7")
    ada.expect("O: Open to phones")
    ada.expect("overheard")
    ada.type("", "O")
    ada.expect("O: Close to phones")
    link = ada.scan(ink=20, paper=250)
    assert link in ada.screen().splitlines()
    port = port_for_phones(link)
    ada.type("", "O")
    ada.expect("O: Open to phones")
    wait_for(lambda: not is_listening(port, HOST))


def test_a_host_with_plain_text_is_told_each_link():
    lines = stanze("play", MILL, "--plain", input="@mod web on\n").stdout.splitlines()
    links = [line for line in lines if line.startswith("http")]
    assert links[0].startswith("http://127.0.0.1:") and links[1].startswith(f"http://{HOST}:")


def test_the_window_opens_and_closes_the_game(start, desktop):
    start(desktop.open(MILL, "--as", "Ada"))

    def has_button():
        desktop.do("mousemove", 5, 5, "key", "F7")
        return desktop.colour_at(960, 455) == BUTTON
    wait_for(has_button)
    desktop.click(960, 455)
    port = port_for_phones(wait_for(desktop.scan))
    desktop.click(960, 587)
    wait_for(lambda: not desktop.scan() and not is_listening(port, HOST))


def test_the_first_screen_opens_the_page_too(start, desktop):
    window = start(desktop.open())
    desktop.expect_colour(550, 560, BUTTON)
    desktop.click(200, 455)
    desktop.click(590, 408)
    window.expect("Invitation: ")

    def link():
        desktop.do("key", "F7")
        return desktop.scan()
    port_for_phones(wait_for(link))
