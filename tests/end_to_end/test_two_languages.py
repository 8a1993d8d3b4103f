"""Players of different languages in one live world, in the terminal."""
import json
import os
import re

from programs import DEMO, MILL, ROOT, STANZE, Program, stanze
from test_terminal import Tmux

STARTER = ROOT / "examples/starter"
WAYS = {"north", "south", "east", "west", "up", "down"}
# These steps of the walkthrough are Lucía's: the cheese, the key, the bellows, the towel and the lever.
HER_STEPS = {12, 14, 15, 19, 26, 28, 29, 30, 36, 37, 38, 43, 44, 61, 66, 71, 76}


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def words_of_pack(code):
    def texts(value):
        if isinstance(value, str):
            yield re.sub(r"\{\w+(, \w+,|\})|other \{", " ", value)
        else:
            for part in value.values() if isinstance(value, dict) else value:
                yield from texts(part)
    return words_in(" ".join(text for path in (ROOT / "languages" / code).rglob("*.json")
                             for text in texts(json.loads(path.read_text()))))


def words_only_in_each():
    entries = (DEMO / "translations/es.po").read_text().split("\n\n")[1:]
    translated = " ".join(entry.partition("\nmsgstr")[2] for entry in entries).replace("\\n", " ")
    english = words_of_pack("en") | words_in((DEMO / "world.json").read_text().replace("\\n", " "))
    spanish = words_of_pack("es") | words_in(translated)
    # A Spanish message may select by "you", or ask for a form by an English name.
    return (english - spanish) | {"you", "the", "and", "is", "of", "with"}, spanish - english


def test_one_in_english_and_one_in_spanish_win_the_demo_and_read_only_their_own(serve, start):
    server = serve(world=DEMO)
    ada = start(Program(STANZE, "play", server.invitation, "--as", "Ada"))
    ada.expect("Here:")
    lucia = start(Program(STANZE, "play", server.invitation, "--as", "Lucía",
                          env={**os.environ, "LANG": "es_MX.UTF-8"}))
    lucia.expect("Aquí:")
    marks = iter(range(1000, 2000))

    def do(player, line):
        """Returns when the line has been carried out."""
        mark = str(next(marks))
        player.type(line)
        player.type(f"/me {mark}")
        player.expect(mark)

    steps = zip((DEMO / "walkthrough.txt").read_text().splitlines(),
                (DEMO / "walkthrough.es.txt").read_text().splitlines(), strict=True)
    for line in ("help", "actions", "journal", "hint", "who", "party", "profile", "take moon", "xyzzy"):
        do(ada, line)
    for line in ("ayuda", "acciones", "diario", "pista", "quién", "grupo", "perfil", "coge la nube", "xyzzy"):
        do(lucia, line)
    for number, (english, spanish) in enumerate(steps, 1):
        if number not in HER_STEPS:
            do(ada, english)
        if number in HER_STEPS or english in WAYS:
            do(lucia, spanish)
    assert "*** Lucía has won the game for you all. ***" in ada.text
    assert "*** Has ganado" in lucia.text
    assert "Lucía takes the" in ada.text and "Ada se pone la gorra" in lucia.text

    only_english, only_spanish = words_only_in_each()
    assert {"takes", "cheese", "exits"} <= only_english and {"los", "queso"} <= only_spanish
    names = {"ada", "lucía", "xyzzy"}
    assert sorted(words_in(lucia.text) & only_english - names) == []
    assert sorted(words_in(ada.text) & only_spanish - names) == []

    do(lucia, "di ¡Lo logramos!")
    ada.expect("Lucía says: ¡Lo logramos!")


def test_the_full_screen_follows_the_option_and_then_a_typed_choice(serve, start, tmp_path):
    server = serve(world=STARTER)
    screen = start(Tmux("env", f"XDG_DATA_HOME={tmp_path}/xdg", STANZE, "play", server.invitation,
                        "--as", "Jörg", "--language", "Deutsch"))
    screen.expect(r"│ Ausgänge\n.*│ Norden")
    screen.type("profile language es", "Enter")
    screen.expect(r"│ Salidas\n.*│ norte")
    screen.expect("escribe ayuda")


def test_a_locale_counts_only_if_the_world_has_its_language():
    german = {**os.environ, "LANG": "de_DE.UTF-8"}
    assert "Ausgänge:" in stanze("play", STARTER, "--solo", env=german).stdout
    assert "Exits:" in stanze("play", MILL, "--solo", env=german).stdout
    assert "Ausgänge:" in stanze("play", MILL, "--solo", "--language", "de").stdout
    refused = stanze("play", DEMO, "--solo", "--language", "tlh")
    assert refused.returncode == 2 and "en, de, es" in refused.stderr
