"""The demo, won in the browser by touch alone, by the keys alone, and by typing alone."""
import re

from selenium.webdriver.common.keys import Keys

from browser import LAPTOP, PHONE
from programs import DEMO, wait_for

# Each step is a part of a button's name. A star marks what a phone has in its picture by then.
ROUTE = """
    Continue, *Go north, *Mr Grice, Talk, Let me in, Carry on, Continue, *Go south,
    Go west, Mrs Dumble, Ask about, paddle, Continue, Go east,
    bread paddle, Use on, staff cap, staff cap, Wear,
    Go east, Nan Tapley, Ask about, light, Continue, Go down, row of barrels, Search, *wedge of cheese, Take,
    Go up, Go west, Go north, wedge of cheese, Give to, *Mr Grice,
    *Go north, Go west, *shrimping net, Take, shrimping net, Use on, bread paddle,
    Go east, Pip, Ask about, treadwheel, Continue,
    Go east, *sundial, Search, *small brass key, Take, sluice gate, Open, *Go north,
    Map, Phase Store, weather chest, Open, pair of bellows, Take,
    Map, Half Measure Inn, Nan Tapley, Ask about, tea towel, The Moon, Continue,
    Go west, Go west, Mrs Dumble, Ask about, Professor, Continue, Go east,
    Go south, long-handled net, Use on, millpond,
    Go east, Professor Quill, Ask about, notebook, would like to know, Continue,
    Map, Works Yard, Go north, iron crank, Use on, *great winch, Go up, pair of bellows, Use on, sulky cloud,
    Map, Old Cistern, *The Moon, Polish, notebook, Use on, *The Moon,
    Map, Porter's Lodge, *Mr Grice, Ask about, winch, Continue, Map, Tower Stair, Go up, red lever, Pull,
    Continue"""

# Gives the button that the step names, or else one that turns a page. None is given before the last
# command has its answer.
BUTTON_FOR = """
const [step] = arguments;
if (document.querySelector("[role=log] > div > :last-child")?.dataset.kind === "own") return null;
const place = ["dialog[open] .sheet-body", ".dialogue", "main"].map((any) => document.querySelector(any))
  .find(Boolean);
const buttons = [...place.querySelectorAll("button")].filter((button) => button.checkVisibility());
const named = (words) => buttons.find((button) => (button.ariaLabel ?? button.innerText).includes(words));
const wanted = named(step);
const turning = named("Next") ?? named("Continue");
return wanted ? [wanted, true] : turning ? [turning, false] : null;
"""

# Gives the place in the picture of what a button stands for, once the picture has come to rest in this
# room. The labels of Reveal say where things are.
PLACE_IN_PICTURE = """
const [button, done] = arguments;
const canvas = document.querySelector(".scene-canvas");
const tags = () => [...document.querySelectorAll(".tag")];
const layout = () => String(tags().map(({style}) => style.transform));
const tag = tags().find((any) => any.textContent === button.innerText);
const isHere = canvas.ariaLabel === `Picture of ${document.querySelector("h1").innerText}`;
if (!isHere || tag?.style.visibility !== "visible") return done(null);
const {left, top} = tag.parentNode.getBoundingClientRect();
const [x, y] = tag.style.transform.match(/-?\\d+/g).map(Number);
const before = layout();
const watch = (frames) => layout() !== before ? done(null) :
  frames ? requestAnimationFrame(() => watch(frames - 1)) : done([left + x, top + y]);
watch(12);
"""

# Collects what a screen reader would say of its own accord.
LISTEN = """
window.heard = "";
const live = "[aria-live], [role=log], [role=status], [role=alert]";
new MutationObserver((changes) => {
  for (const {target, addedNodes} of changes) {
    const sheet = document.querySelector("dialog[open]");
    if (!target.closest(live) || (sheet && !sheet.contains(target))) continue;
    for (const node of addedNodes) if (node.ariaHidden !== "true") heard += node.textContent + "\\n";
  }
}).observe(document.body, {childList: true, subtree: true});
"""


