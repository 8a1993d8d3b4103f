"""Gauges, questions, close-ups, cut-scenes, shops and a world's own look and sound, in the browser."""
import json
import re
import shutil
from pathlib import Path

import pytest
from selenium.webdriver.common.keys import Keys

from browser import LAPTOP, PHONE, PHONE_WITH_KEYBOARD, SMALL_PHONE
from programs import ROOT, stanze, wait_for
from test_web_play import LISTEN
from test_web_scene import COAT, EAVESDROP, PITCH, SIGN, WALL, Scene, room, svg, write_wav, write_world

VAULT = ROOT / "tests/worlds/vault.json"

# Names what is missing from the screen, covered, or too small to use.
OUT_OF_REACH = """
return arguments[0].filter((selector) => {
  const element = document.querySelector(selector);
  const {x, y, width, height, right, bottom} = element?.getBoundingClientRect() ?? {};
  return !(height >= 16 && right <= innerWidth + 1 && bottom <= innerHeight + 1 &&
    element.contains(document.elementFromPoint(x + width / 2, y + height / 2)));
});
"""


def expect_in_reach(page, name, *selectors):
    wanted = ["#command", "[role=log]", *selectors]
    try:
        wait_for(lambda: not page.run(OUT_OF_REACH, wanted),
                 lambda: f"{name}: {page.run(OUT_OF_REACH, wanted)}")
    finally:
        page.screenshot(f"puzzles-{name}")


def inspect(page, name, *selectors):
    expect_in_reach(page, name, *selectors)
    page.audit()


def inspect_sizes(page, name, *selectors):
    own = page.size
    for size in PHONE_WITH_KEYBOARD, SMALL_PHONE, PHONE[::-1], LAPTOP, own:
        page.resize(size)
        expect_in_reach(page, f"{name}-{size[0]}x{size[1]}", "[role=timer]", *selectors)
    page.audit()


def taps(page, *names):
    for name in names:
        if name == "Look":  # The tools have a button of that name too.
            page.find(None, "dialog")
        page.tap(name)


def time_left(page):
    minutes, seconds = page.run("return document.querySelector('[role=timer]').innerText").split(":")
    return int(minutes) * 60 + int(seconds)


def focused(page):
    return page.driver.switch_to.active_element.accessible_name


def test_notes_panels_and_a_shop_by_touch(serve, browser):
    ada = browser.join(serve("--max-rate", 0, world=VAULT), "Ada")
    ada.expect("Here:")
    ada.run(LISTEN)
    first = wait_for(lambda: ada.has(None, "timer") and time_left(ada))
    wait_for(lambda: time_left(ada) <= first - 2)
    assert ada.run("return heard") == ""
    assert "red button" not in ada.names()

    taps(ada, "note", "Read")
    assert "a new code" in ada.find("Page 1 of 2", "article").text
    inspect_sizes(ada, "note", "article", "[aria-label='Next page']")
    ada.tap("Next page")
    assert "1492" in ada.find("Page 2 of 2", "article").text
    taps(ada, "Actions: note", "Take")
    ada.expect("You take the note")
    taps(ada, "Step back", "chest", "Open", "copper coil", "Take", "red hat", "Wear")

    taps(ada, "control panel", "Look", "red button", "Push")
    ada.see("POWER 1 OF 3")
    assert ada.find("Power", "meter").get_attribute("aria-valuetext") == "1 of 3"
    inspect_sizes(ada, "panel", ".part", ".inventory")
    taps(ada, "copper coil", "Use on…", "socket, EMPTY")
    ada.find("socket, LIVE")
    ada.tap("Step back")

    taps(ada, "Mabel", re.compile("^Buy"), re.compile("bun"))
    assert ada.find("3 gold coins").text == "3"
    inspect(ada, "office")
    taps(ada, "Mabel", "Talk")
    wait_for(lambda: ada.run("return document.querySelectorAll('.cast canvas').length") == 2)
    taps(ada, re.compile("Who is he"))
    ada.find("Otto", "heading")
    assert ada.run("return document.querySelector('.cast > :first-child > .listening')")
    ada.audit()
    ada.screenshot("puzzles-stage")
    ada.resize(LAPTOP)
    ada.audit()
    ada.screenshot("puzzles-stage-laptop")


