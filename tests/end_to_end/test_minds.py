"""Minds on a real server: watched, stored, moved to another process, and cut off."""
import json
import os
import signal

import pytest

from programs import STANZE, Program, stanze, wait_for


@pytest.fixture
def inn(tmp_path):
    def mind(name):
        return {"name": name, "in": "bar", "mind": {
            "personality": {}, "obeys": [], "answers": [{"say": f"{name} here."}]}}
    file = tmp_path / "inn.json"
    file.write_text(json.dumps({
        "format": 1, "title": "Inn", "start": "bar", "rooms": {"bar": {"name": "Bar"}},
        "things": {"mug": {"name": "mug", "in": "bar"}},
        "characters": {"tom": mind("Tom"), "una": mind("Una")}}))
    return file


def state_of(server, npc):
    return json.loads(stanze("minds", npc, "--data", server.data, "--json").stdout)


def remembers_praise(server):
    return "kind word" in json.dumps(state_of(server, "tom"))


def keys_for(server, file, *npcs):
    file.write_text(stanze("minds", "--keys", *npcs, "--data", server.data).stdout)
    return file


def is_answered_once(player, name):
    """Asks until it answers. The last answer then shows how many agents play it."""
    def has_answered():
        player.type(f"@{name} hello")
        player.type("time")
        player.expect("It is ")
        return f"{name} here." in player.text[start:]
    start = len(player.text)
    wait_for(has_answered)
    player.type(f"{name}, carry on")
    player.expect(f"{name} says:")
    player.type(f"{name}, report")
    player.expect("Bar: I'm")
    player.type("time")
    player.expect("It is ")
    return player.text[start:].count("Bar: I'm") == 1


def test_an_author_sees_needs_feelings_and_scores(serve, play, inn):
    server = serve(world=inn)
    ada = play(server, "Ada")
    assert is_answered_once(ada, "Tom")
    ada.type("Tom, well done")
    wait_for(lambda: remembers_praise(server))
    assert "Una, Bar: " in stanze("minds", "--data", server.data).stdout
    account = stanze("minds", "Tom", "--data", server.data).stdout
    for part in ("joy ", "company    [", "Choices", "idle in Bar", "Ada had a kind word for me."):
        assert part in account
    assert 'called "Zed"' in stanze("minds", "Zed", "--data", server.data).stderr


def test_a_mind_outlives_a_crash(serve, play, inn, start, tmp_path):
    server = serve("--no-minds", world=inn)
    ada = play(server, "Ada")
    keys = keys_for(server, tmp_path / "keys")
    elsewhere = start(Program(STANZE, "bot", server.invitation, "--as", "crew", "--npcs", keys))
    assert is_answered_once(ada, "Tom") and is_answered_once(ada, "Una")
    ada.type("Tom, well done")
    wait_for(lambda: remembers_praise(server))
    ada.type("take mug")  # Its answer shows that all before it is on disk.
    ada.expect("You take")
    elsewhere.kill()
    server.kill()
    server = serve(world=inn)
    wait_for(lambda: state_of(server, "tom").get("pursuit", "(")[0] != "(")
    assert remembers_praise(server)


def test_a_key_takes_one_body_from_the_host_until_its_holder_goes(serve, play, inn, start, tmp_path):
    server = serve(world=inn)
    ada = play(server, "Ada")
    keys = keys_for(server, tmp_path / "keys", "tom")
    actor = start(Program(STANZE, "bot", server.invitation, "--as", "actor", "--npcs", keys,
                          "--exec", "echo say I am possessed.; echo take mug; cat >&2"))
    ada.expect("Tom says: I am possessed.")
    actor.expect("that is for players")
    actor.kill()
    assert is_answered_once(ada, "Tom")

    keys.write_text(keys.read_text().replace(" tom", " una"))
    refused = stanze("bot", server.invitation, "--as", "actor", "--npcs", keys)
    assert refused.returncode == 1 and 'no NPC "una" with that key' in refused.stderr
    assert is_answered_once(ada, "Una")


def test_minds_are_back_after_the_xmpp_server_and_none_is_doubled(serve, play, inn, start, tmp_path):
    server = serve(world=inn)
    ada = play(server, "Ada")
    keys = keys_for(server, tmp_path / "keys", "una")
    elsewhere = start(Program(STANZE, "bot", server.invitation, "--as", "crew", "--npcs", keys))
    assert is_answered_once(ada, "Tom") and is_answered_once(ada, "Una")
    os.kill(server.prosody_id(), signal.SIGKILL)
    server.expect("is back")
    assert is_answered_once(ada, "Tom") and is_answered_once(ada, "Una")
    assert elsewhere.process.poll() is None
