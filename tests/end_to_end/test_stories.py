"""Inform stories, on the real program, with real clients and beside other interpreters."""
import json
import os
import pty
import shutil
import subprocess
import threading

import pytest

from programs import MILL, STANZE, STORIES, Program, Reader, stanze

TOWER = STORIES / "tower.ulx"
CAVE = STORIES / "cave.z5"


@pytest.fixture
def read(start):
    def join(server, name, opening="It is very quiet."):
        player = start(Program(STANZE, "play", server.invitation, "--as", name))
        player.expect(opening)
        return player
    return join


class Interpreter(Reader):
    """Another interpreter, on a terminal of its own."""

    def __init__(self, *command, folder):
        super().__init__()
        self.terminal, theirs = pty.openpty()
        self.process = subprocess.Popen([*map(str, command)], stdin=theirs, stdout=theirs, cwd=folder,
                                        env={"TERM": "vt100", "LINES": "50", "COLUMNS": "200"})
        os.close(theirs)
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        try:
            while printed := os.read(self.terminal, 4096):
                self.text += printed.decode(errors="replace")
        except OSError:
            pass

    def type(self, line, answer):
        os.write(self.terminal, line.encode() + b"\r")
        self.expect(answer)

    def kill(self):
        self.process.kill()
        self.process.wait()


def test_players_of_every_kind_meet_and_talk(serve, read, chat):
    server = serve(world=TOWER)
    ada = read(server, "Ada")
    bo, cy = chat(server, "bo"), chat(server, "cy")
    bo.join("bo")
    bo.expect("It is very quiet.")
    cy.tell("say hello")
    cy.expect('You typed "say hello".')
    ada.expect("cy arrives.")

    bo.say("Anybody there?")
    ada.expect("bo says: Anybody there?")
    cy.tell("@ada psst")
    ada.expect("cy whispers to you: psst")
    ada.type("@everyone This way")
    bo.expect("<Ada> This way")
    ada.type("n")
    cy.expect("Ada leaves.")
    bo.say("!n")
    bo.expect("# Maze")
    ada.expect("bo arrives.")
    bo.expect("Also here: Ada.")
    assert bo.occupants() == {"Ada", "bo"}


def test_a_chat_client_works_a_menu_and_gets_long_output_whole(serve, chat):
    bo = chat(serve(world=TOWER), "bo")
    bo.tell("menu")
    bo.expect("> Doors")
    bo.tell("down")
    bo.expect("> Mazes")
    bo.tell("\nq\nlong")
    bo.expect("Map them.")
    bo.expect("Line 20000 <&>")
    lines = [line.removeprefix("<> ") for line in bo.text.splitlines() if "Line " in line]
    assert lines == [f"Line {number} <&>" for number in range(1, 20001)]


def test_styles_far_into_a_long_answer_do_not_lose_it(serve, read):
    ada = read(serve(world=TOWER), "Ada")
    ada.type("longer")
    ada.expect("Ten here. " * 150000 + "Hall")


def test_after_kill_9_everybody_is_at_the_same_prompt(serve, read):
    server = serve(world=TOWER)
    ada, bo = read(server, "Ada"), read(server, "Bo")
    for line in ("n", "n", "menu", "down"):
        ada.type(line)
    ada.expect("> Mazes")
    bo.type("n")
    bo.type("save")
    bo.expect("Send a name")
    server.kill()
    bo.expect("Reconnecting")
    bo.type("mine")
    ada.type("enter")
    serve(world=TOWER)
    bo.expect("Saved.")
    ada.expect("Map them.")
    for line in ("q", "undo", "@who"):
        ada.type(line)
    ada.expect("Undone.\nNobody else is here.")


def test_each_turn_in_flight_at_a_kill_happens_once(serve, read):
    server = serve("--max-rate", 50, world=TOWER)
    ada = read(server, "Ada")
    for _ in range(150):
        ada.type("look")
    for _ in range(2):
        ada.expect("It is very quiet.")
        server.kill()
        ada.expect("Reconnecting")
        server = serve("--max-rate", 50, world=TOWER)
    ada.type("turns")
    ada.expect("Turns: 151.")