def test_a_code_a_riddle_and_a_decision_before_a_spectator(serve, browser):
    server = serve("--max-rate", 0, "--lobby", world=VAULT, lobby=True)
    ada, cy = browser.join(server, "Ada"), browser.join(server, "Cy", LAPTOP)
    ada.type("party new crew")
    ada.expect("You are the host")
    cy.type("party watch crew")
    ada.see("1 watching")
    ada.type("party start")
    taps(ada, "safe", re.compile("^Dial"), "7", "OK")
    ada.expect("The handle does not move.")
    taps(ada, "1", "4", "8", "Delete", "9")
    field = ada.find("The safe wants four digits.", "textbox")
    assert field.get_property("value") == "149"
    inspect_sizes(ada, "keypad", ".entry input", ".digits > .primary")
    cy.see("Only the players can answer.")
    assert not cy.has("OK") and not cy.has("Cancel")
    inspect(cy, "spectator", "[role=timer]", ".question")
    ada.press("2", Keys.ENTER)
    ada.expect("The safe swings open.")
    wait_for(lambda: not cy.has("Question", "region"))
    assert "1492" not in cy.shown

    for line in "take key", "north":
        ada.type(line)
    taps(ada, "keypad", "Look")
    ada.find("green button")
    inspect(ada, "plain-panel", ".part")
    taps(ada, "Step back", "speaking gate", re.compile("^Solve"))
    wait_for(lambda: focused(ada) == "What answers, but never asks?")
    inspect_sizes(ada, "riddle", ".entry input", ".entry button")
    ada.press("An echo!", Keys.ENTER)
    ada.expect("The gate opens.")

    # A decision can be folded away, and it outlives a reload.
    taps(ada, "lever", "Pull", "Later", "Show the question")
    inspect_sizes(ada, "decision", ".question .choices > :last-child")
    assert not cy.find(re.compile("Up, to the street")).is_enabled()
    before = time_left(ada)
    ada.reload()
    ada.tap(re.compile("Down, for another minute"))
    wait_for(lambda: time_left(ada) > before)


def test_by_the_keys_with_and_without_pictures(serve, browser):
    ada = browser.join(serve("--max-rate", 0, world=VAULT), "Ada", LAPTOP)
    for name in "note", "Read":
        ada.find(name).send_keys(Keys.ENTER)
    wait_for(lambda: focused(ada) == "Page 1 of 2")
    ada.press(Keys.ARROW_RIGHT)
    ada.find("Page 2 of 2", "article")
    ada.press(Keys.ESCAPE)
    wait_for(lambda: not ada.has("Step back"))
    assert focused(ada) == "Within reach"

    taps(ada, "Settings")
    ada.tap("Text only", "checkbox")
    ada.press(Keys.ESCAPE)
    ada.type("examine panel")
    ada.expect("POWER 0 OF 3")
    taps(ada, "red button", "Push")
    ada.see("1 of 3")
    ada.type("dial safe")
    ada.find("OK")
    inspect_sizes(ada, "text-only", ".digits > .primary")
    ada.press(Keys.ESCAPE)
    wait_for(lambda: not ada.has("OK"))
    ada.type("dial safe")
    ada.find("OK")
    ada.type("1492")
    ada.expect("The safe swings open.")
    assert ada.run("return document.querySelector('canvas, img, .icon')") is None


