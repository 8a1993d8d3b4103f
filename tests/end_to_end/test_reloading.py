"""A world that is edited while people play it."""
import copy
import json

import pytest

from programs import STANZE, STORIES, Program, stanze, wait_for

FIRST = {
    "format": 1, "title": "House", "start": "hall",
    "rooms": {"hall": {"name": "Hall", "exits": {"up": "attic"}},
              "attic": {"name": "Attic", "exits": {"down": "hall"}}},
    "things": {"lamp": {"name": "lamp", "in": "hall"}, "cup": {"name": "cup", "in": "hall"}},
    "rules": [{"on": {"verb": "sing"}, "if": [{"flag": "sung"}], "do": [{"tell": "Not again."}]},
              {"on": {"verb": "sing"}, "do": [{"set": "sung"}, {"tell": "La."}]}]}
SECOND = {**FIRST, "rooms": {"hall": {"name": "Hall"}},
          "things": {"lamp": {"name": "lamp", "in": "hall"}, "bell": {"name": "bell", "in": "hall"}}}


@pytest.fixture
def world(tmp_path):
    file = tmp_path / "house.json"
    file.write_text(json.dumps(FIRST))
    return file


def do(player, *steps):
    for line, answer in steps:
        player.type(line)
        player.expect(answer)


def progress(player):
    do(player, ("take lamp", "take the lamp"), ("take cup", "take the cup"), ("sing", "La."), ("up", "Attic"))


def is_carried_over(player):
    do(player, ("inventory", "lamp"), ("sing", "Not again."), ("take bell", "take the bell"))


def reload(server):
    return stanze("reload", "--data", server.data)


def test_progress_is_kept_and_players_in_a_deleted_room_are_told(serve, play, chat, world):
    server = serve(world=world)
    ada, bo = play(server, "ada"), play(server, "bo")
    progress(ada)
    do(bo, ("up", "Attic"))
    bo.process.stdin.close()
    bo.process.wait()
    cy = chat(server, "cy")
    cy.join("cy")
    cy.say("!up")
    cy.expect("Attic")
    world.write_text(json.dumps(SECOND))
    result = reload(server)
    assert result.returncode == 0
    for line in ('ada was in "attic"', 'bo was in "attic"', 'ada was carrying "cup"'):
        assert line in result.stdout
    cy.expect("back at the start")
    assert cy.occupants() == {"ada", "cy"}
    ada.expect("back at the start")
    assert 'you no longer have "cup"' in ada.text
    is_carried_over(ada)
    assert "econnect" not in ada.text

    bo = play(server, "bo")
    assert "back at the start" in bo.text
    bo.kill()
    assert "back at the start" not in play(server, "bo").text

    world.write_text(json.dumps(FIRST))
    assert reload(server).returncode == 0
    ada.expect('you have "cup" again')


@pytest.mark.parametrize("text, cause", [
    ('{"format": 1,', "house.json:1:14"), (json.dumps({**FIRST, "start": "cellar"}), '"cellar"'),
    (json.dumps({**FIRST, "title": "Other", "id": "other"}), 'give it "id": "House"')])
def test_a_faulty_file_changes_nothing(serve, play, world, text, cause):
    server = serve(world=world)
    ada = play(server, "ada")
    progress(ada)
    world.write_text(text)
    result = reload(server)
    assert (result.returncode, cause in result.stderr) == (1, True)
    do(ada, ("look", "Attic"), ("inventory", "cup"))


def test_a_new_title_is_taken_up_by_a_reload_and_by_a_restart(serve, play, world):
    server = serve(world=world)
    ada = play(server, "ada")
    progress(ada)
    world.write_text(json.dumps({**FIRST, "title": "Cottage"}))
    assert reload(server).returncode == 0
    server.kill()
    ada.expect("Reconnecting")
    assert stanze("doctor", world, "--data", server.data).returncode == 0
    serve(world=world).expect('Serving "Cottage"')
    do(ada, ("inventory", "carrying: lamp, cup"))


def test_a_watched_file_is_applied_once_it_is_whole(serve, play, world):
    server = serve("--watch", world=world)
    ada = play(server, "ada")
    progress(ada)
    world.write_text("{")
    server.expect("Not reloaded")
    world.write_text(json.dumps(SECOND))
    ada.expect("back at the start")
    is_carried_over(ada)


def test_a_restart_on_a_changed_file_does_the_same(serve, play, world):
    server = serve(world=world)
    ada = play(server, "ada")
    progress(ada)
    server.kill()
    world.write_text(json.dumps(SECOND))
    server = serve(world=world)
    assert 'ada was in "attic"' in server.text
    ada.expect("back at the start")
    is_carried_over(ada)


def test_a_new_mind_wakes_and_a_deleted_one_goes(serve, play, world):
    server = serve(world=world)
    ada = play(server, "ada")
    peopled = copy.deepcopy(FIRST)
    peopled["characters"] = {"cook": {"name": "Cook", "in": "hall",
                                      "mind": {"answers": [{"keywords": ["soup"], "say": "It is hot."}]}}}
    for _ in range(2):
        world.write_text(json.dumps(peopled))
        assert reload(server).returncode == 0
        ada.expect("updated")
        wait_for(lambda: "Cook" in stanze("minds", "--data", server.data).stdout)
        do(ada, ("say Cook, any soup?", "It is hot."))
        world.write_text(json.dumps(FIRST))
        assert reload(server).returncode == 0
        do(ada, ("look", "Hall"), ("examine cook", "cook"))
    assert server.process.poll() is None


def test_a_party_and_its_save_are_carried_over(serve, start, world):
    server = serve("--lobby", world=world, lobby=True)
    ada = start(Program(STANZE, "play", server.invitation, "--as", "ada"))
    do(ada, ("party new crew", "You are the host"), ("party start", "Hall"))
    progress(ada)
    do(ada, ("party save before", "before"))
    world.write_text(json.dumps(SECOND))
    assert 'if "before" is loaded' in reload(server).stdout
    ada.expect("back at the start")
    is_carried_over(ada)
    do(ada, ("party load before", "Hall"))
    is_carried_over(ada)


def test_a_story_is_not_reloaded(serve):
    result = reload(serve(world=STORIES / "cave.z5"))
    assert (result.returncode, "story" in result.stderr) == (1, True)
