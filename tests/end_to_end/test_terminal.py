"""The full-screen terminal, under tmux."""
import re
import subprocess
import tempfile
import unicodedata

import pytest

from programs import STANZE, stanze, wait_for
from qr_codes import scanned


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

    def scan(self, ink, paper):
        """Paints the screen in a theme with these greys, and reads the QR code on it."""
        greys = {"38;5;231": 255, "48;5;16": 0, "37": 200, "40": 30}
        front, back, rows = ink, paper, []
        for line in self.screen("-e", "-N").splitlines():
            halves = bytearray(), bytearray()
            for code, cell in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
                if cell:
                    for half, blocks in zip(halves, ("█▀", "█▄")):
                        half += bytes([front if cell in blocks else back]) * 4
                    continue
                if code == "0" or code.startswith(("0;", "3")):
                    front = greys.get(code, ink)
                if code == "0" or code.startswith(("0;", "4")):
                    back = greys.get(code, paper)
            rows += [half.ljust(320, bytes([paper]))[:320] for half in halves for _ in range(4)]
        return scanned(320, len(rows), b"".join(rows))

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


@pytest.mark.parametrize("kind", ["tmux-256color", "screen"])
def test_the_link_has_a_qr_code_that_scans_in_any_theme(serve, terminal, kind):
    server = serve("--web-url", "https://play.example.test/a-rather-long-path-to-the-game/")
    ada = terminal(server, f"TERM={kind}")
    ada.type("@web", "Enter")
    ada.expect("Play in a browser")
    assert server.web in ada.screen().replace("\n", "")
    assert "phones" not in ada.screen()
    assert ada.scan(ink=210, paper=20) == ada.scan(ink=20, paper=250) == server.web
    ada.run("resize-window", "-x", "80", "-y", "14")
    ada.expect("Make the terminal larger")
    ada.type("", "Escape")
    ada.expect("│ Yard$")


def test_the_bar_says_when_the_game_is_paused(serve, terminal):
    server = serve()
    ada = terminal(server)
    assert stanze("mod", "pause", "--data", server.data).returncode == 0
    ada.expect(r"\A PAUSED")
    assert stanze("mod", "resume", "--data", server.data).returncode == 0
    ada.expect(r"\A The Mill")


def test_results_are_saved_as_they_come(serve, terminal, tmp_path):
    server = serve()
    ada = terminal(server)
    assert stanze("mod", "rank", "Ada", "moderator", "--data", server.data).returncode == 0
    ada.type("mod results", "Enter")
    ada.expect("The results are in")
    [file] = (tmp_path / "xdg/stanze/results").glob("*.csv")
    assert file.read_bytes().startswith(b"\xef\xbb\xbf") and file.read_bytes().endswith(b"\r\n")


def test_plain_text_gives_the_link_a_line_of_its_own(serve, tmp_path):
    server = serve()
    assert server.web not in stanze("play", server.invitation, input="look\n").stdout
    assert server.web in stanze("play", server.invitation, input="@web\n").stdout.splitlines()
    without = serve("--no-web", data=tmp_path / "other")
    assert "no browser link" in stanze("play", without.invitation, input="@web\n").stdout
