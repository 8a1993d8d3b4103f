"""Real Chromium, used as a player uses it: by the names and roles that a screen reader would say."""
import contextlib
import json
import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException, WebDriverException
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.action_chains import ActionChains
from selenium.webdriver.common.keys import Keys

from programs import PATIENCE, ROOT, wait_for

PHONE = (390, 844)
PHONE_WITH_KEYBOARD = (390, 480)
SMALL_PHONE = (320, 568)
LAPTOP = (1366, 768)

AXE = ROOT / "frontends/web/node_modules/axe-core/axe.min.js"

# Gives the element's middle, once it lies there uncovered and has stopped moving.
PLACE_TO_TAP = """
const [element, done] = arguments;
const middle = () => {
  const box = element.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
};
const top = () => document.elementFromPoint(...middle());
const isReached = () => element.contains(top()) ||
  (getComputedStyle(element).pointerEvents === "none" && top()?.localName === "canvas");
if (!isReached()) element.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
const before = middle();
requestAnimationFrame(() => done(isReached() && String(before) === String(middle()) ? before : null));
"""


class Device:
    """One Chromium, whose tabs share their storage."""

    def __init__(self, *arguments):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        options.accept_insecure_certs = True  # The tests make their own.
        options.set_capability("goog:loggingPrefs", {"browser": "SEVERE"})
        for argument in (
                "--headless=new", "--disable-gpu", "--disable-dev-shm-usage", "--mute-audio", "--lang=en",
                "--disable-background-networking", "--disable-component-update", "--no-proxy-server",
                "--disable-renderer-backgrounding", "--disable-background-timer-throttling",
                # Chromium takes names under .test for other machines, and finds none of its own services.
                "--host-resolver-rules=MAP *.test 127.0.0.1, MAP localhost 127.0.0.1, MAP *.com ~NOTFOUND",
                *(["--no-sandbox"] if os.geteuid() == 0 else []), *arguments):
            options.add_argument(argument)
        self.driver = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.driver.set_script_timeout(PATIENCE)
        self.driver.set_page_load_timeout(PATIENCE)
        self.current = self.first_window = self.driver.current_window_handle
        self.origins = set()

    def use(self, window):
        if self.current != window:
            self.driver.switch_to.window(window)
            self.current = window
        return self.driver

    def open(self, link, size):
        self.use(self.first_window).switch_to.new_window("window")
        self.current = self.driver.current_window_handle
        page = Page(self, self.current)
        page.cdp("Emulation.setFocusEmulationEnabled", enabled=True)
        page.resize(size)
        if link:
            page.go(link)
        return page

    def close(self, window):
        self.use(window).close()
        self.use(self.first_window)

    def errors(self):
        """Takes what the consoles have said, which includes what the Content-Security-Policy has blocked.
        A server that is stopped or refuses on purpose makes Chromium complain of the WebSocket."""
        return [entry["message"] for entry in self.driver.get_log("browser")
                if not (entry["source"] == "network" and "xmpp-websocket" in entry["message"])]

    def wipe(self):
        for window in set(self.driver.window_handles) - {self.first_window}:
            self.close(window)
        while self.origins:
            self.use(self.first_window).execute_cdp_cmd(
                "Storage.clearDataForOrigin", {"origin": self.origins.pop(), "storageTypes": "all"})


class Browser:
    """Each page is on a device of its own. A Chromium is slow to start, so later tests use it again."""

    def __init__(self, *arguments):
        self.arguments = arguments
        self.devices, self.spare = [], []

    def open(self, link=None, size=PHONE):
        """Pages narrower than a laptop have a touch screen."""
        self.devices.append(self.spare.pop() if self.spare else Device(*self.arguments))
        return self.devices[-1].open(link, size)

    def join(self, server, name, size=PHONE):
        return self.open(getattr(server, "web", server), size).join(name)

    def errors(self):
        return [error for device in self.devices for error in device.errors()]

    def close_pages(self):
        errors = self.errors()
        while self.devices:
            self.spare.append(self.devices.pop())
            self.spare[-1].wipe()
        assert not errors, errors

    def kill(self):
        for device in self.devices + self.spare:
            device.driver.quit()


