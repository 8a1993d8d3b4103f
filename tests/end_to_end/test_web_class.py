"""A teacher takes a class of 24 through a lesson, by clicks on the host's page."""
import csv
import re

from selenium.webdriver.common.keys import Keys

from browser import LAPTOP, PHONE
from programs import ROOT, stanze, wait_for
from raw_websocket import WebStream

BAKEHOUSE = ROOT / "tests/worlds/bakehouse.json"
NAMES = ("amara ben chloe dev elif finn grace hugo imani jonas kofi lena mateo nia omar priya quinn rosa sam "
         "tara umar vera").split()

CARDS = """return Object.fromEntries([...document.querySelectorAll("dialog article")].map((card) => [
  card.querySelector("h4").innerText,
  {text: card.innerText, members: [...card.querySelectorAll(".member > span")].map((it) => it.innerText)},
]))"""


def pupil(server, name):
    """A pupil with no browser, who plays in the direct chat."""
    stream = WebStream(server.web)
    stream.register(name)
    stream.log_in(name).tell("look", "Lobby")
    return stream


def cards(page):
    return page.run(CARDS)


def on_card(page, group, wanted):
    wait_for(lambda: wanted in cards(page).get(group, {}).get("text", ""),
             lambda: f"{wanted!r} is not on the card of {group}: {cards(page).get(group)}")


def answered(page, wanted):
    wait_for(lambda: wanted in page.run(
        "return [...document.querySelectorAll('.host [role=status]')].map((it) => it.innerText).join()"),
        lambda: f"{wanted!r} is not the answer on: {page.shown}")


def tap_name(page, name):
    page.tap(re.compile(f"^{name}( |$)"))


