"""An escape game for three is built in the editor by clicks, proved, and won from every front-end."""
import json
import re

import pytest

from author import Author
from browser import LAPTOP
from desktop import Desktop
from programs import PATIENCE, STANZE, Program, stanze, wait_for
from test_terminal import Tmux

CODE = "0417"
BUTTON = "38325f"


def add_room(author, beside, across, down, name):
    """Drags a room's knob to the next place on the map."""
    author.click("Show all")
    x, y, width, height = author.find(f"room {beside}")
    author.drag(f"knob {beside}", (round(x + width * (0.5 + across)), round(y + height * (0.5 + 1.3 * down))))
    author.write(name)


def add_recipe(author, recipe, chosen=None, **typed):
    """What is chosen is typed into a list, which takes an id or the name of something new."""
    author.click(f"recipe {recipe}")
    for question, answer in (chosen or {}).items():
        author.click(f"answer {question}")
        author.write(answer + "\n")
    for question, answer in typed.items():
        author.write(answer, f"answer {question}")
    author.click("add recipe")


def add_condition(author, rule, position, kind, **fields):
    author.click(f"{rule}/if add", f"menu {kind}")
    for field, choice in fields.items():
        author.click(f"{rule}/if/{position}/{field}", f"choice {choice}")


def build_the_game(author):
    author.write("Quay", "rooms/first-room/name")
    add_room(author, "quay", 1, 0, "Cottage")
    add_room(author, "quay", -1, 0, "Boathouse")
    add_room(author, "quay", 0, -1, "Tower")
    add_room(author, "tower", 0, -1, "Lamp Room")
    author.click("Show all", "room quay", "tab Recipes")

    add_recipe(author, "countdown", label="Ferry due in", ending="The ferry runs aground.")
    add_recipe(author, "note", pages="The light is out, and the ferry is due!\n\n"
                                     "It needs a wick, oil, and the engine.")
    add_recipe(author, "shop", {"prize": "oil can"}, keeper="chandler")
    add_recipe(author, "riddle", {"way": "tower"}, asker="parrot", answers="tide, the tide",
               riddle="I call twice a day, and never knock. What am I?")
    add_recipe(author, "clue", {"room": "boathouse", "role": "Pilot", "other": "Deckhand"}, thing="chart",
               clue=f"The soundings spell {CODE}.")
    add_recipe(author, "chest", {"room": "boathouse", "prize": "cord wick"})
    add_recipe(author, "code-lock", {"room": "cottage", "prize": "crank"}, code=CODE)
    add_recipe(author, "cut-scene", {"room": "tower"}, event="A horn sounds out at sea.", line="Hurry!")

    # What a recipe has added is edited like anything else.
    add_recipe(author, "machine", {"room": "tower"})
    rule = "rules/" + author.starting("added rules/")
    author.click(f"added {rule}")
    add_condition(author, rule, 1, "Carries a thing", has="crank")
    author.write("A cold engine needs a crank.", f"{rule}/else")

    author.click("tab Recipes")
    add_recipe(author, "decision", {"room": "lamp room"}, thing="great lamp", question="Light it?",
               yes="Strike a match", outcome="The beam sweeps the bay.", no="Not yet")
    rule = "rules/" + author.starting("added rules/")
    author.click(f"added {rule}")
    add_condition(author, rule, 0, "Carries a thing", has="cord-wick")
    add_condition(author, rule, 1, "Carries a thing", has="oil-can")
    add_condition(author, rule, 2, "Something is in a state", state="engine", **{"is": "running"})
    author.write("It needs a wick, oil, and the engine.", f"{rule}/else")
    author.click(f"{rule}/do/0/choices/0 fold", f"{rule}/do/0/choices/0/do add", "menu Win")
    author.write("The ferry turns for home.")

    author.click("tab World")
    author.write("Gull Rock Light", "title")
    author.write("3", "players/min")
    author.write("3", "players/max")


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("escape")
    desktop = Desktop()
    for kind in ("DATA", "CACHE", "CONFIG"):
        desktop.environment[f"XDG_{kind}_HOME"] = str(folder / "xdg")
    try:
        author = Author(desktop, folder / "game", folder / "landmarks")
        try:
            build_the_game(author)
            author.saved()
        finally:
            author.kill()
    finally:
        desktop.kill()
    return folder / "game"


def test_its_file_is_small_and_is_proved_for_three(game):
    text = (game / "world.json").read_bytes()
    assert len(text) < 10_000
    assert len(json.loads(text)["rooms"]) == 5
    proof = json.loads(stanze("check", game, "--json", "--seconds", PATIENCE, timeout=2 * PATIENCE).stdout)
    assert (proof["verdict"], proof["players"], proof["problems"]) == ("sound", 3, []), proof


