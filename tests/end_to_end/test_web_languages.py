"""Browsers that prefer Spanish or German, in real Chromium."""
import json
import re

import pytest
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select

from browser import LAPTOP, PHONE, SMALL_PHONE
from programs import ROOT, stanze, wait_for
from raw_websocket import request

STARTER = ROOT / "examples/starter"

# Gives all that can be seen or heard on the page, but for the names of languages.
ALL_TEXT = """
const names = [...document.querySelectorAll("[aria-label], [title], [placeholder], optgroup")].flatMap(
  (element) => ["aria-label", "title", "placeholder", "label"].map((name) => element.getAttribute(name)));
const texts = [...document.querySelectorAll("body *:not(noscript, option[lang])")].flatMap(
  (element) => [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data));
return [document.title, ...names, ...texts].join("\\n");
"""

OVERFLOWING = """
return [...document.querySelectorAll("button, label, h1, h2, h3, .sheet-body, .first-card, main")].filter(
  (element) => element.clientWidth > 1 && element.scrollWidth > element.clientWidth + 1 &&
    getComputedStyle(element).textOverflow !== "ellipsis").map((element) => element.textContent);
"""


def words_in(text):
    return set(re.findall(r"[^\W\d_]{2,}", text.lower()))


def texts_in(value):
    """Leaves out the names of arguments and cases in a message."""
    if isinstance(value, str):
        return [re.sub(r"\{\w+(\}|, *\w+,)|(?<=[,}]) *\w+ *(?=\{)", " ", value)]
    parts = value.values() if isinstance(value, dict) else value
    return [text for part in parts for text in texts_in(part)]


def vocabulary(code):
    """Gives each word that the pack and the starter's translation have."""
    pack = [json.loads(file.read_text()) for file in (ROOT / "languages" / code).glob("*/**/*.json")]
    translation = re.findall(r'^msgstr.*(?:\n".*)*', (STARTER / f"translations/{code}.po").read_text(), re.M)
    return words_in(" ".join(texts_in(pack) + translation).replace("\\n", " "))


class Visitor:
    """Finds the page's parts by their keys, in the language that the page should have."""

    def __init__(self, browser, link, *tags):
        self.page = browser.open()
        self.page.speak(*tags)
        self.page.go(link)

    def expect_language(self, code):
        wait_for(lambda: self.page.run("return document.documentElement.lang") == code,
                 lambda: f"The page is not in {code}: {self.page.shown}")
        self.code = code
        self.words = {key.removeprefix("page."): text
                      for file in (ROOT / f"languages/{code}/messages/page").glob("*.json")
                      for key, text in json.loads(file.read_text()).items()}
        return self

    def tap(self, *keys):
        for key in keys:
            self.page.tap(self.words[key])

    def join(self, name):
        self.page.fill(self.words["join.your_name"], name)
        self.tap("join.play")

    @property
    def field(self):
        return self.page.find(self.words["command.label"], "textbox")

    def type(self, line):
        self.page.fill(self.words["command.label"], line)
        self.page.press(Keys.ENTER)

    def pick(self, name):
        Select(self.page.find(self.words["language.label"], "combobox")).select_by_visible_text(name)

    def languages_loaded(self):
        files = self.page.run("return performance.getEntriesByType('resource').map(({name}) => name).join()")
        return re.findall(r"/language-(\w+)-", files)


@pytest.mark.parametrize("tags, code, north", [
    (("fr", "es-MX", "en"), "es", "Ir al norte"), (("de-AT",), "de", "Nach Norden gehen")])
def test_no_screen_has_a_word_of_english(serve, browser, tags, code, north):
    server = serve("--lobby", world=STARTER, lobby=True)
    ada = Visitor(browser, server.web, *tags).expect_language(code)
    page, known = ada.page, vocabulary(code) | {"ada", "stanze"}

    def inspect(name):
        wait_for(lambda: ada.words["wait"] not in page.shown)
        # A message may choose a long word's last letter by gender.
        unknown = {word for word in words_in(page.run(ALL_TEXT)) - known
                   if len(word) < 6 or word[:-1] not in known}
        assert not unknown, (name, page.shown)
        for size in LAPTOP, SMALL_PHONE, PHONE:
            page.resize(size)
            page.screenshot(f"{code}-{size[0]}-{name}")
            assert not page.run(OVERFLOWING), (name, size)

    page.find(None, "radio")
    inspect("first-page")
    page.audit()
    ada.join("Ada")
    ada.tap("lobby.make")
    page.find(ada.words["lobby.your_party"], "region")
    inspect("lobby")
    page.tap(page.run("return document.querySelector('.lobby .primary')"))
    page.find(ada.words["dialogue.continue"])
    inspect("introduction")
    ada.tap("dialogue.continue")
    page.tap(re.compile(f"^{north}"))
    wait_for(lambda: page.run("return document.querySelector('[role=log] [data-kind=refusal]')"))
    inspect("game")
    page.tap(re.compile("Okafor"))
    page.find(None, "dialog")
    inspect("verbs")
    ada.tap("close")
    for *path, last in [["tools.journal"], ["map.title"], ["header.people"], ["header.invite"],
                        ["header.people", "profile.title"],
                        ["header.settings"], ["header.settings", "device.title"]]:
        ada.tap(*path, last)
        page.find(ada.words["invite.title" if last == "header.invite" else last], "dialog")
        inspect(last)
        ada.tap("close")

    assert stanze("mod", "rank", "Ada", "owner", "--data", server.data).returncode == 0
    ada.tap("header.host")
    page.see(ada.words["host.step_invite"])
    inspect("host")
    ada.tap("close", "header.party")
    page.find(ada.words["lobby.your_party"], "dialog")
    inspect("party")
    assert ada.languages_loaded() == [code]


