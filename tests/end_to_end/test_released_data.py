"""What users stored with a release opens, whole, in this build.

The release wrote the databases in tests/released, with the worlds beside them. Never change either.
"""
import shutil

import pytest

from programs import ROOT, stanze

RELEASED = ROOT / "tests/released"


@pytest.fixture
def reopen(serve, tmp_path):
    def launch(world):
        (tmp_path / "data").mkdir()
        shutil.copy((RELEASED / world).with_suffix(".db"), tmp_path / "data/stanze.db")
        return serve(world=RELEASED / world)
    return launch


def answers(client, *exchanges):
    for line, answer in exchanges:
        client.tell(line)
        client.expect(answer)


def test_the_demo_in_mid_play_with_a_party_and_a_ban(reopen, chat):
    server = reopen("late-moon.json")
    answers(chat(server, "eve"), ("look", "You are banned here: spoilers"))
    answers(chat(server, "ada"),
            ("profile", "ada, an owner\nPronouns: she/her"),
            ("recap", "ada says: Anybody about?"),
            ("mod log", "ban eve - spoilers"),
            ("go to bakery", "Mrs Dumble"))
    answers(chat(server, "bo"),
            ("inventory", "You are carrying: staff cap, bread paddle."),
            ("ignore", "You ignore eve."),
            ("party transcript", "[party] bo says: We have a paddle."),
            ("party load with paddle", "Bakery"),
            ("inventory", "You are carrying: bread paddle."),
            ("party load with cap", "Village Green"),
            ("party load before-load", "Half Measure Inn"))


def test_the_airship_in_mid_play(reopen, chat):
    answers(chat(reopen("airship.json"), "ada"),
            ("status", "Purse: 50 crowns. Cargo: tea"),
            ("journal", "Carry the tea to Marrowfen"))


def test_a_story_with_saves_and_a_party(reopen, chat):
    server = reopen("tower.ulx")
    answers(chat(server, "ada"),
            ("turns", "Turns: 10."),
            ("undo", "Undone."),
            ("restore", "in the maze"),
            ("day 1.1", "Restored."),
            ("turns", "Turns: 4."),
            ("note", "Notes: 2"))
    answers(chat(server, "bo"),
            ("turns", "Turns: 5."),
            ("@party transcript", "[party] bo says: Lost again."),
            ("@party load first", "goes back"),
            ("turns", "Turns: 3."),
            ("restore", "club"),
            ("club", "Restored."))


@pytest.mark.parametrize("world", ["late-moon.json", "airship.json"])
def test_a_released_world_file_plays(world):
    assert "Exits:" in stanze("play", RELEASED / world, "--solo", input="look\n").stdout
