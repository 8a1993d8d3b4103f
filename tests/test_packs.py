"""The keys that the code uses are those of the English pack. tests/schema/packs_test.cpp checks the rest."""
import json
import re
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PARTS = ("schema", "world", "agents", "server", "frontends")
USES = {
    r'"([\w.]+)"_msg': [f"{part}/**/*.[ch]pp" for part in PARTS],
    r'\bt\(\s*"(page\.[\w.]+)"': ["frontends/web/src/**/*.ts*", "frontends/web/*.js", "deploy/prosody/*.lua"],
}


def keys_in_code():
    return {key for pattern, places in USES.items() for place in places for path in ROOT.glob(place)
            for key in re.findall(pattern, re.sub(r"^\s*//.*", "", path.read_text(), flags=re.M))}


def keys_in_english():
    return {key for path in (ROOT / "languages/en/messages").rglob("*.json")
            for key in json.loads(path.read_text())}


def test_english_has_each_message_that_the_code_uses():
    assert keys_in_code()
    assert sorted(keys_in_code() - keys_in_english()) == []


def test_the_code_uses_each_message_that_english_has():
    assert sorted(keys_in_english() - keys_in_code()) == []


def test_no_file_of_a_pack_has_a_key_twice():
    def without_repeats(pairs):
        keys = [key for key, _ in pairs]
        assert sorted(key for key in set(keys) if keys.count(key) > 1) == []
        return dict(pairs)

    paths = list((ROOT / "languages").rglob("*.json"))
    assert paths
    for path in paths:
        json.loads(path.read_text(), object_pairs_hook=without_repeats)