def test_an_endless_turn_holds_up_nobody_else(serve, read):
    server = serve("--max-rate", 0, world=TOWER)
    ada, bo = read(server, "Ada"), read(server, "Bo")
    for line in ("@everyone Now", *["loop"] * 5, "@everyone Done"):
        ada.type(line)
    bo.expect("Ada says: Now")
    bo.type("turns")
    bo.expect("Turns: 1.")
    bo.expect("Ada says: Done")
    ada.expect("That turn was taken back.")


@pytest.mark.parametrize("story, interpreter, opening, asks, has_restored, maze, ending", [
    (TOWER, ["/usr/games/glulxe"], "quiet", "game", "Restored", "Maze", ".glksave"),
    (CAVE, ["/usr/games/dfrotz", "-m"], "Daylight", "filename", "Ok", "alike", ".qzl"),
])
def test_saves_go_to_and_come_from_other_interpreters(serve, read, start, tmp_path, story, interpreter,
                                                      opening, asks, has_restored, maze, ending):
    server = serve(world=story)
    ada = read(server, "Ada", opening)
    for line in ("n", "save", "maze", "@files"):
        ada.type(line)
    ada.expect("maze.glksave")
    ours = tmp_path / f"ours{ending}"
    assert stanze("export", server.invitation, "maze", ours, "--as", "Ada").returncode == 0

    other = start(Interpreter(*interpreter, story, folder=tmp_path))
    other.expect(opening)
    other.type("restore", asks)
    other.type(f"\x15ours{ending}", has_restored)
    other.type("n", maze)
    other.type("save", asks)
    other.type(f"\x15theirs{ending}", ">")
    other.type("look", maze)

    result = stanze("import", server.invitation, next(tmp_path.glob("theirs*")), "--as", "Bo")
    name = f"theirs{ending}".removesuffix(".glksave")
    assert result.stdout == f"Imported {name}.glksave. RESTORE can now load it.\n"
    bo = read(server, "Bo", "Welcome")
    for line in ("restore", "theirs", "s"):
        bo.type(line)
    bo.expect(has_restored)
    bo.expect("Also here: Ada.")


def test_what_is_no_save_of_the_story_is_not_imported_and_no_file_is_overwritten(serve, tmp_path):
    server = serve(world=TOWER)
    result = stanze("import", server.invitation, MILL)
    assert (result.returncode, "not a Quetzal save" in result.stderr) == (1, True)
    result = stanze("export", server.invitation, "none", tmp_path / "new")
    assert (result.returncode, 'no file called "none"' in result.stderr) == (1, True)
    assert "already exists" in stanze("export", server.invitation, "none", MILL).stderr
    assert not (tmp_path / "new").exists()


def test_a_story_is_known_by_its_content_and_plays_solo(tmp_path):
    shutil.copy(CAVE, tmp_path / "cave.json")
    result = stanze("play", tmp_path / "cave.json", "--solo", "--plain", input="n\r\n\r\nbo> n\r\n")
    assert "Passages, all alike.\nI beg your pardon?\n" in result.stdout
    assert "bo arrives." in result.stdout
    assert json.loads(stanze("check", CAVE, "--json").stdout)["verdict"] == "sound"


@pytest.mark.parametrize("story", [TOWER, CAVE])
def test_a_story_that_is_cut_short_is_refused_and_nothing_is_made(tmp_path, story):
    cut = tmp_path / story.name
    cut.write_bytes(story.read_bytes()[:3000])
    result = stanze("serve", cut, "--data", tmp_path / "data")
    assert (result.returncode, f"{cut} is cut short" in result.stderr) == (1, True)
    assert not (tmp_path / "data").exists()
    assert stanze("check", cut).returncode == 1
    cut.write_bytes(b"")
    assert "no Inform story" in stanze("play", cut, "--solo").stderr


def test_a_data_folder_belongs_to_one_story(serve):
    server = serve(world=TOWER)
    server.process.terminate()
    server.process.wait()
    assert "another Inform story" in stanze("serve", CAVE, "--data", server.data).stderr


def test_rooms_is_for_stories_and_takes_known_words(tmp_path):
    assert stanze("serve", TOWER, "--data", tmp_path, "--rooms", "12x").returncode == 2
    assert stanze("serve", MILL, "--data", tmp_path, "--rooms", "names").returncode == 2
