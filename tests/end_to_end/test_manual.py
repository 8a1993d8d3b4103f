"""The manual's examples, taken from its pages and run as a reader would run them."""
import json
import re
import shlex
import sys

import pytest

from programs import ROOT, stanze

STARTER = ROOT / "examples/starter"


def code_blocks(page, language=r"\w*"):
    blocks = re.findall(r"^```(\w*)\n(.*?)^```", (ROOT / "docs" / page).read_text(), re.M | re.S)
    return [text for marked, text in blocks if re.fullmatch(language, marked)]


def replay(session, folder):
    """Runs a block that starts with `$ ./run`, and checks its output, where `...` stands for any lines."""
    command, *lines = session.splitlines()
    typed = [line for line in lines if re.match(r"\w*> ", line)]
    shown = "".join(r"(.*\n)*" if line == "..." else re.escape(line) + r"\n"
                    for line in lines if line not in typed)
    result = stanze(*shlex.split(command.removeprefix("$ ./run ")), cwd=folder,
                    input="".join(line.removeprefix("> ") + "\n" for line in typed))
    assert re.fullmatch(shown, result.stdout or result.stderr), f"{command}\n{result.stdout}{result.stderr}"


def is_part_of(part, whole):
    """Later versions may add keys to the JSON that a page shows."""
    if isinstance(part, dict):
        return all(key in whole and is_part_of(value, whole[key]) for key, value in part.items())
    if isinstance(part, list):
        return len(part) == len(whole) and all(map(is_part_of, part, whole))
    return part == whole


@pytest.fixture
def curious(tmp_path):
    """Saves the bot of docs/bots.md as the page says, and returns a command that runs it."""
    [program] = code_blocks("bots.md", "python")
    (tmp_path / "curious.py").write_text(program)
    return shlex.join([sys.executable, str(tmp_path / "curious.py")])


def test_the_bot_does_what_its_page_shows(curious, tmp_path):
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    [session] = [block for block in code_blocks("bots.md") if block.startswith("$ ")]
    replay(session, tmp_path)


def test_the_bot_reads_the_line_that_its_page_shows(curious, tmp_path):
    assert stanze("bot", STARTER, "--solo", "--exec", f"tee read | {curious}", cwd=tmp_path).returncode == 0
    [shown] = map(json.loads, code_blocks("bots.md", "json"))
    reports = map(json.loads, (tmp_path / "read").read_text().splitlines())
    [read] = [report for report in reports if report["text"] == shown["text"]]
    assert is_part_of(shown, read), read


def test_the_bot_plays_on_a_server(curious, serve):
    result = stanze("bot", serve(world=STARTER).invitation, "--as", "curious", "--exec", curious)
    assert result.returncode == 0
    assert "You take the spare key." in result.stderr


def test_each_step_of_the_tutorial_gives_what_it_shows(tmp_path):
    file = tmp_path / "castle/world.json"
    *steps, finished = code_blocks("tutorial.md")
    for block in steps:
        if block.startswith("$ "):
            replay(block, tmp_path)
        elif block.startswith("> "):
            (tmp_path / "castle/win.txt").write_text(block)
        elif block.startswith("{"):
            file.write_text(block)
        else:
            world = json.loads(file.read_text())
            if block.lstrip().startswith("{"):
                world["rules"].append(json.loads(block))
            else:
                entry = json.loads("{" + block.rstrip(",\n") + "}")
                (world["rooms"]["bank"] if "exits" in entry else world).update(entry)
            file.write_text(json.dumps(world))
    assert json.loads(file.read_text()) == json.loads(finished)


@pytest.mark.parametrize("page", ["world-file.md", "minds.md", "scenes.md"])
def test_the_world_that_opens_a_reference_page_is_sound(page, tmp_path):
    (tmp_path / "world.json").write_text(code_blocks(page, "json")[0])
    assert stanze("check", tmp_path).returncode == 0