def test_a_cut_scene_holds_the_taps_and_ends_when_all_have_skipped(serve, play, browser, tmp_path):
    shutil.copytree(VAULT.with_suffix(""), tmp_path / "world/vault")
    world = json.loads(VAULT.read_text())
    world["rules"].append({"on": {"verb": "dream"}, "do": [{"cutscene": [
        {"say": "Where am I?", "as": "actor", "seconds": 1},
        {"picture": "vault/plan.svg", "caption": "You see a plan.", "seconds": 600},
        {"tell": "You wake."}]}]})
    (tmp_path / "world/world.json").write_text(json.dumps(world))
    server = serve("--max-rate", 0, world=tmp_path / "world")
    bo = play(server, "Bo")
    ada = browser.join(server, "Ada")
    ada.type("dream")
    ada.expect("You see a plan.")
    wait_for(lambda: ada.run("return document.querySelector('.still')?.width > 1"))
    inspect_sizes(ada, "cut-scene", ".cutscene-bar button")
    assert not ada.has("safe") and not ada.has("Continue") and not ada.find("Me").is_enabled()
    told = ada.text
    ada.tap(ada.run("return document.querySelector('.scene-canvas')"))
    ada.type("say Shall we skip?")
    bo.expect("Shall we skip?")
    ada.expect("You say")
    assert len(ada.text[len(told):].split("\n")) <= 3
    ada.tap("Skip")
    ada.see("Waiting for the others")
    inspect(ada, "skipping")
    bo.type("skip")
    ada.expect("You wake.")
    ada.find("safe")
    assert not ada.run("return document.querySelector('.letterbox')")


def test_things_move_bear_labels_and_are_worn_and_the_scene_comes_to_rest(serve, browser, tmp_path):
    turning = {"image": "sign.svg", "at": [100, 100], "animation": {"motion": "spin"}, "if": [{"flag": "on"}]}
    hall = room("Hall", {}, turning, spots={"lamp": {"at": [1000, 500]}},
                labels=[{"text": "■", "at": [400, 100], "size": 80, "colour": "#ff00ff"}])
    things = {"hat": {"name": "hat", "in": "hall", "wearable": True, "image": "hat.svg"},
              "lamp": {"name": "lamp", "in": "hall", "image": "sign.svg",
                       "label": {"text": "■", "at": [0, -140], "size": 40, "colour": "#00ffff"},
                       "states": {"blinking": {"animation": {"frames": 2, "fps": 4}}}}}
    effects = {"crank": {"set": "on"}, "brake": {"clear": "on"}, "blink": {"state": "lamp", "to": "blinking"},
               "jog": {"animate": "lamp", "as": "spin"}}
    world = write_world(tmp_path / "world", {"hall": hall}, things=things,
                        timers={"clock": {"seconds": 4000, "running": True}},
                        gauges={"time": {"timer": "clock"}},
                        rules=[{"on": {"verb": verb}, "do": [effect]} for verb, effect in effects.items()])
    (tmp_path / "world/hat.svg").write_text(svg(40, 20, ("ffee00", 0, 0, 40, 20)))
    scene = Scene(browser, serve("--max-rate", 0, world=world), LAPTOP)
    page = scene.page
    scene.expect_colour(400, 100, "ff00ff")
    scene.expect_colour(1000, 360, "00ffff")
    page.see("1:06:")
    page.type("wear hat")
    page.expect("hat")
    scene.rest()
    hat, coat = scene.box_of("ffee00"), scene.box_of(COAT)
    assert hat[1] < coat[1] + 20 and hat[0] + hat[2] == pytest.approx(coat[0] + coat[2], abs=6)

    page.type("crank")
    for colour in SIGN, "ffffff", SIGN:
        scene.expect_colour(120, 150, colour)
    page.prefer(reduced_motion="reduce")
    scene.rest()
    scene.expect_colour(120, 150, SIGN)
    page.prefer(reduced_motion="no-preference")
    page.type("brake")
    scene.expect_colour(120, 150, WALL)
    scene.rest()

    page.type("jog")
    wait_for(scene.is_drawing)
    scene.rest()
    scene.expect_colour(1000, 360, "00ffff")
    page.type("blink")
    for colour in SIGN, "ffffff", SIGN:
        scene.expect_colour(1010, 450, colour)


