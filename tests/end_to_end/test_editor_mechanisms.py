"""Timers, gauges, states, labels, close-ups and wording, made in the editor with the pointer."""
import json
import re

import pytest

from programs import ROOT
from test_editor_art import block

STARTER = ROOT / "examples/starter"


def test_a_countdown_is_made_shown_renamed_and_run_out(edit):
    author = edit(STARTER)
    author.click("tab World", "page Timers")
    author.write("fuse\n", "find or name")
    author.click("timers/fuse/running", "new gauge")
    author.point("gauges/fuse/label")
    author.act("click", 3)
    author.click("choice {timer fuse}", "page Timers", "new rule", "rules/1/do add", "menu Lose")
    author.write("Boom.")
    author.click("tab World", "rename")
    author.write("tide\n", "new id")
    author.click("page Synonyms", "synonyms add")
    author.write("take\npinch")
    world = author.saved()
    assert world["timers"] == {"tide": {"seconds": 600, "running": True}}
    assert world["gauges"] == {"fuse": {"label": "{timer tide}", "timer": "tide"}}
    assert world["rules"][1] == {"on": {"timer": "tide"}, "do": [{"lose": "Boom."}]}
    assert world["synonyms"] == {"take": ["pinch"]}

    author.click("tab Play", "Run out tide")
    author.find("fired 1")


def test_the_proof_shows_sizes_and_the_ruinous_step_and_links_to_what_it_assumes(edit, tmp_path):
    world = json.loads(re.sub(r"(?m)^ *//.*", "", (STARTER / "world.json").read_text()))
    world["timers"] = {"fuse": {"seconds": 600, "running": True}}
    world["rules"] += [{"on": {"timer": "fuse"}, "do": [{"lose": "Boom."}]},
                       {"on": {"verb": "eat", "thing": "key"}, "do": [{"remove": "key"}]}]
    (tmp_path / "game").mkdir()
    (tmp_path / "game/world.json").write_text(json.dumps(world))
    author = edit()
    author.click("unsound")
    assert "eat" in author.starting("ruin ")
    author.click("tab Rules", "entry 2", "arrange", "menu Delete", "sound")
    author.find("sound for 2")
    author.click("assumption 0")
    assert {"timers/fuse/seconds", "rules/1/on/timer"} & author.names()


def test_the_room_has_the_space_and_its_door_labels_and_regions_are_dragged(edit):
    author = edit(STARTER)
    author.press("F1")
    author.click("tab Rooms")
    author.find("help on Rooms")
    assert author.find("stage")[2] >= 800

    def at(x, y):
        return author.place("stage", x / 1280, y / 600)

    def scene():
        return author.saved()["rooms"]["garden"]["scene"]

    before = author.place("outline north")
    x, y = author.place("spot door")
    author.drag((x, y), (x + 150, y))
    assert author.place("outline north") == pytest.approx((before[0] + 150, before[1]), abs=3)

    author.click("new label")
    author.write("KEEP OUT")
    author.drag("label 0", at(300, 100))
    x, y = author.place("grip scale")
    author.drag((x, y), (2 * x - at(300, 100)[0], 2 * y - at(300, 100)[1]))
    assert scene()["labels"] == [{"text": "KEEP OUT", "at": pytest.approx([300, 100], abs=5),
                                  "size": pytest.approx(56, abs=4)}]

    author.click("Regions")
    author.drag(at(700, 430), at(1000, 500))
    place = author.find("things/region/description")
    author.write("mud that goes on and on for as far as anybody has ever cared to look")
    assert author.find("things/mud-that-goes-on/description") == place
    author.write("mud", "things/mud-that-goes-on/name")
    author.click("Arrange", "fold Trap or barrier", "things/mud/crossing add",
                 "things/mud/crossing/exits add", "choice north")
    author.find("crossing to north")
    assert author.saved()["things"]["mud"]["crossing"] == {"exits": ["north"]} and "mud" in scene()["spots"]


def test_a_panel_is_arranged_and_a_state_is_previewed_from_a_file_that_changes(edit, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/hot.svg").write_text(block(100, 100, "cc3311"))
    author = edit()
    author.click("tab Things")
    author.write("boiler\n", "find or name")
    author.click("fold States", "things/boiler/states add")
    author.write("hot\n")
    author.click("things/boiler/states/hot/image", "choice hot.svg")
    author.desktop.expect_colour(*author.place("state hot"), "cc3311")
    (tmp_path / "game/hot.svg").write_text(block(100, 100, "336699").replace("</", "<text>Hot</text></"))
    author.desktop.expect_colour(*author.place("state hot"), "336699")
    author.find("warning 0")

    author.click("close-up", "new part")
    author.write("red button\n")
    author.drag("spot red-button", author.place("stage", 0.3, 0.4))
    assert author.place("spot red-button") == pytest.approx(author.place("stage", 0.3, 0.4), abs=4)
    things = author.saved()["things"]
    assert things["red-button"] == {"name": "red button", "in": "boiler", "fixed": True}
    assert list(things["boiler"]["close_up"]["spots"]) == ["red-button"]
