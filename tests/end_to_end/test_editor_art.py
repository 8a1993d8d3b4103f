"""The editor on worlds with pictures, under Xvfb."""
import json

import pytest

from programs import ROOT, check


def block(width, height, colour):
    size = f'width="{width}" height="{height}"'
    return f'<svg {size}><rect {size} fill="#{colour}"/></svg>'


@pytest.mark.parametrize("game", ["late-moon", "airship"])
def test_an_example_shows_in_every_section_and_saves_with_the_same_verdict(edit, game):
    author = edit(ROOT / "examples" / game)
    author.press("F1")
    for tab in [name for name in author.names() if name.startswith("tab ")]:
        author.click(tab)
        author.find("help on " + tab[4:])
    author.click("tab World")
    author.write("Retitled", "title")
    author.press("ctrl+s")
    files = [ROOT / "examples" / game / "world.json", author.world / "world.json"]
    before, after = (file.read_text().splitlines() for file in files)
    assert [new for old, new in zip(before, after, strict=True) if old != new] == ['  "title": "Retitled",']
    verdicts = [json.loads(check(file, "--json"))["verdict"] for file in files]
    assert verdicts[0] == verdicts[1] != "invalid"


def test_a_scene_is_set_with_the_pointer(edit, tmp_path):
    (tmp_path / "wall.svg").write_text(block(640, 300, "336699"))
    (tmp_path / "game/art").mkdir(parents=True)
    (tmp_path / "game/art/rug.svg").write_text(block(200, 100, "cc3311"))
    author = edit()
    author.press("F1")
    author.click("new", "tab Rooms", "entry first-room", "import")
    author.write(f"{tmp_path}/wall.svg\n", "path")

    def at(x, y):
        return author.place("stage", x / 1280, y / 600)

    def scene():
        return author.saved()["rooms"]["first-room"]["scene"]

    author.desktop.expect_colour(*at(200, 100), "336699")
    author.drag("image art/rug.svg", at(300, 200))
    author.desktop.expect_colour(*at(250, 180), "cc3311")
    author.drag(at(300, 200), at(400, 200))
    author.drag("grip scale", at(600, 300))
    author.drag("grip rotate", at(600, 200))
    author.click("Flip", "copy layer", "To foreground")
    rug = scene()["background"][1]
    assert rug == {"image": "art/rug.svg", "at": pytest.approx([200, 100], abs=12), "flip": True,
                   "scale": pytest.approx(2, abs=0.1), "rotate": pytest.approx(90, abs=3)}
    assert scene()["foreground"][0]["rotate"] == rug["rotate"]

    author.click("Floor", at(100, 350), at(1200, 350), at(1200, 580), at(100, 580), at(100, 350), "Cut")
    author.drag(at(800, 420), at(900, 550))
    author.point(at(1050, 500))
    author.find("walk of 4 corners")
    assert [len(scene()["floor"][key]) for key in ("areas", "holes")] == [1, 1]

    author.click("Depth")
    x, y = author.place("grip far size")
    author.drag((x, y), (x, y + at(0, 98)[1] - at(0, 0)[1]))
    assert scene()["depth"]["far"][1] == pytest.approx(0.5, abs=0.1)

    author.click("Regions")
    author.drag(at(900, 100), at(1000, 200))
    assert len(scene()["spots"]["region"]["area"]) == 4

    author.click("Way out")
    author.drag(at(1150, 200), at(1250, 500))
    author.click("entry room-2", at(100, 520))
    assert list(scene()["portals"]) == ["east"]
    assert author.saved()["rooms"]["room-2"]["exits"] == {"west": "first-room"}
    author.find("sound")


def test_a_sheet_is_cropped_and_its_frames_put_on_the_timeline(edit, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/sheet.svg").write_text(block(410, 210, "cc3311"))
    author = edit()
    author.press("F1")
    author.click("tab Costumes")
    author.write("cook\n", "find or name")
    author.click("costumes/cook/image", "choice sheet.svg")
    author.find("frame 0")
    author.click("crop")
    author.drag(author.place("sheet", 10 / 410, 10 / 210), author.place("sheet", 108 / 410, 108 / 210))
    author.click("apply crop")
    author.click("frame 7", "frame 2", "frame 5")
    author.drag("beat 2", "beat 0")
    assert author.saved()["costumes"]["cook"] == {
        "image": "art/sheet-cropped.png", "frame": pytest.approx([98, 98], abs=2),
        "animations": {"stand": {"down": [5, 7, 2]}}}
