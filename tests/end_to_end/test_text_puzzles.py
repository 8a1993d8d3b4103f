"""Gauges, answers, decisions and cut-scenes for those who only read text."""
import json
import re

import pytest

from programs import STANZE, wait_for
from test_terminal import Tmux

WORLD = {
    "format": 1, "title": "The Cell", "start": "cell", "theme": {"accent": "#ffd700"},
    "timers": {"dawn": {"seconds": 1200, "running": True}},
    "gauges": {"dawn": {"label": "Dawn", "timer": "dawn"},
               "air": {"label": "Air", "number": "air", "most": 4}},
    "rooms": {"cell": {"name": "Cell"}},
    "things": {"safe": {"name": "safe", "in": "cell", "fixed": True},
               "bell": {"name": "bell", "in": "cell", "fixed": True}},
    "rules": [
        {"on": {"verb": "dial", "thing": "safe", "answer": ["0815", "4711"], "asks": "Which digits?"},
         "else": "Nothing clicks.",
         "do": [{"add": "air", "amount": 2}, {"decide": "Which wire?", "to": "room", "choices": [
             {"say": "Red", "do": [{"tell": "It sparks.", "to": "room"}]}, {"say": "Blue"}]}]},
        {"on": {"verb": "ring", "thing": "bell"},
         "do": [{"cutscene": [{"tell": "Steps come near.", "seconds": 600}, {"tell": "They fade."}]}]},
    ],
}


@pytest.fixture
def cell(serve, tmp_path):
    (tmp_path / "cell.json").write_text(json.dumps(WORLD))
    return serve(world=tmp_path / "cell.json")


def test_the_terminal_keeps_gauges_and_questions_in_view(cell, start, tmp_path):
    ada = start(Tmux("env", f"XDG_DATA_HOME={tmp_path}/xdg", "TERM=xterm-256color",
                     STANZE, "play", cell.invitation, "--as", "Ada"))
    ada.expect(r"^ Dawn \d+:\d\d  │  Air ·{10} 0 of 4$")
    first = ada.screen().splitlines()[1]
    wait_for(lambda: ada.screen().splitlines()[1] != first, ada.screen)
    wait_for(lambda: "38;5;220" in ada.screen("-e"), lambda: ada.screen("-e"))
    ada.type("ring bell", "Enter")
    ada.expect("A scene is playing: Esc skips it")
    ada.type("", "Escape")
    ada.expect("They fade.")
    ada.type("dial safe", "Enter")
    ada.expect("Type your answer, or cancel")
    ada.type("0815", "Enter")
    ada.expect(r"Air ■{5}·{5} 2 of 4$")
    ada.expect("Answer with a number from 1 to 2")
    ada.type("1", "Enter")
    ada.expect("It sparks.")


def test_a_chat_client_gets_gauges_and_no_answer(cell, play, chat):
    ada, bo = play(cell, "Ada"), chat(cell, "bo")
    ada.expect("Air: 0 of 4")
    bo.join("bo")
    bo.expect("· Air: 0 of 4]")
    bo.say("!dial safe")
    bo.expect("Put a ! before your answer")
    bo.say("!815")
    bo.expect("Nothing clicks.")
    ada.type("dial 0815 on the safe")
    bo.expect("Which wire?")
    bo.expect("· Air: 2 of 4]")
    bo.say("!1")
    ada.expect("It sparks.")
    bo.say("!status")
    bo.expect("Dawn")
    bodies = [str(stanza["body"]) for stanza in bo.stanzas if stanza.name == "message"]
    assert not [body for body in bodies if re.search("0815|4711", body)]
