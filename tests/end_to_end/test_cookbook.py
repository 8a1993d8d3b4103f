"""Each example of the cookbook, taken from its page, proved and played."""
import json
import re

import pytest

from programs import PATIENCE, ROOT, stanze

OPENING, *SECTIONS = re.split(r"(?m)^## ", (ROOT / "docs/cookbook.md").read_text())
RECIPES = [json.loads(file.read_text()) for file in (ROOT / "frontends/editor/recipes").glob("*.json")]


def blocks_of(text):
    return re.findall(r"^```\w*\n(.*?)^```", text, re.M | re.S)


def merged(world, part):
    """Merges as the page tells its reader to."""
    if isinstance(world, dict):
        return {**world, **{key: merged(world.get(key), value) for key, value in part.items()}}
    return world + part if isinstance(world, list) else part


@pytest.mark.parametrize("title", sorted(recipe["title"] for recipe in RECIPES))
def test_an_example_is_sound_and_plays_as_shown(title, tmp_path):
    [section] = [section for section in SECTIONS if section.startswith(title + "\n")]
    [plain], [part, transcript] = blocks_of(OPENING), blocks_of(section)
    (tmp_path / "world.json").write_text(json.dumps(merged(json.loads(plain), json.loads(part))))
    (tmp_path / "transcript.txt").write_text(transcript)

    proof = json.loads(stanze("check", tmp_path, "--json", "--seconds", PATIENCE).stdout)
    assert (proof["verdict"], proof["problems"]) == ("sound", []), proof
    won = stanze("play", tmp_path, "--solo", input="\n".join(proof["route"]))
    assert "You have won." in won.stdout

    played = stanze("test", tmp_path, tmp_path / "transcript.txt")
    assert played.returncode == 0, played.stdout + played.stderr
