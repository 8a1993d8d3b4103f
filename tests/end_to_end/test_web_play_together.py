"""The browser's screens for playing with others, each of which axe-core looks at."""
import json
import re

import pytest
from selenium.webdriver.common.keys import Keys

from browser import LAPTOP, SMALL_PHONE
from programs import DEMO, ROOT, STANZE, Program, wait_for
from raw_websocket import WebStream
from test_web_joining import mod
from test_web_play import LISTEN

MARKUP = "<img src=x onerror=alert(1)><b>bold</b>"
CROWD = [first + rest for first in "djklmnrtz" for rest in ("ana", "eno", "ika", "ora", "uri", "ela")]

# Says whether the innermost element with that text can be seen on the screen, with nothing over it.
IS_IN_SIGHT = """
const holds = (any) => any.textContent.includes(arguments[0]) && !any.querySelector("div, p");
return [...document.querySelectorAll("main *")].filter(holds).some((holder) => {
  const {left, top} = holder.getBoundingClientRect();
  return holder.contains(document.elementFromPoint(left + 8, top + 8));
});
"""


@pytest.fixture
def market(tmp_path):
    (tmp_path / "market.json").write_text(json.dumps({
        "format": 1, "title": f"Market {MARKUP}", "start": "square", "intro": f"Intro {MARKUP}",
        "rooms": {"square": {"name": f"Square {MARKUP}", "exits": {"north": "lane"}},
                  "lane": {"name": "Lane", "exits": {"south": "square"}}},
        "things": {"apple": {"name": "apple", "in": "square", "description": f"It is red. {MARKUP}"},
                   "coin": {"name": "coin", "in": "square"},
                   "sign": {"name": MARKUP, "in": "square", "fixed": True}}}))
    return tmp_path / "market.json"


def taps(page, *names):
    for name in names:
        page.tap(name)


def read_on(page):
    page.find("Dialogue", "region")
    while page.has("Dialogue", "region"):
        page.tap(re.compile("^(Next|Continue)$"))


def inspect(page, name):
    page.audit()
    assert not page.run("""return [document.documentElement, ...document.querySelectorAll(
        "main, header, .sheet-body, .tray > .chips, .lobby, [role=log]")].filter(
        (box) => box.scrollWidth > box.clientWidth + 1).map((box) => box.className)"""), name
    page.screenshot(name)


def let_in(start, server, names):
    """These players have no browser, and play in the direct chat."""
    for name in names:
        stream = start(WebStream(server.web))
        stream.register(name)
        stream.log_in(name).tell("who", "<body>")


