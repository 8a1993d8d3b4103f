"""Which saved game `play` gives to which world."""
import json
import shutil

import pytest

from programs import STORIES, stanze

HOUSE = {"format": 1, "title": "House", "start": "hall", "rooms": {"hall": {"name": "Hall"}},
         "things": {"lamp": {"name": "lamp", "in": "hall"}, "cup": {"name": "cup", "in": "hall"}}}
SHIP = {"format": 1, "title": "House", "start": "deck", "rooms": {"deck": {"name": "Deck"}}}
with_and_without_an_id = pytest.mark.parametrize("fields", [{}, {"id": "house"}], ids=["no id", "id"])


def write(folder, world=HOUSE, **fields):
    folder.mkdir(exist_ok=True, parents=True)
    (folder / "draft").write_text(json.dumps({**world, **fields}))
    (folder / "draft").rename(folder / "world.json")
    return folder


def play(world, line):
    played = stanze("play", world, "--as", "Ada", input=line + "\n")
    assert played.returncode == 0, played.stderr
    return played.stdout


def carried(world):
    return play(world, "i").split("You are carrying")[1].strip(" :.\n")


def move_to_another_disk(folder, destination):
    shutil.copytree(folder, destination)
    shutil.rmtree(folder)
    return destination


def test_two_new_worlds_have_a_game_each(tmp_path):
    castle, tower = tmp_path / "castle", tmp_path / "tower"
    for world in (castle, tower):
        stanze("new", world)
    play(castle, "search pot. take key")
    assert (carried(tower), carried(castle)) == ("nothing", "spare key")
    shutil.rmtree(castle)
    stanze("new", castle)
    assert carried(castle) == "nothing"


@with_and_without_an_id
def test_a_copy_has_its_own_game_and_each_keeps_it_through_a_move(tmp_path, fields):
    first = write(tmp_path / "old/first", **fields)
    play(first, "take lamp")
    second = shutil.copytree(first, tmp_path / "old/second")
    assert "a game of its own" in stanze("play", second, "--as", "Ada", input="take cup\n").stderr
    moved = move_to_another_disk(tmp_path / "old", tmp_path / "new")
    assert (carried(moved / "second"), carried(moved / "first")) == ("cup", "lamp")


@with_and_without_an_id
def test_a_world_finds_its_game_when_it_is_retitled_and_when_it_is_moved(tmp_path, fields):
    world = write(tmp_path / "house", **fields)
    play(world, "take lamp")
    write(world, **fields, title="Cottage")
    assert carried(world) == "lamp"
    moved = world.rename(tmp_path / "cottage")
    assert "lamp" not in carried(write(world, SHIP))
    assert carried(moved) == "lamp"


def test_a_world_that_is_given_an_id_keeps_its_game(tmp_path):
    play(write(tmp_path / "house"), "take lamp")
    assert carried(write(tmp_path / "house", id="house")) == "lamp"


def test_the_game_of_a_deleted_world_goes_to_no_other_with_its_title(tmp_path):
    twin = write(tmp_path / "twin")
    play(write(tmp_path / "house"), "take lamp")
    shutil.rmtree(tmp_path / "house")
    assert "Welcome back" not in play(write(tmp_path / "ship", SHIP), "i")
    assert carried(twin) == "nothing"


def test_a_world_with_a_fault_does_not_lose_its_game_to_a_copy(tmp_path):
    world = write(tmp_path / "house", id="house")
    play(world, "take lamp")
    (world / "world.json").write_text("{")
    assert carried(write(tmp_path / "copy", id="house")) == "nothing"
    assert carried(write(world, id="house")) == "lamp"


def test_a_game_that_knows_only_its_worlds_path_is_found(tmp_path):
    def forget():
        for name in ("world.marks", "host.names"):
            next(tmp_path.glob(f"xdg/stanze/worlds/*/{name}")).unlink()
    play(write(tmp_path / "house"), "take lamp")
    forget()
    assert carried(write(tmp_path / "house", title="Cottage")) == "lamp"
    forget()
    assert carried((tmp_path / "house").rename(tmp_path / "cottage")) == "lamp"


def test_a_damaged_game_is_not_passed_over_for_a_new_one(tmp_path):
    play(write(tmp_path / "house"), "take lamp")
    database = next(tmp_path.glob("xdg/stanze/worlds/*/stanze.db"))
    database.write_text("rubbish " * 1000)
    refused = stanze("play", tmp_path / "house")
    assert refused.returncode == 1 and str(database) in refused.stderr


def test_each_copy_of_a_story_is_the_same_story(tmp_path):
    play(STORIES / "cave.z5", "look")
    play(shutil.copy(STORIES / "cave.z5", tmp_path), "look")
    assert len(list(tmp_path.glob("xdg/stanze/worlds/*"))) == 1


def test_a_named_folder_refuses_another_world_with_the_same_title(serve, tmp_path):
    serve(world=write(tmp_path / "house")).kill()
    refused = stanze("serve", write(tmp_path / "ship", SHIP), "--data", tmp_path / "data")
    assert refused.returncode == 1 and "another world with the same title" in refused.stderr
    serve(world=write(tmp_path / "next version"))
