"""The window, under Xvfb."""
import json
import math
import os
import shutil
import struct
import subprocess
import wave

import pytest

from desktop import Desktop
from programs import STANZE, STORIES, Program, stanze, wait_for

WALL, KEY, BUTTON = "336699", "ffcc00", "38325f"


def block(width, height, colour):
    return (f'<svg width="{width}" height="{height}">'
            f'<rect width="{width}" height="{height}" fill="#{colour}"/></svg>')


@pytest.fixture
def vault(tmp_path):
    """The safe opens to the key only while somebody else is in the cellar."""
    folder = tmp_path / "vault"
    folder.mkdir()
    (folder / "wall.svg").write_text(block(1280, 600, WALL))
    (folder / "key.svg").write_text(block(60, 60, KEY))
    with wave.open(str(folder / "ding.wav"), "wb") as sound:
        sound.setparams((1, 2, 44100, 0, "NONE", ""))
        sound.writeframes(b"".join(struct.pack("<h", int(9000 * math.sin(n / 9))) for n in range(20000)))
    (folder / "world.json").write_text(json.dumps({
        "format": 1, "title": "Vault", "start": "hall",
        "rooms": {
            "hall": {"name": "Hall", "exits": {"down": "cellar"}, "scene": {
                "background": [{"image": "wall.svg"}],
                "spots": {"key": {"at": [300, 430], "stand": [400, 430]},
                          "safe": {"area": [[1000, 200], [1200, 200], [1200, 400], [1000, 400]]}}}},
            "cellar": {"name": "Cellar", "exits": {"up": "hall"}}},
        "things": {"key": {"name": "key", "in": "hall", "image": "key.svg"},
                   "safe": {"name": "safe", "in": "hall", "fixed": True}},
        "rules": [{"on": {"verb": "use", "thing": "key", "target": "safe"}, "if": [{"occupied": "cellar"}],
                   "do": [{"win": "The safe swings open."}]},
                  {"on": {"verb": "knock"}, "do": [{"sound": "ding.wav", "from": "safe"}]},
                  {"on": {"verb": "hum"}, "do": [{"song": "ding.wav"}]},
                  {"on": {"verb": "hush"}, "do": [{"song": None}]}]}))
    return folder


@pytest.fixture
def desktop(start):
    return start(Desktop())


def choose_from_ring(desktop, middle, number, count):
    angle = 2 * math.pi * number / count
    x, y = round(middle[0] + 92 * math.sin(angle)), round(middle[1] - 92 * math.cos(angle))
    desktop.expect_colour(x - 26, y, BUTTON)
    desktop.click(x, y)


def test_clicks_solve_a_puzzle_together_with_a_text_player(start, serve, play, desktop, vault):
    server = serve(world=vault)
    bo = play(server, "Bo")
    start(desktop.open(server.invitation, "--as", "Ada"))
    bo.expect("Ada arrives.")
    desktop.expect_colour(300, 400, KEY)
    bo.type("take key")
    desktop.expect_colour(300, 400, WALL)
    bo.type("give key to Ada then down")
    bo.expect("Cellar")
    desktop.expect_colour(46, 643, KEY)
    desktop.click(46, 643)
    choose_from_ring(desktop, (162, 452), 2, 4)  # Look, Drop, Use on, Give to.
    desktop.do("mousemove", 1100, 300)
    desktop.expect_colour(1140, 340, KEY)
    desktop.click(1100, 300)
    bo.expect("Ada has won the game")


def test_the_first_screen_takes_an_invitation_and_the_line_takes_chat(start, serve, play, desktop, vault):
    server = serve(world=vault)
    bo = play(server, "Bo")
    start(desktop.open(SDL_AUDIODRIVER="none at all"))
    desktop.expect_colour(550, 560, BUTTON)
    desktop.do("type", "Cy")
    desktop.click(200, 570)
    desktop.enter(server.invitation)
    bo.expect("Cy arrives.")
    desktop.expect_colour(300, 400, KEY)
    desktop.enter('"Hello')
    bo.expect("Cy says: Hello")


def test_it_hosts_keeps_its_settings_and_ends_in_order(start, desktop, vault, tmp_path):
    window = start(desktop.open(vault, "--as", "Ada"))
    desktop.expect_colour(300, 400, KEY)
    window.expect("Invitation: ")
    invitation = window.text.split("Invitation: ")[1].split()[0]
    start(Program(STANZE, "play", invitation, "--as", "Bo")).expect("Ada")
    desktop.do("key", "F9", "Tab", "Return")
    settings = tmp_path / "xdg/stanze/window.conf"
    wait_for(lambda: settings.exists() and "music=50" in settings.read_text())
    desktop.click(350, 640)
    assert window.process.wait(timeout=20) == 0


def test_a_reload_brings_new_art_to_an_open_window(start, serve, desktop, vault):
    server = serve(world=vault)
    start(desktop.open(server.invitation, "--as", "Ada"))
    desktop.expect_colour(100, 300, WALL)
    (vault / "wall.svg").write_text(block(1280, 600, "993366"))
    assert stanze("reload", "--data", server.data).returncode == 0
    desktop.expect_colour(100, 300, "993366")