def test_whispers_and_trades_need_no_command_and_outlast_24_arrivals(serve, start, play, browser, market):
    server = serve("--max-rate", 0, world=market)
    ada, bo = browser.join(server, "Ada"), play(server, "Bo")
    ada.see(f"Intro {MARKUP}")
    taps(ada, "Continue", "Reveal")
    ada.tap_at(*wait_for(lambda: ada.run("""
        const tag = document.querySelector(".tag[data-key=apple][data-tail=true]");
        const box = tag?.getBoundingClientRect();
        return box && [box.left + parseInt(tag.style.getPropertyValue("--tail")), box.bottom + 10];""")))
    taps(ada, "Take", "Reveal")
    ada.expect("You take the apple.")
    bo.type("take coin")
    ada.expect("Bo takes the coin.")

    taps(ada, "Bo", "Whisper…")
    ada.press(f"Psst {MARKUP}", Keys.ENTER)
    bo.expect(f"Ada whispers to you: Psst {MARKUP}")
    taps(ada, "Bo", "Trade…", re.compile("^Offer apple"), re.compile("for.* coin"))
    bo.expect("Ada offers you the apple for the coin.")
    bo.type("accept")
    taps(ada, "coin", "Look")

    bo.type("offer apple for coin")
    bo.type(f"@Ada Quick! {MARKUP}")
    bo.type(f"say {MARKUP}")
    ada.expect(f"Bo says: {MARKUP}")
    let_in(start, server, CROWD[:24])
    ada.expect(f"{CROWD[23]} arrives.")
    for text in ("> Look: coin", "Bo offers you", "Quick!"):
        assert ada.run(IS_IN_SIGHT, text), text
    wait_for(ada.find("Accept").is_enabled)
    inspect(ada, "notices")
    assert not ada.run("return document.querySelector('img, p b, .line:not([data-kind=room]) b')")

    ada.fill("Command", "half a line")
    ada.reload()
    assert ada.find("Command", "textbox").get_property("value") == "half a line"
    taps(ada, "Accept", "Reply")
    inspect(ada, "whisper")
    ada.press("Thanks", Keys.ENTER)
    bo.expect("Ada whispers to you: Thanks")
    wait_for(lambda: not ada.has("For you", "region"))
    taps(ada, "apple", "Give to…", "Bo")
    bo.expect("Ada gives the apple to you.")

    ada.tap("People")
    ada.run(LISTEN)
    bo.type("say Behind the sheet.")
    wait_for(lambda: ada.run("return heard").count("Behind the sheet.") == 1)
    taps(ada, "Bo", "Ignore")
    ada.see("You ignore Bo now")
    inspect(ada, "player")

    # A whisper that cannot be delivered is kept, and the browser's Back closes only its sheet.
    ada.tap("Whisper")
    bo.type("north")
    wait_for(lambda: not ada.run("return [...document.querySelectorAll('.chip')].some("
                                 "(chip) => chip.innerText === 'Bo')"))
    ada.press("Wait!", Keys.ENTER)
    ada.see("Bo is not here now")
    assert ada.find("Whisper to Bo", "textbox").get_property("value") == "Wait!"
    ada.run("history.back()")
    ada.find("Command", "textbox")