def follow(page, choose, skipping=None, choose_in_picture=None):
    for step in re.split(r",\s+", ROUTE.strip()):
        is_done = step == skipping
        while not is_done:
            button, is_done = wait_for(
                lambda: page.run(BUTTON_FOR, step.lstrip("*")),
                lambda: f"{step!r} is not among {page.names()}, after {page.text[-600:]!r}")
            (is_done and step[0] == "*" and choose_in_picture or choose)(button)


def test_the_demo_is_won_by_taps_on_a_phone_beside_a_terminal_player(serve, play, browser):
    server = serve("--max-rate", 0, "--no-minds", world=DEMO)
    bo = play(server, "Bo")
    ada = browser.join(server, "Ada", PHONE)
    bo.expect("Ada arrives.")
    bo.type("say Good luck!")
    ada.expect("Bo says: Good luck!")
    ada.tap("Reveal")

    def tap_picture(button):
        ada.tap_at(*wait_for(lambda: ada.driver.execute_async_script(PLACE_IN_PICTURE, button),
                             lambda: f"{button.text} is not in the picture."))

    follow(ada, ada.tap, choose_in_picture=tap_picture)
    bo.expect("Ada has won the game")
    ada.expect("You have won")
    assert "The file" not in ada.text
    ada.audit()


def test_the_demo_is_won_by_the_keys_alone_with_no_pictures(serve, browser):
    ada = browser.open(None, LAPTOP)
    ada.before_loading("if (location.host) localStorage.setItem('stanze.text-only', 'true')")
    ada.go(serve("--max-rate", 0, "--no-minds", world=DEMO).web)
    ada.find("Your name", "textbox").send_keys("Ada", Keys.ENTER)
    ada.expect("Village Green")

    def tab_to(button):
        for _ in range(40):
            distance = ada.run("""
                const stops = [...document.querySelectorAll("button:enabled, input, [tabindex]")].filter(
                  (stop) => stop === document.activeElement || stop.tabIndex >= 0 && stop.checkVisibility());
                return stops.indexOf(arguments[0]) - stops.indexOf(document.activeElement);""", button)
            if distance == 0:
                return ada.press(Keys.ENTER)
            for kind in ("rawKeyDown", "keyUp") * abs(distance):
                ada.cdp("Input.dispatchKeyEvent", type=kind, key="Tab", windowsVirtualKeyCode=9,
                        modifiers=8 if distance < 0 else 0)
        raise AssertionError(f"The keys do not reach {button.text}.")

    # With no pictures, the log has the speeches, and there are no pages to turn.
    follow(ada, tab_to, skipping="Continue")
    ada.expect("You have won")
    ada.audit()
    assert ada.run("return document.querySelector('canvas, img, .icon')") is None
    assert not ada.run("return performance.getEntriesByType('resource').filter((file) => "
                       "file.name.includes('/stock/') && !file.name.includes('cheerful.svg'))")


def test_the_demo_is_won_by_typing_into_one_field_and_each_line_is_read_out_once(serve, browser):
    ada = browser.join(serve("--max-rate", 0, "--no-minds", world=DEMO), "Ada")
    ada.expect("Here:")
    ada.reload()
    field, log = ada.find("Command", "textbox"), ada.find(None, "log")
    assert log.text.count("For four hundred years") == 1
    ada.run(LISTEN)
    field.send_keys("exa", Keys.TAB, "notic", Keys.TAB, Keys.ENTER)
    ada.expect("> examine noticeboard")
    field.send_keys("unsent", Keys.ARROW_UP)
    assert field.get_property("value") == "examine noticeboard "
    field.send_keys(Keys.ARROW_DOWN)
    assert field.get_property("value") == "unsent"
    field.send_keys(Keys.BACKSPACE * 6, (DEMO / "walkthrough.txt").read_text())
    ada.expect("You have won")
    heard = ada.run("return heard")
    assert heard.count("You have won") == heard.count("You now have the staff cap") == 1
    assert "For four hundred years" not in heard and "pull lever" not in heard