def test_a_class_of_24(serve, start, browser, tmp_path):
    server = serve(world=BAKEHOUSE, lobby=True)
    teacher = browser.join(server, "Miss", LAPTOP)
    assert not teacher.has("Host")
    assert stanze("mod", "rank", "Miss", "owner", "--data", server.data).returncode == 0
    teacher.tap("Host")
    teacher.see("Nobody has arrived yet.")
    teacher.find("Open to phones")

    # All but one arrive, and are dealt.
    pupils = {name: start(pupil(server, name)) for name in NAMES}
    pupils["amara"].tell("party new den", "You are the host")
    zoe = browser.join(server, "Zoë")
    teacher.see("23 have arrived")
    teacher.screenshot("class-arrivals")
    assert teacher.find("Pause all").rect["y"] < 100
    assert not cards(teacher), "A pupil who waits is listed twice."
    teacher.audit()
    teacher.tap("Deal into groups")
    answered(teacher, "You have dealt 23 players into 6 groups.")
    groups = {name: card["members"] for name, card in cards(teacher).items()}
    assert [len(members) for members in groups.values()] == [4, 4, 4, 4, 4, 3]
    zoe.expect("You are in the group")
    zoe.tap("Dismiss")
    zoe.see("The game begins when the host starts it.")
    zoe.screenshot("class-dealt-pupil")
    assert "king mode" not in zoe.shown

    # The smallest group loses a player, and so has to be started by itself.
    tap_name(teacher, groups["Geckos"][0])
    teacher.tap("Move to Bears")
    on_card(teacher, "Geckos", "1 short")
    teacher.screenshot("class-dealt")
    teacher.tap("Start all groups")
    answered(teacher, "Geckos has not started")
    teacher.tap("Start anyway: Geckos")
    teacher.see("may not be able to win")
    teacher.tap("Start anyway")
    on_card(teacher, "Geckos", "0 of 3 goals")
    zoe.expect("You are now the")
    pupils["will"] = start(pupil(server, "will"))
    pupils["will"].tell("party new Rude", "wait for a moderator")
    teacher.tap("Add to the groups")
    answered(teacher, "will is in Geckos now.")
    groups = {name: card["members"] for name, card in cards(teacher).items()}
    own = next(name for name, members in groups.items() if "Zoë" in members)
    stuck, quick, *_ = (name for name in groups if name != own)

    # Wrong guesses show, and whispers do not.
    guesser, friend, *_ = groups[stuck]
    pupils[guesser].tell(f"@{friend} a secret", "You whisper")
    for _ in range(4):
        pupils[guesser].tell("ring bell", "nothing to sell")
    pupils[guesser].tell(f"wisper {friend} a secret", "know the command")
    on_card(teacher, stuck, "The last 5 commands were refused.")
    on_card(teacher, stuck, "ring bell")
    assert "secret" not in teacher.shown
    teacher.screenshot("class-playing")
    teacher.audit()
    teacher.tap("Hide spoilers", "checkbox")
    wait_for(lambda: "ring bell" not in teacher.shown)
    teacher.tap("Hide spoilers", "checkbox")

    teacher.tap("Show the link")
    wait_for(lambda: "ring bell" not in cards(teacher)[stuck]["text"])
    teacher.screenshot("class-link")
    teacher.press(Keys.ESCAPE)
    teacher.tap(f"More: {stuck}")
    teacher.tap("Give a thing")
    teacher.see(f"Give a thing to {guesser}")
    teacher.press(Keys.ESCAPE)
    teacher.tap("Announce")
    teacher.fill("Your announcement", "Five minutes left")
    teacher.tap("Send")
    zoe.expect("Announcement: Five minutes left")
    zoe.tap("Dismiss")

    # A poll leaves a half-typed hint and the focus alone.
    teacher.tap(f"Hint: {own}")
    teacher.fill("Your own hint", "Try <b>the")
    zoe.type("east")
    on_card(teacher, own, "Wood Yard")
    teacher.audit()
    teacher.press("</b> logs", Keys.ENTER)
    zoe.expect("Hint: Try <b>the</b> logs")
    zoe.find("Dismiss")
    teacher.tap(f"Hint: {stuck}")
    teacher.find("Send the world's next hint")
    assert "There is wood" not in teacher.shown
    teacher.screenshot("class-hint")
    teacher.tap("Send the world's next hint")
    pupils[friend].expect("Hint: There is wood in the yard.")
    wait_for(lambda: "Stuck?" not in teacher.shown)

    # One group is helped all the way.
    winner = groups[quick][0]
    teacher.tap(f"More: {quick}")
    teacher.tap("Complete a goal")
    teacher.tap("Light the oven")
    teacher.tap("Complete")
    pupils[winner].expect("The oven roars.")
    on_card(teacher, quick, "1 of 3 goals")
    tap_name(teacher, winner)
    teacher.screenshot("class-player")
    teacher.audit()
    teacher.tap("Give a thing")
    teacher.find(re.compile("^warm loaf"))
    teacher.screenshot("class-give")
    teacher.audit()
    teacher.tap(re.compile("^warm loaf"))
    pupils[winner].expect("gives you the warm loaf")
    pupils[winner].tell("ring bell", "You have won")
    on_card(teacher, quick, "Won")

    teacher.tap(f"Look in: {own}")
    zoe.expect("Miss, a moderator, looks in.")
    teacher.see("You are watching")
    zoe.type("west")
    teacher.expect("Zoë arrives")
    teacher.tap("Host")
    zoe.expect("Miss has stopped looking in.")

    # Order is kept from a phone.
    teacher.resize(PHONE)
    loud, rude, ruder = groups[stuck][:3]
    tap_name(teacher, loud)
    teacher.tap("Mute")
    pupils[loud].expect("has muted you")
    for name, deed, answer, news in ((rude, "Kick", "Kick", "has put you out"),
                                     (ruder, "Ban", "Ban, and stop new players", "You are banned")):
        tap_name(teacher, name)
        teacher.tap(deed)
        teacher.see(f"{deed} {name}?")
        teacher.tap(answer)
        pupils[name].expect(news)
    answered(teacher, f"{ruder} is banned")
    on_card(teacher, stuck, "away")
    on_card(teacher, stuck, "banned")
    teacher.see("The game is closed to phones")
    teacher.find("Open to phones")
    stranger = start(WebStream(server.web))
    stranger.register("stranger")
    stranger.log_in("stranger").tell("look", "no new players")
    assert teacher.find("No new players", "checkbox").is_selected()
    teacher.tap("No new players", "checkbox")
    answered(teacher, "New players can join.")
    assert not teacher.find("No new players", "checkbox").is_selected()
    stranger.tell("look", "Wait for a moderator")
    teacher.tap("Pause all")
    teacher.see("Paused.")
    teacher.screenshot("class-phone")
    teacher.audit()
    teacher.resize(LAPTOP)

    # The groups, their figures and the pause outlive a reload of the world, and a crash.
    assert stanze("reload", "--data", server.data).returncode == 0
    zoe.expect("The world has been updated.")
    server.kill()
    serve(world=BAKEHOUSE, lobby=True)
    teacher.reload()
    teacher.tap("Host")
    on_card(teacher, quick, "3 of 3 goals")
    teacher.screenshot("class-restarted")
    zoe.type("north")
    zoe.expect("The game is paused")
    teacher.tap("Resume all")
    zoe.expect("The pause is over")
    zoe.type("north")
    on_card(teacher, own, "Kitchen")

    teacher.cdp("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    teacher.tap("Download results")
    file = tmp_path / "results.csv"
    wait_for(lambda: file.exists() and file.stat().st_size)
    assert file.read_bytes().startswith(b"\xef\xbb\xbfGroup,") and file.read_bytes().count(b"\r\n") == 25
    rows = {row["Player"]: row for row in csv.DictReader(file.read_text("utf-8-sig").splitlines())}
    assert set(rows) == {*pupils, "Zoë"}
    assert (rows[winner]["Group"], rows[winner]["Result"]) == (quick, "won")
    assert (rows["Zoë"]["Result"], rows["Zoë"]["Player's commands"]) == ("unfinished", "3")
    assert stanze("mod", "results", "--data", server.data).stdout.startswith("\ufeffGroup,Player,")

    teacher.tap("Log")
    for entry in ("Miss: deal", f"Miss: look - {own}", f"Miss: ban {ruder}", "Miss: pause", "Miss: results"):
        teacher.see(entry)
    assert "UTC" not in teacher.shown
    teacher.screenshot("class-log")
    teacher.audit()
    teacher.tap(f"Lift the ban on {ruder}")
    answered(teacher, "is no longer banned")
    teacher.tap("Disband all")
    teacher.tap("Disband")
    zoe.expect(f"A moderator has disbanded the group {own}.")
    teacher.find("Deal into groups")
