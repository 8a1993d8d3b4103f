"""Ids that are renamed under a running server."""
import json

from programs import STANZE, Program, stanze


def write(file, lamp, attic, renamed=()):
    """A new lamp takes the old id as soon as that is free."""
    file.write_text(json.dumps({
        "format": 1, "title": "Loft", "start": "hall",
        "rooms": {"hall": {"name": "Hall", "exits": {"up": attic}},
                  attic: {"name": "Attic", "exits": {"down": "hall"}}},
        "things": {"lamp": {"name": "torch", "in": "hall"}, lamp: {"name": "lamp", "in": "hall"}},
        "renamed": [{"kind": kind, "from": old, "to": new} for kind, old, new in renamed]}))


RENAMED = [("thing", "lamp", "light"), ("room", "attic", "loft")]


def do(player, *steps):
    for line, answer in steps:
        player.type(line)
        player.expect(answer)


def has_progress(player):
    do(player, ("look", "Attic"), ("drop lamp", "You drop the lamp"), ("take lamp", "You take the lamp"))


def reload(server):
    result = stanze("reload", "--data", server.data)
    assert result.returncode == 0 and '"' not in result.stdout, result


def test_the_open_game_follows_a_renaming_its_undoing_and_a_restart(serve, play, tmp_path):
    world = tmp_path / "world.json"
    write(world, "lamp", "attic")
    server = serve(world=world)
    ada = play(server, "ada")
    do(ada, ("take lamp", "You take the lamp"), ("up", "Attic"))
    for edition in [("light", "loft", RENAMED), ("lamp", "attic"), ("light", "loft", RENAMED)]:
        write(world, *edition)
        reload(server)
        has_progress(ada)
    do(ada, ("down", "Hall"), ("take torch", "You take the torch"))
    ada.kill()
    server.kill()
    ada = play(serve(world=world), "ada")
    do(ada, ("drop torch", "You drop the torch"), ("drop lamp", "You drop the lamp"))


def test_a_party_and_its_saves_follow_a_renaming_once(start, serve, tmp_path):
    world = tmp_path / "world.json"
    write(world, "lamp", "attic")
    server = serve("--lobby", world=world, lobby=True)
    ada, bo = (start(Program(STANZE, "play", server.invitation, "--as", name)) for name in ("ada", "bo"))
    for player in (ada, bo):
        player.expect("Lobby")
    do(ada, ("party new\nparty start", "Hall"), ("take lamp", "You take the lamp"), ("up", "Attic"),
       ("party save old", "saved"))
    write(world, "light", "loft", RENAMED)
    reload(server)
    has_progress(ada)
    do(ada, ("party load old", "goes back"))
    has_progress(ada)
    do(bo, ("party new\nparty start", "Hall"), ("take torch", "You take the torch"),
       ("party save new", "saved"), ("party load new", "goes back"), ("drop torch", "You drop the torch"))
