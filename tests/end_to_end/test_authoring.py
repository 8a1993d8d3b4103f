"""`check`, `new` and `test`, and the demo."""
import json

import pytest

from programs import DEMO, QUAY, stanze


def check(world, *options):
    result = stanze("check", world, "--json", *options)
    return result.returncode, json.loads(result.stdout)


def solo(world, lines):
    return stanze("play", world, "--solo", "--plain", input="\n".join(lines) + "\n").stdout


@pytest.fixture
def hall(tmp_path):
    def write(**keys):
        file = tmp_path / "hall.json"
        file.write_text(json.dumps({"format": 1, "title": "T", "start": "hall",
                                    "rooms": {"hall": {"name": "Hall"}}, **keys}, indent=1))
        return file
    return write


WIN = [{"win": "Hooray."}]
BUN = {"bun": {"name": "bun", "in": "hall", "food": {}}}


@pytest.mark.parametrize("keys, status, verdict, route", [
    ({}, 0, "sound", []),
    ({"rules": [{"on": {"verb": "jump"}, "do": WIN}]}, 0, "sound", ["jump"]),
    ({"start": "hal"}, 1, "invalid", []),
    ({"rules": [{"on": {"verb": "jump"}, "if": [{"flag": "never"}], "do": WIN}]}, 1, "unwinnable", []),
    ({"things": BUN, "rules": [{"on": {"verb": "toss", "thing": "bun"}, "do": WIN}]},
     1, "dead-end", ["take bun", "eat bun"]),
    ({"rules": [{"on": {"verb": "jump"}, "if": [{"chance": 50}], "do": WIN}]}, 0, "sound", ["jump"]),
    ({"rules": [{"on": {"verb": "jump"}, "do": WIN}, {"on": {"verb": "hum"}, "do": [{"reset": True}]}]},
     3, "undecided", ["jump"]),
])
def test_each_verdict_has_its_exit_status(hall, keys, status, verdict, route):
    returned, report = check(hall(**keys))
    assert (returned, report["verdict"], report["route"]) == (status, verdict, route)


def test_a_verdict_says_for_how_many_players_it_holds(hall):
    rules = [{"on": {"verb": "jump"}, "do": WIN}]
    assert check(hall())[1]["players"] is None
    assert check(hall(rules=rules))[1]["players"] == 1
    pair = hall(rules=rules, players={"min": 2, "max": 4})
    assert check(pair)[1]["players"] == 2
    assert check(pair)[1]["sizes"] == [2, 3, 4]
    assert "This holds for 2 to 4 players, even if some leave" in stanze("check", pair).stdout


def test_a_route_with_bad_luck_plays_with_its_seed(hall):
    world = hall(rules=[{"on": {"verb": "jump"}, "do": [
        {"if": [{"chance": 90}], "then": WIN, "else": [{"lose": "Ouch."}]}]}])
    report = check(world)[1]
    assert (report["verdict"], report["ruin"]["command"]) == ("dead-end", "jump")
    assert "Ouch." in report["ruin"]["words"]
    played = stanze("play", world, "--solo", "--plain", "--seed", str(report["seed"]), input="jump\n")
    assert "Ouch." in played.stdout


def test_faults_and_warnings_come_together_with_their_lines(hall):
    world = hall(rooms={"hall": {"name": "Hall", "exist": {}}, "attic": {"name": "Attic"}})
    assert stanze("check", world).stdout.splitlines()[:2] == [
        f'{world}:8:4: "exist" is not a key of a room. Did you mean "exits"?',
        f'{world}:10:3: Warning: The room "attic" is unreachable. Add an exit that leads to it.']


def test_a_new_world_is_sound_and_is_never_overwritten(tmp_path):
    assert stanze("new", tmp_path / "mine").returncode == 0
    status, report = check(tmp_path / "mine")
    assert (status, report["problems"]) == (0, [])
    assert "*** You have won. ***" in solo(tmp_path / "mine", report["route"])

    (tmp_path / "mine/world.json").write_text("precious")
    assert stanze("new", tmp_path / "mine").returncode == 1
    assert (tmp_path / "mine/world.json").read_text() == "precious"


def test_a_transcript_that_differs_is_shown_with_its_line(hall, tmp_path):
    script = tmp_path / "script.txt"
    script.write_bytes(b"\xef\xbb\xbf> take bun\r\nYou take the bun.\r\n> i\r\nYou are carrying nothing.\r\n")
    result = stanze("test", hall(things=BUN), script)
    assert result.returncode == 1
    assert result.stdout.splitlines() == [f"{script}:3: > i", "- You are carrying nothing.",
                                          "+ You are carrying: bun.", "2 commands, 1 with a difference."]


def test_the_demo_is_sound_and_its_route_wins_over_xmpp(serve, play):
    status, report = check(DEMO, "--seconds", 200)
    assert (status, report["problems"]) == (0, [])
    server = serve("--max-rate", 0, world=DEMO)
    ada = play(server, "Ada")
    for line in report["route"]:
        ada.type(line)
    ada.expect("*** You have won. ***")


def test_the_walkthrough_wins_the_demo():
    assert "*** You have won. ***" in solo(DEMO, (DEMO / "walkthrough.txt").read_text().splitlines())


def test_a_transcript_may_leave_out_the_line_about_roles(tmp_path):
    opening = solo(DEMO, []).splitlines()
    without = [line for line in opening if "Choose a role" not in line]
    assert len(without) == len(opening) - 1
    for lines in (opening, without):
        (tmp_path / "opening.txt").write_text("\n".join([*lines, "> look"]))
        assert stanze("test", DEMO, tmp_path / "opening.txt").returncode == 0


def test_friends_win_the_demo_by_shorter_ways():
    lines = ["become busker", "bo> become tinker", "cy> become sweep",
             "cy> climb tree. wear cap. n", "n. sing",
             "bo> n. n. w. pick lock. take bellows. e. n. mend winch. u. use bellows on cloud. u",
             "cy> n. e. e", "n. e. open gate. n", "cy> w. n", "sing",
             "s. w. s. s. e. ask nan about towel. 3. w. n. n. e. n. polish moon",
             "cy> s. w. n", "bo> pull lever"]
    assert "*** bo has won the game for you all. ***" in solo(DEMO, lines)


def test_a_portal_is_shut_with_no_other_side_and_is_warned_of_where_it_can_ruin_a_game(tmp_path):
    assert "cannot be reached now" in stanze("play", QUAY, "--solo", input="ferry\n").stdout
    assert "portal" not in stanze("check", QUAY).stdout
    (tmp_path / "world.json").write_text(QUAY.read_text().replace('{"tell": "Dong."}', '{"win": "Dong."}'))
    assert 'carry things away through the portal "ferry"' in stanze("check", tmp_path).stdout
    (tmp_path / "world.json").write_text(QUAY.read_text().replace('{"portal"', '{"to": "shed", "portal"'))
    assert 'either "to" or "portal"' in stanze("check", tmp_path).stdout