def test_a_choice_shows_at_once_and_a_reload_undoes_none(serve, browser):
    ada = Visitor(browser, serve(world=STARTER).web, "ja").expect_language("en")
    ada.page.fill("Your name", "Ada")
    ada.page.see("My World")
    ada.pick("Deutsch")
    ada.expect_language("de")
    wait_for(lambda: ada.page.driver.title != "My World")
    ada.page.reload()
    ada.expect_language("de").join("Ada")
    ada.page.find("Garten", "heading")

    ada.type("profile language es")
    ada.expect_language("es").page.find("Jardín", "heading")
    ada.page.reload()
    ada.page.find("Jardín", "heading")
    ada.type("profile pronouns ella")
    ada.tap("header.people", "profile.title")
    wait_for(lambda: ada.page.find("Pronombres", "textbox").get_property("value") == "ella")
    assert ada.languages_loaded() == ["es"]

    ada.tap("close", "header.settings")
    ada.pick("English")
    ada.expect_language("en").tap("close")
    ada.page.find("Garden", "heading")
    ada.page.find("Go north")


def test_a_world_in_english_alone_lets_a_player_choose_the_rest(serve, browser):
    server = serve()
    ada = Visitor(browser, server.web, "de")
    ada.page.find(None, "radio")
    ada.expect_language("en")
    options = "return [...document.querySelectorAll(arguments[0])].map(({text}) => text)"
    assert ada.page.run(options, "select > option") == ["English"]
    assert {"Deutsch", "Español"} <= set(ada.page.run(options, "optgroup > option"))
    ada.pick("Deutsch")
    ada.expect_language("de").join("Ada")
    ada.tap("dialogue.continue")
    ada.page.find("tin scoop")
    ada.page.find("Tagebuch")

    # The link of `stanze web --language` has a choice too.
    Visitor(browser, server.web + "&language=es", "en").expect_language("es").join("Bo")
    ada.page.find("Bo")

    for header, words in ("fr, de;q=0.5, es-AR;q=0.8", "no existe"), ("de", "gibt es"), ("es;q=0", "no such"):
        assert words in request(server.web, "nothing.js", {"Accept-Language": header}).read().decode()


def test_letters_are_composed_and_completed(serve, browser):
    server = serve(world=STARTER)
    inigo = Visitor(browser, server.web, "es").expect_language("es")
    joerg = Visitor(browser, server.web, "de").expect_language("de")
    inigo.join("Íñigo")
    joerg.join("Jörg")
    for visitor, other, begun in (inigo, "Jörg", "@jor"), (joerg, "Íñigo", "@ini"):
        visitor.tap("dialogue.continue")
        visitor.page.find(other)
        visitor.page.fill(visitor.words["command.label"], begun)
        visitor.page.press(Keys.TAB)
        assert visitor.field.get_property("value") == f"@{other} "

    # A dead key brings the focus to the field, and a line that comes meanwhile does not break its letter.
    page = inigo.page
    inigo.type("«¿Año nuevo?»")
    joerg.page.expect("¿Año nuevo?")
    page.run("document.activeElement.blur()")
    page.cdp("Input.dispatchKeyEvent", type="rawKeyDown", key="Dead")
    page.cdp("Input.imeSetComposition", text="´", selectionStart=1, selectionEnd=1)
    joerg.type("„Schön!“")
    page.expect("Schön!")
    page.cdp("Input.insertText", text="á")
    page.press("rbol")
    assert inigo.field.get_property("value") == "árbol"


def test_a_worlds_figures_are_named_in_the_language_of_the_page(serve, browser):
    ada = Visitor(browser, serve(world=ROOT / "examples/late-moon").web, "en")
    ada.page.find("villager 3", "radio")
    ada.expect_language("en").pick("Español")
    ada.page.find("aldea 3", "radio")
