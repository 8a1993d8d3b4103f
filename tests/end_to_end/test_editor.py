"""The editor, under Xvfb, worked with the real pointer and keyboard."""
import json

from programs import PATIENCE, ROOT, STANZE, Program, stanze, wait_for

STARTER = ROOT / "examples/starter"


def build_the_ten_minute_game(author):
    author.write("Parlour", "rooms/first-room/name")
    x, y = author.place("room parlour")
    author.drag("knob parlour", (x + 190, y))
    author.write("Garden")
    author.click("door west")

    author.click("room parlour", "tab Things")
    author.write("teacup\n", "find or name")
    author.click("place")
    author.click(author.place("stage", 0.3, 0.9))

    author.click("tab Characters")
    author.write("Sam\n", "find or name")
    author.click("characters/sam/in", "choice garden", "dialogue", "start")
    author.write("I could do with some tea.")
    author.click("characters/sam/dialogue/hello add")
    author.write("Nice weather.")
    author.click("characters/sam/dialogue/hello gift", "choice teacup")
    author.write("How is the tea?")
    author.write("Just right, thank you!", "characters/sam/dialogue/hello/choices/1/reply")
    author.find("sound")


def test_the_ten_minute_game_is_built_by_clicks_and_played_with_a_friend(edit, start):
    author = edit()
    build_the_ten_minute_game(author)
    author.click("host", "confirm")
    invitation = author.starting("invitation ")
    assert author.starting("link ").startswith("http://127.0.0.1:") and "qr code" not in author.names()
    assert stanze("check", author.world).stdout.startswith("sound")
    ada, bo = (start(Program(STANZE, "play", invitation, "--as", name)) for name in ("ada", "bo"))
    for player in (ada, bo):
        player.expect("Parlour")
    for line, answer in [("open door", "open"), ("east", "Garden"), ("talk to sam", "Nice weather.")]:
        bo.type(line)
        bo.expect(answer)
    for line, answer in [("take teacup", "teacup"), ("east", "Garden"), ("give teacup to sam", "teacup")]:
        ada.type(line)
        ada.expect(answer)
    bo.expect("teacup")
    assert "How is the tea?" not in bo.text
    bo.type("talk to sam")
    bo.expect("How is the tea?")
    bo.type("2")
    bo.expect("Just right, thank you!")

    author.click("Close", "tab Things")
    author.write("biscuit\n", "find or name")
    author.click("things/biscuit/in", "choice garden", "reload")
    ada.expect("The world has been updated.")
    ada.type("take biscuit")
    ada.expect("You take the biscuit")


def test_a_rule_from_the_menus_makes_a_dead_end_that_is_shown_step_by_step(edit):
    author = edit(STARTER)
    author.click("tab Rules", "new", "rules/1/on/verb")
    author.write("eat\n")
    author.click("rules/1/on more", "option thing")
    author.click("rules/1/on/thing", "choice key", "rules/1/do add", "menu Take off stage")
    author.click("rules/1/do/0/remove", "choice key", "rules/1/do add", "menu Tell")
    author.write("Gulp.")
    author.click("unsound")
    author.find("puzzle Unlock front door")
    author.click("step through", "next", "next", "back", "next")
    author.click([name for name in author.names() if name.startswith("step ")][-1])
    author.find("fired 1")
    author.press("ctrl+s")
    assert '{"on": {"verb": "eat", "thing": "key"}, "do": [{"remove": "key"}, {"tell": "Gulp."}]}' \
        in (author.world / "world.json").read_text()


def test_play_starts_in_the_selected_room_with_the_authors_powers(edit):
    author = edit(STARTER)
    author.click("tab Rules", "rules/0/if add", "menu A flag is set", "rules/0/if/0/flag")
    author.write("thirsty\n")
    author.find("warning 0")
    author.find("unsound")
    author.click("tab Map", "room hall")
    author.press("F5")
    author.find("game go on")
    author.press("Escape")
    author.find("game thing kettle")
    author.click("add player")
    author.find("game go on")
    author.press("F6", "Escape")
    author.click("teleport", "choice garden")
    author.find("game thing pot")
    author.click("as player", "take", "choice key")
    author.press("F6")
    author.find("game thing key")
    author.write("boil kettle\n")
    author.find("held back 0")
    author.click("flag thirsty")
    author.press("F6")
    author.write("boil kettle\n")
    author.find("fired 0")


