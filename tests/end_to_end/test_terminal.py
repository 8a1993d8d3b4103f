"""The full-screen terminal, under tmux."""
import re
import subprocess
import tempfile
import unicodedata

import pytest

from programs import STANZE, wait_for


class Tmux:
    def __init__(self, *command):
        self.folder = tempfile.TemporaryDirectory()
        self.run("new-session", "-d", "-x", "80", "-y", "24", *command)

    def run(self, *arguments):
        return subprocess.run(["tmux", "-u", "-f", "/dev/null", "-S", f"{self.folder.name}/s", *arguments],
                              capture_output=True, text=True,
                              env={"LANG": "C.UTF-8", "PATH": "/usr/bin"}).stdout

    def screen(self, *options):
        return self.run("capture-pane", "-p", *options)

    def expect(self, wanted):
        wait_for(lambda: re.search(wanted, self.screen(), re.M), self.screen)

    def type(self, text, *keys):
        self.run("send-keys", "-l", text)
        self.run("send-keys", *keys)

    def kill(self):
        self.run("kill-server")


@pytest.fixture
def terminal(start, tmp_path):
    def open_for(server, *environment):
        tmux = start(Tmux("env", f"XDG_DATA_HOME={tmp_path}/xdg", *environment,
                          STANZE, "play", server.invitation, "--as", "Ada"))
        tmux.expect("Cobbles")
        return tmux
    return open_for


def columns(text):
    return sum(2 if unicodedata.east_asian_width(c) == "W" else 1 for c in text)


def test_panels_completion_and_history(serve, terminal):
    ada = terminal(serve())
    for row in ("Room", "Yard", "Exits", "north, east, up", "Here", "Inventory", "Map"):
        ada.expect(f"│ {row}$")
    ada.type("ta", "Tab")
    ada.type("sc", "Tab", "Enter")
    ada.expect("│ tin scoop$")
    ada.type("east", "Enter")
    ada.expect(r"\[Y\]─\[@\]")
    ada.type("", "Up", "Up")
    ada.expect(r"^> take scoop\n\Z")
    ada.type("", "C-u")
    ada.type("quit", "Enter")
    wait_for(lambda: ada.screen() == "")


def test_a_message_in_mid_typing_leaves_the_line_alone(serve, terminal, play):
    server = serve()
    ada, bo = terminal(server), play(server, "Bo")
    ada.type("say 你好界", "Left")
    ada.expect("^> say 你好界")
    bo.type("say " + "漢字" * 30)
    ada.expect("Bo says: ")
    assert {columns(row.split("│")[0]) for row in ada.screen().splitlines() if "│" in row} == {57}
    ada.type("世", "Enter")
    bo.expect("Ada says: 你好世界")


def test_resizing_and_scrolling(serve, terminal):
    ada = terminal(serve())
    ada.type("help", "Enter")
    ada.expect("try what seems")
    ada.type("", "PPage")
    ada.expect("Welcome to The Mill")
    for width, height in ((3, 2), (40, 12), (120, 50)):
        ada.run("resize-window", "-x", str(width), "-y", str(height))
        ada.expect(rf"\A(.*\n){{{height - 1}}}>\n\Z")
    ada.expect(r"^Cobbles and chaff\. {70}│")


def test_arrow_keys_work_after_ctrl_z(serve, start, tmp_path):
    ada = start(Tmux("env", f"XDG_DATA_HOME={tmp_path}/xdg", "bash", "--norc"))
    ada.type(f"{STANZE} play {serve().invitation}", "Enter")
    ada.expect("Cobbles")
    ada.type("who", "Enter")
    ada.expect("Playing here")
    ada.type("", "C-z")
    ada.expect("Stopped")
    ada.type("fg", "Enter")
    wait_for(lambda: ada.run("display", "-p", "#{keypad_cursor_flag}") == "1\n")
    ada.type("", "Up")
    ada.expect(r"^> who\n\Z")


@pytest.mark.parametrize("setting, has_colour", [("NO_COLOR=", True), ("NO_COLOR=1", False)])
def test_no_color_is_honoured(serve, terminal, setting, has_colour):
    screen = terminal(serve(), setting).screen("-e")
    assert bool(re.search(r"\x1b\[(\d+;)*3[0-7]m", screen)) == has_colour