def test_a_portal_leads_to_a_twin_world_with_art_of_its_own(start, serve, prosody, desktop, vault, tmp_path):
    world = json.loads((vault / "world.json").read_text())
    world["rooms"]["hall"]["exits"]["mirror"] = {"portal": "mirror"}
    (vault / "world.json").write_text(json.dumps(world))
    twin = shutil.copytree(vault, tmp_path / "twin")
    (twin / "world.json").write_text(json.dumps({**world, "title": "Twin"}))
    (twin / "wall.svg").write_text(block(1280, 600, "993366"))
    here = serve(*prosody.options(), "--portal", "mirror=games.example.test", world=vault)
    serve(*prosody.options("games"), "--portal", "mirror=world.example.test", world=twin,
          data=tmp_path / "twin data")
    here.expect("The portal to games.example.test is open.")
    start(desktop.open(here.invitation, "--jid", "ada@example.test", "--ca-file", prosody.certificate,
                       "--connect", f"127.0.0.1:{prosody.port}")).type("pw")
    desktop.expect_colour(100, 300, WALL)
    desktop.enter("mirror")
    desktop.expect_colour(100, 300, "993366")


def test_a_lost_connection_shows_until_the_server_is_back(start, serve, desktop, vault):
    server = serve(world=vault)
    start(desktop.open(server.invitation, "--as", "Ada"))
    desktop.expect_colour(20, 300, WALL)
    server.kill()
    wait_for(lambda: desktop.colour_at(20, 300) != WALL)
    serve(world=vault)
    desktop.expect_colour(20, 300, WALL)


@pytest.fixture
def speakers(start, desktop, vault, tmp_path):
    """Gives the peaks on the left and on the right, for each tenth of a second so far."""
    output = tmp_path / "speakers.raw"
    start(desktop.open(vault, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(output)))
    desktop.expect_colour(300, 400, KEY)

    def peaks():
        heard = output.read_bytes()
        samples = memoryview(heard[:len(heard) // 4 * 4]).cast("h")
        return [(max(samples[at:at + 8820:2]), max(samples[at + 1:at + 8820:2]))
                for at in range(0, len(samples), 8820)]
    return peaks


def test_a_sound_comes_from_the_side_of_its_source(desktop, speakers):
    desktop.enter("knock")
    wait_for(lambda: max(speakers(), default=(0, 0))[1] > 5000)
    left, right = max(speakers())
    assert 0 < left < right * 0.6


def test_a_song_fades_in_loops_and_fades_out(desktop, speakers):
    def levels():
        return [left for left, _ in speakers() if left > 0]
    desktop.enter("hum")
    wait_for(lambda: len(levels()) > 25)
    desktop.enter("hush")
    wait_for(lambda: speakers()[-1] == (0, 0))
    assert max(levels()[0], levels()[-1]) < max(levels()) / 2


def test_with_no_display_it_says_so(vault, tmp_path):
    bare = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "SDL" not in name}
    result = stanze("gui", vault, env={**bare, "XDG_RUNTIME_DIR": str(tmp_path)})
    assert result.returncode == 1
    assert "Cannot open a window" in result.stderr


def test_a_server_needs_no_sdl():
    libraries = subprocess.run(["ldd", STANZE], capture_output=True, text=True, check=True).stdout
    assert "libgloox" in libraries and "SDL" not in libraries


def test_a_party_gathers_in_the_lobby_by_mouse(serve, start, desktop, vault):
    server = serve("--lobby", world=vault, lobby=True)
    bo = start(Program(STANZE, "play", server.invitation, "--as", "Bo"))
    bo.expect("Lobby")
    start(desktop.open(server.invitation, "--as", "Ada"))
    bo.expect("Ada arrives.")
    desktop.expect_colour(450, 300, BUTTON)
    desktop.enter("Shall we?")
    bo.expect("Ada says: Shall we?")
    desktop.click(450, 300)
    wait_for(lambda: "party Ada" in stanze("mod", "players", "--data", server.data).stdout)
    bo.type("party watch Ada")
    bo.expect("You are a spectator")
    desktop.enter("@party start")
    desktop.expect_colour(640, 150, WALL)
    bo.expect("You are watching Ada")
    desktop.do("mousemove", 5, 5)
    desktop.enter("party leave")
    bo.expect("The wings")
    desktop.expect_colour(450, 300, BUTTON)


@pytest.mark.parametrize("place", ["world", "story", "lobby"])
def test_people_has_the_qr_code_of_the_link(start, serve, desktop, vault, place):
    server = serve("--web-url", "https://play.example.test/", *(["--lobby"] if place == "lobby" else []),
                   world=STORIES / "cave.z5" if place == "story" else vault, lobby=place == "lobby")
    start(desktop.open(server.invitation, "--as", "Ada"))

    def is_shown():
        if place == "lobby":
            desktop.click(1160, 40)
        else:
            desktop.do("mousemove", 5, 5, "key", "F7")
        return desktop.scan() == server.web
    wait_for(is_shown)
