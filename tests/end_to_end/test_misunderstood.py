"""Lines that a game did not understand, on the command line and in the editor."""
import json
import subprocess

from programs import Server, stanze

SHED = {"format": 1, "title": "Shed", "start": "shed", "rooms": {"shed": {"name": "Shed"}},
        "things": {"lamp": {"name": "lamp", "in": "shed"}},
        "rules": [{"on": {"verb": "buff", "thing": "lamp"}, "do": [{"tell": "It shines."}]}]}
LINES = "take lantern\nburnish lamp\nburnish lamp\nx cobweb\nmy teacher is awful\ntake adas\n"


def write(folder, **keys):
    folder.mkdir()
    (folder / "world.json").write_text(json.dumps({**SHED, **keys}))
    return folder


def listed(*arguments):
    result = stanze("misunderstood", *arguments)
    assert result.returncode == 0, result.stderr
    return result.stdout


def test_a_running_and_a_stopped_server_list_and_clear_them(start, tmp_path):
    world, data = write(tmp_path / "game"), tmp_path / "data"
    server = start(Server(world, data)).wait_until_ready()
    stanze("play", server.invitation, "--as", "Ada", input=LINES)
    report = listed("--data", data)
    assert report.splitlines()[1:] == ["  2  shed  en  burnish lamp  (unknown verb: burnish)",
                                       "  2  shed  en  (other lines, whose words were not kept)",
                                       "  1  shed  en  take lantern  (unknown noun: lantern)",
                                       "  1  shed  en  x cobweb  (unknown noun: cobweb)"]
    assert b"teacher" not in b"".join(file.read_bytes() for file in data.glob("stanze.db*"))
    listed("--data", data, "--clear")
    assert b"burnish" not in b"".join(file.read_bytes() for file in data.glob("stanze.db*"))
    stanze("play", server.invitation, "--as", "Ada", input=LINES)
    server.process.terminate()
    server.process.wait()
    assert listed("--data", data) == report
    listed("--data", data, "--clear")
    assert listed("--data", data) == "No line has been counted as misunderstood.\n"

    assert "has no saved game" in stanze("misunderstood", world).stderr
    assert "No game is kept in" in stanze("misunderstood", "--data", world).stderr
    assert stanze("misunderstood").returncode == 2


def test_one_click_in_the_editor_teaches_a_word_of_a_played_or_a_trial_game(edit, tmp_path):
    world = write(tmp_path / "game")
    stanze("play", world, "--as", "Ada", input=LINES)
    assert "burnish lamp" in listed(world)
    author = edit()
    author.click("tab Play")
    author.find("game")
    author.write("burnish lamp\n")
    author.click("tab Misses")
    author.find("counted 3 shed burnish lamp")
    author.click("mend burnish lamp")
    author.wait_until_gone("mend burnish lamp")
    author.click("remedy take lantern", "choice lamp", "mend take lantern")
    author.wait_until_gone("mend take lantern")
    author.click("mend x cobweb")
    author.wait_until_gone("mend x cobweb")
    saved = author.saved()
    assert saved["synonyms"] == {"buff": ["burnish"]}
    assert saved["things"]["lamp"]["aliases"] == ["lantern"]
    assert saved["rooms"]["shed"]["details"] == {"cobweb": ""}
    author.press("ctrl+z")
    author.find("mend x cobweb")
    assert "mend take lantern" not in author.names()

    author.click("choose folder")
    author.write(str(world), "path")
    author.click("confirm")
    assert "No game is kept" in author.starting("trouble ")
    author.click("usual folder", "clear", "confirm")
    author.find("no lines")
    assert "No line" in listed(world)


def test_a_spanish_world_is_written_and_played_in_the_editor(edit, tmp_path):
    write(tmp_path / "game", language="es", things={"lamp": {"name": "lámpara", "in": "shed"}})
    author = edit()

    # xdotool loses letters that the keyboard's layout lacks.
    def use_layout(layout):
        subprocess.run(["setxkbmap", layout], env=author.desktop.environment, check=True)
        author.settle()

    author.click("tab World", "page Wording", "wording add")
    author.write("too_dark\n")
    author.click("tab Things", "fold Details", "things/lamp/details add")
    author.write("pantalla\n")
    use_layout("de")
    author.write("Größe ")
    use_layout("es")
    author.write("¿Ñu, qu")
    author.press("dead_acute", "e")
    author.write("pantalla, tulipa", "things/lamp/details/pantalla names")
    author.click("tab Play")
    author.find("game")
    author.write("bruñir la l")
    author.press("dead_acute", "a")
    author.write("mpara\n")
    author.click("tab Misses", "mend bruñir la lámpara")
    saved = author.saved()
    assert "oscur" in saved["wording"]["too_dark"]
    assert saved["things"]["lamp"]["details"] == {"pantalla, tulipa": "Größe ¿Ñu, qué"}
    assert saved["synonyms"] == {"buff": ["bruñir"]}