class Page:
    def __init__(self, device, window):
        self.device, self.window = device, window
        self.position = 0

    @property
    def driver(self):
        return self.device.use(self.window)

    def cdp(self, method, **parameters):
        return self.driver.execute_cdp_cmd(method, parameters)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def before_loading(self, script):
        self.cdp("Page.addScriptToEvaluateOnNewDocument", source=script)

    def go(self, link):
        self.device.origins.add("{0.scheme}://{0.netloc}".format(urlsplit(link)))
        self.driver.get(link)
        self.position = 0

    def reload(self):
        self.driver.refresh()

    def another_tab(self, link=None):
        return self.device.open(link, self.size)

    def close(self):
        self.device.close(self.window)

    def resize(self, size):
        self.size, self.has_touch = size, size[0] < 1000
        self.cdp("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1,
                 mobile=self.has_touch)
        self.cdp("Emulation.setTouchEmulationEnabled", enabled=self.has_touch)

    def prefer(self, **features):
        """For example, color_scheme="dark" or reduced_motion="reduce"."""
        self.cdp("Emulation.setEmulatedMedia", features=[
            {"name": "prefers-" + name.replace("_", "-"), "value": value}
            for name, value in features.items()])

    def speak(self, *tags):
        """Sets navigator.languages and the header Accept-Language."""
        self.cdp("Emulation.setUserAgentOverride", userAgent=self.run("return navigator.userAgent"),
                 acceptLanguage=",".join(tags))

    def _nodes(self, role, name=None):
        root = self.cdp("Runtime.evaluate", expression="document")["result"]["objectId"]
        wanted = {"role": role} if role else {"accessibleName": name} if isinstance(name, str) else {}
        nodes = self.cdp("Accessibility.queryAXTree", objectId=root, **wanted)["nodes"]
        fits = name.search if hasattr(name, "search") else lambda text: name in (None, text)
        return [node for node in nodes
                if not node["ignored"] and "backendDOMNodeId" in node and fits(name_of(node))
                and node["role"]["value"] not in ("StaticText", "InlineTextBox")]

    def names(self, role="button"):
        return [name_of(node) for node in self._nodes(role)]

    def has(self, name, role="button"):
        """A name is the whole text, or a compiled pattern. Either it or the role may be None."""
        return bool(self._nodes(role, name))

    def _element(self, name, role):
        with contextlib.suppress(WebDriverException):  # The page has changed meanwhile.
            for node in self._nodes(role, name):
                found = self.cdp("DOM.resolveNode", backendNodeId=node["backendDOMNodeId"])["object"]
                self.cdp("Runtime.callFunctionOn", objectId=found["objectId"],
                         functionDeclaration="function () { window.foundByTest = this; }")
                return self.run("return window.foundByTest")

    def find(self, name, role="button"):
        """Waits for an element, and returns the first."""
        return wait_for(lambda: self._element(name, role), lambda: self._missing(name, role))

    def _missing(self, name, role):
        return f"No {role} {name!r} can be reached among {self.names(role)}, on: {self.shown[-1500:]!r}"

    def tap(self, name, role="button"):
        """Taps or clicks an element, or the one of that name, and fails if something else covers it."""
        def place():
            element = name if hasattr(name, "click") else self._element(name, role)
            with contextlib.suppress(StaleElementReferenceException):
                return element and self.driver.execute_async_script(PLACE_TO_TAP, element)
        self.tap_at(*wait_for(place, lambda: self._missing(name, role)))

    def tap_at(self, x, y):
        if self.has_touch:
            self.cdp("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": x, "y": y}])
            self.cdp("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        else:
            for kind in ("mouseMoved", "mousePressed", "mouseReleased"):
                self.cdp("Input.dispatchMouseEvent", type=kind, x=x, y=y, clickCount=1,
                         button="none" if kind == "mouseMoved" else "left")

    def press(self, *keys):
        """Sends text or selenium's Keys to whatever has the focus."""
        ActionChains(self.driver).send_keys(*keys).perform()

    def fill(self, name, text):
        field = self.find(name, "textbox")
        self.run("arguments[0].focus(); arguments[0].select()", field)
        self.cdp("Input.insertText", text=text)

    def type(self, line):
        self.fill("Command", line)
        self.press(Keys.ENTER)

    def join(self, name):
        self.fill("Your name", name)
        self.tap("Play")
        self.find("Command", "textbox")
        return self

    @property
    def shown(self):
        return self.run("return document.body.innerText")

    def see(self, wanted):
        """Waits for text anywhere on the page."""
        wait_for(lambda: wanted in self.shown, lambda: f"{wanted!r} is not in {self.shown[-3000:]!r}")

    @property
    def text(self):
        return self.run("return document.querySelector('[role=log]')?.innerText ?? ''")

    def expect(self, wanted):
        """Waits for text in the log, past what the last call matched."""
        found = wait_for(lambda: self.text.find(wanted, self.position) + 1,
                         lambda: f"{wanted!r} is not in {self.text[self.position:][-3000:]!r}")
        self.position = found - 1 + len(wanted)

    def screenshot(self, name):
        """Saves NAME.png in the folder that STANZE_SCREENSHOTS names, if it is set."""
        if folder := os.environ.get("STANZE_SCREENSHOTS"):
            Path(folder).mkdir(parents=True, exist_ok=True)
            self.driver.save_screenshot(f"{folder}/{name}.png")

    def audit(self):
        """Fails if axe-core finds anything."""
        if not self.run("return 'axe' in window"):
            self.cdp("Runtime.evaluate", expression=AXE.read_text())
        findings = self.driver.execute_async_script("""
            axe.run({preload: false, resultTypes: ["violations"]}).then(({violations}) => arguments[0](
              violations.flatMap(({id, nodes}) => nodes.map((one) => [id, one.html, one.failureSummary]))));
            """)
        assert not findings, json.dumps(findings, indent=1)


def name_of(node):
    return node.get("name", {}).get("value", "").strip()
