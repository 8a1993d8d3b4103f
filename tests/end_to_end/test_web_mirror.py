"""Updates that are recorded from a real server give the same view in TypeScript as in C++."""
import json
import subprocess
from pathlib import Path

import pytest

from json_client import JsonClient
from programs import DEMO, ROOT, STANZE, STORIES

ESBUILD = ROOT / "frontends/web/node_modules/.bin/esbuild"


def without_defaults(value):
    """The protocol leaves out whatever is empty, false or 0."""
    if isinstance(value, list):
        return [without_defaults(item) for item in value]
    if isinstance(value, dict):
        return {key: kept for key, item in value.items() if (kept := without_defaults(item))}
    return value


@pytest.fixture(scope="module")
def compare(tmp_path_factory):
    script = tmp_path_factory.mktemp("mirror") / "replay.cjs"
    subprocess.run([ESBUILD, ROOT / "tests/mirrors/replay.ts", "--bundle", "--platform=node",
                    f"--outfile={script}"], check=True, capture_output=True)

    def replay(updates, *command):
        printed = subprocess.run(command, input="".join(json.dumps(update) + "\n" for update in updates),
                                 stdout=subprocess.PIPE, text=True, check=True).stdout
        return [without_defaults(json.loads(line)) for line in printed.split("\n")[:-1]]

    def both(updates):
        native = replay(updates, Path(STANZE).with_name("mirror_replay"))
        web = replay(updates, "node", script)
        assert len(native) == len(web) == len(updates)
        for update, expected, found in zip(updates, native, web):
            assert found == expected, update
        return native
    return both


@pytest.fixture
def agent(start):
    def connect(server, name):
        server.add_account(name)
        client = start(JsonClient(server, f"{name}@localhost"))
        client.hello()
        return client
    return connect


def test_the_demo_with_several_players_and_with_gaps_in_the_news(serve, agent, compare):
    server = serve("--max-rate", 0, world=DEMO)
    ada, bo, cy = (agent(server, name) for name in ("ada", "bo", "cy"))
    for line in (DEMO / "walkthrough.txt").read_text().splitlines():
        ada.type(line)
        bo.type(line)
    cy.type("look")
    assert any(event["kind"] == "won" for update in ada.updates + bo.updates
               for event in update.get("events", []))
    for player in (ada, bo, cy):
        states = compare(player.updates)
        assert not any("again" in state for state in states)
    assert len({state["view"]["room"]["id"] for state in compare(ada.updates)}) > 5

    with_gaps = [update for index, update in enumerate(bo.updates) if index % 7 or "news" not in update]
    assert any("again" in state for state in compare(with_gaps))


def test_the_lobby_a_party_and_a_spectator(serve, agent, compare):
    server = serve("--max-rate", 0, lobby=True)
    ada, bo, cy = (agent(server, name) for name in ("ada", "bo", "cy"))
    ada.type("party new crew")
    bo.type("party join crew")
    cy.type("party watch crew")
    ada.type("party start", "take scoop", "give scoop to bo", "north")
    cy.type("party follow bo")
    bo.type("drop scoop", "party leave")
    for player in (ada, cy):
        player.type("look")
    states = [state for player in (ada, bo, cy) for state in compare(player.updates)]
    assert any("parties" in state.get("lobby", {}) for state in states)
    assert any(state["standing"].get("watching") == "bo" for state in states)


def test_a_story(serve, agent, compare):
    server = serve("--max-rate", 0, world=STORIES / "tower.ulx")
    ada, bo = agent(server, "ada"), agent(server, "bo")
    ada.type("take all", "north", "up", "south")
    bo.type("north", "look")
    ada.type("look")
    assert len({json.dumps(state["view"]["story"]) for state in compare(ada.updates)}) > 1
    compare(bo.updates)


def test_ids_are_in_the_order_of_their_bytes(compare):
    ids = ["lamp", "\U0001f5dd", "@10", "\ufb01sh", "Z", "\U0001f511", "@9", "\u00e9", "la"]
    updates = [{"view": {"room": {"id": "shed"}}}] + [
        {"news": {"room": "shed", "seq": seq, "change": {"things": [{"id": id}]}}}
        for seq, id in enumerate(ids, 1)]
    assert [thing["id"] for thing in compare(updates)[-1]["view"]["things"]] == sorted(ids, key=str.encode)