def test_a_party_is_made_joined_watched_and_exported_by_taps(serve, start, browser, tmp_path):
    server = serve(lobby=True)
    ada, cy = browser.join(server, "Ada"), browser.join(server, "سارة", LAPTOP)
    bo = start(Program(STANZE, "play", server.invitation, "--as", "Bo"))
    inspect(ada, "lobby-empty")
    ada.fill("The party's name", "Night Owls 🦉")
    ada.tap("Make a party")
    bo.expect("Lobby")
    ada.expect("You are the host")
    bo.type("party join Night Owls 🦉")
    ada.see("2 of 4 seats taken")
    inspect(cy, "lobby-laptop")
    cy.tap("Watch Night Owls 🦉")
    ada.see("1 watching")
    inspect(ada, "lobby-party")
    taps(ada, "Start the game", "Continue", "tin scoop", "Take")
    bo.expect("Ada takes the tin scoop.")
    cy.see("You are watching Ada")
    cy.expect("You take the tin scoop.")
    inspect(cy, "spectator")
    taps(cy, "Party", "Follow Bo")
    cy.see("You are watching Bo")

    ada.cdp("Page.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path / "downloads"))
    ada.tap("Party")
    ada.tap("Saves and transcripts", None)
    inspect(ada, "party")
    ada.tap("Export the transcript")
    [transcript] = wait_for(lambda: list(tmp_path.glob("downloads/*.html")))
    assert "You take the tin scoop." in transcript.read_text()

    # An invitation is a card, and nothing is deleted at one tap.
    cy.type("party leave")
    cy.find("Make a party")
    ada.type("party invite سارة")
    cy.find("For you", "region")
    inspect(cy, "invited")
    cy.tap("Watch Night Owls 🦉")
    wait_for(lambda: not cy.has("For you", "region"))
    ada.type("party save dusk")
    for fold, deed, news in (("Saves and transcripts", "Delete the save dusk", "is deleted"),
                             ("Party settings", "End the party", "has ended")):
        ada.tap("Party")
        ada.tap(fold, None)
        ada.tap(deed)
        ada.see(f"{deed}? That cannot be undone.")
        inspect(ada, "delete")
        ada.tap("Yes, delete it")
        ada.expect(f"> {deed}")
        ada.expect(news)
    cy.see("Make the first party")


def test_a_question_and_cards_outlast_a_crowd_and_a_pause(serve, start, play, browser):
    server = serve("--max-rate", 0, "--max-signups", 99, "--no-minds", world=DEMO)
    ada, bo = browser.join(server, "Ada"), play(server, "Bo")
    read_on(ada)
    ada.type("say Hello?")
    bo.type("say Over here!")
    ada.expect("Over here!")
    let_in(start, server, CROWD[:24])
    ada.expect(f"{CROWD[23]} arrives.")
    assert ada.run(IS_IN_SIGHT, "Over here!")
    ada.screenshot("arrivals")

    taps(ada, "Tolliver", "Talk")
    ada.find("Leave")
    ada.type("say What shall I answer?")
    mod(server, "hint", "Ada", "Ask about the Moon.")
    bo.type("@Ada Anything!")
    let_in(start, server, CROWD[24:])
    ada.expect("That makes")
    for text in ("Ask about the Moon.", "Anything!", "Leave"):
        assert ada.run(IS_IN_SIGHT, text), text
    inspect(ada, "crowd")
    ada.tap("Leave")
    mod(server, "pause")
    ada.see("The host has paused the game.")
    inspect(ada, "paused")
    mod(server, "resume")
    wait_for(lambda: "The host has paused the game." not in ada.shown)

    # A long whisper moves nothing, and leaves its buttons in sight.
    top = ada.find(None, "log").rect["y"]
    bo.type("@Ada " + "On and on. " * 170)
    ada.expect("On and on.")
    assert ada.find(None, "log").rect["y"] == top and ada.run(IS_IN_SIGHT, "Reply")
    ada.screenshot("long-whisper")


def test_a_crew_takes_orders_by_taps(serve, browser):
    ada = browser.join(serve(world=ROOT / "examples/airship"), "Ada")
    read_on(ada)
    taps(ada, "speaking tubes", re.compile("Crew"), re.compile("^Mara"))
    ada.find("change shift…")
    inspect(ada, "orders")
    assert "Mara, report" not in ada.text
    taps(ada, "change shift…", "Back")
    ada.tap("report")
    ada.expect("Mara answers")


@pytest.mark.parametrize("size, scheme, text_size", [(SMALL_PHONE, "light", 200), (LAPTOP, "dark", 100)])
def test_every_sheet_of_a_world_suits_everybody(serve, browser, size, scheme, text_size):
    server = serve("--no-minds", world=DEMO)
    ada = browser.open(None, size)
    ada.prefer(color_scheme=scheme, reduced_motion="reduce")
    ada.before_loading(f"if (location.host) localStorage.setItem('stanze.text-size', {text_size})")
    ada.go(server.web)
    ada.join("Ada")

    def look(name, text, *buttons):
        taps(ada, *buttons)
        ada.see(text)
        inspect(ada, f"{name}-{scheme}")

    look("intro", "four hundred years")
    read_on(ada)
    look("verbs", "Talk", "Tolliver")
    look("dialogue", "Leave", "Talk")
    look("journal", "Pass for staff", "Leave", "Journal")
    look("map", "Choose a room", "Close", "Map")
    look("roles", "Choose a role, to keep", "Close", "Me", "Become…")
    look("people", "Playing here", re.compile("^Tinker"), "People")
    ada.tap("Your profile")
    ada.fill("Pronouns", "she/her")
    look("profile", "Your pronouns: she/her", "Save")
    look("invite", "only on the host's computer", "Close", "Invite")
    assert ada.find("Invitation link", "textbox").get_property("value") == server.web
    look("settings", "Text size", "Close", "Settings")
    mod(server, "rank", "Ada", "owner")
    ada.tap("Continue on another device")
    ada.see("It works only on this computer.")
    assert not ada.has("Personal link", "textbox")
    look("device", "Copy", "Show my personal link")
    look("left", "Play again", "Close", "Settings", "Leave the game")
    ada.tap("Play again")
    ada.expect("Welcome back")
