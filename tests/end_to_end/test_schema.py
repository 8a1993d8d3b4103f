"""The schema that editors read says what the loader does."""
import copy
import json
import re

import jsonschema
import pytest

from programs import ROOT, stanze

SCHEMA = json.loads((ROOT / "schema/world.schema.json").read_text())
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)
EVERYTHING = json.loads((ROOT / "tests/worlds/everything.json").read_text())
WORLDS = [*ROOT.glob("examples/*/world.json"), *ROOT.glob("tests/worlds/*.json")]


def values_in(value, path=()):
    yield path, value
    if isinstance(value, (dict, list)):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from values_in(value[key], (*path, key))


def with_value(path, value):
    world = holder = copy.deepcopy(EVERYTHING)
    for key in path[:-1]:
        holder = holder[key]
    holder[path[-1]] = value
    return world


@pytest.fixture
def faults_of(tmp_path):
    def check(world):
        (tmp_path / "world.json").write_text(json.dumps(world))
        return stanze("play", tmp_path, "--solo").stderr
    return check


@pytest.mark.parametrize("file", WORLDS, ids=lambda file: str(file.relative_to(ROOT)))
def test_a_world_that_loads_fits_the_schema(file):
    assert stanze("play", file, "--solo").returncode == 0
    uncommented = re.sub(r'("(?:\\.|[^"\\])*")|//.*', lambda match: match[1] or "", file.read_text())
    VALIDATOR.validate(json.loads(uncommented))


def test_both_know_the_same_keys(faults_of):
    world = copy.deepcopy(EVERYTHING)
    for _, value in list(values_in(world)):
        if isinstance(value, dict):
            value["qqqqqqqq"] = {}
    loaded = {frozenset(keys.split(", ")) for keys in re.findall(r"It can have: (.*)\.", faults_of(world))}
    assert loaded == {frozenset(value["properties"]) for _, value in values_in(SCHEMA)
                      if isinstance(value, dict) and value.get("additionalProperties") is False}


@pytest.mark.parametrize("kind, path",
                         [("trigger", ("on",)), ("condition", ("if", 0)), ("effect", ("do", 0))])
def test_both_know_the_same_forms(faults_of, kind, path):
    listed = re.search(r"Use one of: (.*)\.", faults_of(with_value(("rules", -1, *path), {"qqqqqqqq": 1})))
    forms = SCHEMA["definitions"][kind]["anyOf"]
    assert set(listed[1].split(", ")) == {form["required"][0] for form in forms}


def test_both_refuse_a_value_of_another_type(faults_of):
    for path, value in list(values_in(EVERYTHING))[1:]:
        world = with_value(path, "text" if isinstance(value, (int, float)) else 1.5)
        assert faults_of(world) and not VALIDATOR.is_valid(world), path