def test_deleting_warns_and_a_fault_leads_to_its_field_and_all_is_undone(edit):
    author = edit(STARTER)
    author.click("room hall", "rename")
    author.write("lobby\n", "new id")
    author.click("room lobby", "Delete")
    author.find("use 0")
    author.click("confirm", "fault 0")
    author.find("glow things/kettle/in")
    author.press("ctrl+z", "ctrl+s")
    first = (STARTER / "world.json").read_text()
    entry = ',\n  "renamed": [{"kind": "room", "from": "hall", "to": "lobby"}]\n}\n'
    assert (author.world / "world.json").read_text() == first.replace('"hall"', '"lobby"')[:-3] + entry
    author.click("Undo", "Save")
    assert (author.world / "world.json").read_text() == first


def test_the_keyboard_alone_makes_a_thing_with_long_prose(edit):
    author = edit()
    prose = "A kettle that has seen better days, and has told everybody about them. " * 2 + "\nIt sings."
    author.press("ctrl+Next", "ctrl+Next", "ctrl+f")
    author.write("kettle\n")
    author.write(prose + "x")
    author.press("BackSpace", "Tab", "Tab", "Tab", "Tab", "space")
    assert author.saved()["things"]["kettle"] == {"name": "kettle", "description": prose, "in": "first-room",
                                                  "fixed": True}


def test_undo_works_while_a_field_is_being_typed_into(edit):
    author = edit(STARTER)
    author.write("Yard", "rooms/garden/name")
    author.press("ctrl+z")
    author.write("Wet.", "rooms/garden/description")
    assert author.xdotool("getwindowname", author.window) == "• My World – Stanze editor"
    garden = author.saved()["rooms"]["garden"]
    assert (garden["name"], garden["description"]) == ("Garden", "Wet.")


def test_the_keyboard_picks_from_a_list_copies_and_zooms(edit):
    author = edit(STARTER)
    author.click("tab Things", "entry kettle", "things/kettle/in")
    author.write("o")
    second = [name for name in author.names() if name.startswith("choice ")][1].split()[1]
    author.press("Down", "Down", "Up", "Return")
    author.write("pan", "things/kettle/name")
    author.press("ctrl+a", "ctrl+c", "End", "ctrl+v")
    kettle = author.saved()["things"]["kettle"]
    assert (kettle["in"], kettle["name"]) == (second, "panpan")
    height = author.find("tab Map")[3]
    author.press("ctrl+equal")
    assert author.find("tab Map")[3] > height


def test_typing_into_a_field_keeps_what_the_toolkit_cannot_show(edit, tmp_path):
    world = {"format": 1, "title": "T", "start": "a",
             "rooms": {"a": {"name": "🎵 茶 ##%s", "description": "🎵\n\ue000"}}}
    (tmp_path / "game").mkdir()
    (tmp_path / "game/world.json").write_text(json.dumps(world))
    author = edit()
    for key in ("name", "description"):
        author.click("rooms/a/" + key)
        author.press("ctrl+End")
        author.write("!")
    assert author.saved()["rooms"]["a"] == {key: text + "!" for key, text in world["rooms"]["a"].items()}


def test_unsaved_work_survives_a_kill(edit, tmp_path):
    author = edit(STARTER)
    author.write("Yard", "rooms/garden/name")
    wait_for(lambda: any('"Yard"' in file.read_text() for file in tmp_path.glob("xdg/**/unsaved.json")))
    author.kill()
    author = edit()
    assert "unsaved work is back" in author.starting("status Your")
    author.press("ctrl+q")
    author.point("confirm")
    author.desktop.do("click", 1)
    assert author.process.wait(PATIENCE) == 0
    assert '"name": "Yard"' in (author.world / "world.json").read_text()


def test_widgets_are_twice_as_large_on_a_dense_screen(edit):
    assert edit(size="3840x2160").find("tab Map")[3] >= 48


def test_what_is_no_world_is_refused_with_its_place(tmp_path):
    (tmp_path / "world.json").write_text('{"format": 1,\n "title": "A",}')
    result = stanze("edit", tmp_path)
    assert (result.returncode, "world.json:2:15: Remove the comma" in result.stderr) == (1, True)
