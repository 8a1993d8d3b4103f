"""The editor's Recipes section, worked with the real pointer and keyboard."""
from programs import ROOT

STARTER = ROOT / "examples/starter"


def test_a_recipe_refuses_a_bad_answer_is_one_step_of_undo_and_leads_to_what_it_added(edit):
    author = edit(STARTER)
    author.click("tab Recipes", "recipe code-lock")
    author.write("12x", "answer code")
    assert author.starting("refusal ").startswith("Code: Type only digits.")
    author.click("add recipe")
    author.write("007", "answer code")
    author.click("answer prize", "choice key", "add recipe")
    author.find("added things/key/in")
    author.click("Undo")
    author.saved()
    assert (author.world / "world.json").read_text() == (STARTER / "world.json").read_text()

    author.click("add recipe", "another", "add recipe", "added things/strongbox")
    author.write("Rusty.", "things/strongbox/description")
    world = author.saved()
    assert [rule["on"].get("answer") for rule in world["rules"]] == [None, ["007"], ["1492"]]
    assert [world["things"][prize]["in"] for prize in ("key", "ruby")] == ["safe", "strongbox"]
    assert world["things"]["strongbox"]["description"] == "Rusty."
    author.find("sound")