def exchange(player, *steps):
    """Types each line, and waits for its answer."""
    for line, answer in steps:
        if isinstance(player, Tmux):
            player.type(line, "Enter")
        else:
            player.type(line)
        player.expect(answer)


def press_keypad(desktop, code):
    def place_of(key):
        row, column = divmod("123456789<0>".index(key), 3)
        return 568 + 72 * column, 346 + 58 * row
    for x, y in map(place_of, "130"):
        desktop.expect_colour(x - 24, y, BUTTON)
    for key in code + ">":
        desktop.click(*place_of(key))


def test_three_players_win_it_from_the_terminal_the_window_and_the_browser(game, serve, start, browser,
                                                                           tmp_path):
    server = serve(world=game, lobby=True)
    ada = start(Tmux("env", f"XDG_DATA_HOME={tmp_path}/xdg",
                     STANZE, "play", server.invitation, "--as", "Ada"))
    ada.run("resize-window", "-x", "120", "-y", "50")
    ada.expect("Lobby")
    bo = start(Desktop())
    start(bo.open(server.invitation, "--as", "Bo"))
    ada.expect("Bo arrives")
    cy = browser.join(server, "Cy", LAPTOP)
    exchange(ada, ("party new Crew", "Crew"), ("party role pilot", "Pilot"))
    bo.enter("@party join Crew")
    ada.expect("Bo (joins|takes)")
    cy.type("party join Crew")
    ada.expect("Cy (joins|takes)")
    exchange(ada, ("party start", r"Ferry due in\W+\d\d:\d\d"))
    cy.see("Ferry due in")

    # Only Ada can read the chart, and she calls its code out.
    exchange(ada, ("read note", "It needs a wick"), ("west", "Things:.*chest"),
             ("open chest", "You open the chest"), ("examine chest", "leans against the wall"),
             ("take wick", "You take the cord wick"), ("read chart", r"spell \d{4}"))
    code = re.search(r"spell (\d{4})", ada.screen())[1]
    exchange(cy, ("west", "Boathouse"), ("read chart", "Only the Pilot"), ("east", "Quay"))
    exchange(ada, ("east then give wick to Cy", "You give the cord wick"),
             (f"say It is {code}", "You say"), ("east", "Things:.*safe"))

    # Bo opens the safe, with Ada looking on.
    bo.expect_colour(18, 640, BUTTON)  # His coins show, so the window has left the lobby.
    bo.enter("east")
    ada.expect("Bo arrives from the west")
    bo.enter("dial safe")
    press_keypad(bo, code)
    ada.expect("The safe swings open.")
    bo.enter("take crank")
    ada.expect("Bo takes the crank")

    # Cy buys the oil, and Ada gets them past the parrot.
    for name in ("chandler", "Buy", "oil can"):
        cy.tap(re.compile(name))
    cy.expect("You buy the oil can")
    exchange(ada, ("west then talk to parrot", "What am I"), ("the tide", "You may pass"))

    cy.tap(re.compile("Go north"))
    cy.expect("A horn sounds")
    cy.expect("Hurry!")
    wait_for(lambda: not cy.has("Skip"))
    bo.enter("west then north")
    cy.expect("Bo arrives")
    bo.enter("start engine")
    cy.expect("Bo starts the engine")

    for name in ("Go north", "great lamp", "^Use$", "Strike a match"):
        cy.tap(re.compile(name))
    cy.expect("The ferry turns for home.")
    ada.expect("The ferry turns for home.")


def test_a_chat_client_gives_the_code_and_makes_the_decision(game, serve, chat, start):
    server = serve(world=game, lobby=True)
    ada, bo = (start(Program(STANZE, "play", server.invitation, "--as", name)) for name in ("Ada", "Bo"))
    di = chat(server, "di")
    di.join("di")
    di.type = di.say
    exchange(ada, ("party new Crew", "Crew"))
    exchange(bo, ("party join Crew", "Crew"))
    di.say("!party join Crew")
    wait_for(lambda: re.search("di (joins|takes)", ada.text), lambda: ada.text)
    exchange(ada, ("party start", "Quay"), ("talk to parrot", "What am I?"), ("tide", "You may pass."),
             ("north", "A horn sounds"), ("skip", "Hurry!"))
    exchange(bo, ("east", "Cottage"))
    exchange(di, ("!status", "Ferry due in"), ("!buy oil can", "oil can"), ("!west", "Boathouse"),
             ("!open chest then take wick", "You take the cord wick"), ("!east then east", "Cottage"),
             ("!dial 417", "The safe stays shut."), ("!dial safe", "What is the code?"),
             (f"!{CODE}", "The safe swings open."),
             ("!take crank then west then north then start engine", "coughs into life"),
             ("!north then use lamp", "Not yet"), ("!1", "The ferry turns for home."))
    bo.expect("The ferry turns for home.")
    assert CODE not in bo.text + ada.text