def test_a_theme_stays_readable_follows_a_reload_and_gives_way_to_the_player(serve, browser, tmp_path):
    def write(**theme):
        return write_world(tmp_path / "world", {"hall": room("Hall", {})}, theme=theme,
                           things={"key": {"name": "key", "in": "hall"}},
                           gauges={"task": {"label": "Task", "text": "Get out"}})

    def style_of(selector, name):
        return ada.run("return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]",
                       selector, name)

    def wear(panel, **theme):
        write(panel=panel, **theme)
        assert stanze("reload", "--data", server.data).returncode == 0
        ada.type("xyzzy")
        wait_for(lambda: style_of("header", "backgroundColor") not in seen)
        seen.append(style_of("header", "backgroundColor"))
        inspect(ada, "theme-" + panel[1:])

    world = write(font="own.ttf", background="#201010", panel="#402020")
    shutil.copy(sorted(Path("/usr/share/fonts").rglob("*Mono*.ttf"))[0], tmp_path / "world/own.ttf")
    server = serve("--max-rate", 0, world=world)
    ada = browser.join(server, "Ada", PHONE)
    wait_for(lambda: style_of("#command", "fontFamily").startswith("World"))
    assert ada.run("return [...document.fonts].find(({family}) => /World/.test(family)).status") == "loaded"
    seen = [style_of("header", "backgroundColor")]
    assert seen == ["rgb(64, 32, 32)"] and style_of(".log", "backgroundColor") == "rgb(32, 16, 16)"
    inspect(ada, "theme-own-face")

    ada.prefer(contrast="more")
    wait_for(lambda: style_of("header", "backgroundColor") == "rgb(0, 0, 0)")
    ada.prefer(contrast="no-preference")
    ada.tap("Settings")
    ada.tap("This world's typeface and colours", "checkbox")
    assert style_of("#command", "fontFamily").startswith("Vollkorn")
    assert style_of("header", "backgroundColor") not in seen
    ada.tap("This world's typeface and colours", "checkbox")
    ada.tap("Close")

    wear("#f0e0b8", background="#100800", text="#ffffff", accent="#701010")
    assert style_of("#command", "fontFamily").startswith("Vollkorn")
    wear("#808080", background="#808080", text="#808080", accent="#808080")


def test_loops_silence_and_recorded_lines(serve, browser, tmp_path):
    effects = {"hum": {"loop": "low.wav"}, "hush": {"silence": "low.wav"}, "ring": {"sound": "bell.wav"},
               "muffle": {"silence": "bell.wav"},
               "shout": {"say": "Hey!", "as": "actor", "voice": "bell.wav"}}
    dialogue = {"hello": {"say": "Good day.", "voice": "line.wav",
                          "choices": [{"say": "Bye.", "goto": "end"}]}}
    world = write_world(tmp_path / "world", {"hall": room("Hall", {})},
                        characters={"una": {"name": "Una", "in": "hall", "dialogue": dialogue}},
                        rules=[{"on": {"verb": verb}, "do": [effect]} for verb, effect in effects.items()])
    for name, hertz, seconds in ("low", 440, 1), ("bell", 2000, 100), ("line", 1000, 100):
        write_wav(tmp_path / f"world/{name}.wav", hertz, seconds)
    page = Scene(browser, serve("--max-rate", 0, world=world), PHONE, EAVESDROP).page

    def hear(hertz):
        wait_for(lambda: page.run(PITCH) == pytest.approx(hertz, abs=25), lambda: f"{page.run(PITCH)} Hz")

    for line, hertz in (("hum", 440), ("hush", 0), ("ring", 2000), ("muffle", 0), ("shout", 2000),
                        ("talk to una", 1000)):
        page.type(line)
        hear(hertz)

    # Neither recording is left playing.
    page.tap("Leave")
    hear(0)
