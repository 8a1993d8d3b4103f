"""The browser client in real Chromium, with no GPU: the size of its code, the time from the link to the
demo's first picture, its frames with 20 walkers, and its frames at rest.
Run with Debian's Python, and with no arguments or some of: size link walkers rest."""
import contextlib
import gzip
import json
import os
import random
import statistics
import sys
import tempfile
import threading
import time
import urllib.parse
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "end_to_end"))
from browser import LAPTOP, PHONE, Browser  # noqa: E402
from programs import DEMO, STANZE, Server  # noqa: E402
from raw_websocket import WebStream  # noqa: E402
from web_line import SlowLine  # noqa: E402

PAGE = Path(STANZE).parents[1] / "share/stanze/web"
VISITS = 5
WALKERS = 20
SECONDS = 10

# Plays as soon as the first page lets it, since the typing of a name is not to be counted.
PLAY_AT_ONCE = """
new MutationObserver((_, observer) => {
  const field = document.querySelector("form input");
  const button = [...document.querySelectorAll("button")].find((any) => any.textContent.trim() === "Play");
  if (!field || !button || button.disabled) return;
  observer.disconnect();
  performance.mark("first page");
  field.value = NAME;
  field.dispatchEvent(new InputEvent("input", {bubbles: true}));
  setTimeout(() => button.click());
}).observe(document, {childList: true, subtree: true, attributes: true});
"""

SCENE_SHOWN = """
new PerformanceObserver(() => {
  const [first, shown] = ["first page", "scene shown"].map((name) => performance.getEntriesByName(name)[0]);
  if (shown) arguments[0]([first?.startTime, shown.startTime]);
}).observe({type: "mark", buffered: true});
"""

# Notes the time of each frame in which anything is drawn on the scene.
NOTE_FRAMES = """
window.drawn = [];
const {fillRect} = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillRect = function (x, y, width, height) {
  if (drawn.at(-1) !== document.timeline.currentTime) drawn.push(document.timeline.currentTime);
  fillRect.call(this, x, y, width, height);
};
"""


class Walker:
    def __init__(self, server, name):
        self.stream, self.orders = WebStream(server.web), 0
        self.stream.register(name)
        self.stream.log_in(name)
        self.send({"hello": {"client": name, "name": name}})
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        with contextlib.suppress(OSError, ValueError):
            while self.stream.socket.recv(0):
                pass

    def send(self, request):
        self.stream.socket.sendall(
            f"<message xmlns='jabber:client' to='play@world.localhost'><stanze xmlns='urn:stanze:1'>"
            f"{json.dumps(request)}</stanze></message>".encode())

    def order(self, **order):
        self.orders += 1
        self.send({"id": self.orders, **order})


@contextlib.contextmanager
def demo():
    with tempfile.TemporaryDirectory() as folder:
        server = Server(DEMO, Path(folder) / "data", "--no-lobby")
        try:
            yield server.wait_until_ready()
        finally:
            server.process.terminate()
            server.process.wait()


def visit(browser, link, name, size, density=1):
    """Returns the page, and the seconds until its first page and until its picture."""
    page = browser.open(size=size)
    page.cdp("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=density,
             mobile=page.has_touch)
    page.before_loading(PLAY_AT_ONCE.replace("NAME", json.dumps(name)))
    page.go(link)
    return page, [time / 1000 for time in page.driver.execute_async_script(SCENE_SHOWN)]


def frames_in(page, act=lambda: time.sleep(SECONDS)):
    """Returns the times of the frames drawn meanwhile, and the seconds of CPU that the page's thread took."""
    def cpu():
        return next(one["value"] for one in page.cdp("Performance.getMetrics")["metrics"]
                    if one["name"] == "ThreadTime")
    page.cdp("Performance.enable")
    page.run(f"if (!window.drawn) {{ {NOTE_FRAMES} }} drawn.length = 0")
    before = cpu()
    act()
    return page.run("return drawn"), cpu() - before


def measure_size(_browser):
    sizes = {file.name: len(gzip.compress(file.read_bytes())) / 1000
             for file in PAGE.rglob("*") if file.suffix in (".html", ".js", ".css")}
    sizes["language"] = max(len(gzip.compress(file.read_bytes())) / 1000
                            for file in PAGE.glob("parts/language-*.json"))
    decoder = sum(size for name, size in sizes.items() if name.startswith("vorbis"))
    print(f"The page's code, gzipped: {sum(sizes.values()) - decoder:.0f} kB (at most 150), "
          f"and {sum(sizes.values()):.0f} kB with the Ogg decoder that only older Safari loads")


def measure_link(browser):
    for label, size, density in ("phone", PHONE, 3), ("laptop", LAPTOP, 1):
        times = []
        for _ in range(VISITS):
            with demo() as server:
                port = urllib.parse.urlsplit(server.web).port
                line = SlowLine(port, megabits=20, round_trip=0.040)
                link = server.web.replace(f":{port}/", f":{line.port}/")
                page, seconds = visit(browser, link, "Ada", size, density)
                times.append([*seconds, line.carried["down"] / 1000])
                browser.close_pages()
        first, shown, carried = map(statistics.median, zip(*times))
        print(f"From the link to the first room's picture on a {label}: {shown:.2f} s (at most 2), "
              f"after {carried:.0f} kB. The first page took {first:.2f} s", flush=True)


def walk_about(walkers, seconds):
    """Each is sent across the screen before the last walk has ended, so that nobody stands still."""
    chance = random.Random(1)
    for turn in range(seconds * WALKERS // 2):
        walker = walkers[turn % WALKERS]
        side = (turn + walker.orders) % 2
        to = [450 + 750 * side + chance.randrange(100), chance.randrange(480, 585)]
        walker.order(command={"verb": "go", "to": to})
        time.sleep(2 / WALKERS)


def measure_walkers(browser):
    for label, size, density in ("phone", PHONE, 3), ("laptop", LAPTOP, 1):
        with demo() as server:
            page, _ = visit(browser, server.web, "Ada", size, density)
            walkers = [Walker(server, f"walker{chr(ord('a') + number)}") for number in range(WALKERS)]
            routes = ("on the green", ["look"]), ("in the dark cellar", ["east", "take jar", "down"])
            for place, way in routes:
                for line in way:
                    page.type(line)
                    for walker in walkers:
                        walker.order(line=line)
                walk_about(walkers, 8)
                for slowing, wanted in (1, 60), (4, 30):
                    page.cdp("Emulation.setCPUThrottlingRate", rate=slowing)
                    frames, cpu = frames_in(page, lambda: walk_about(walkers, SECONDS))
                    page.cdp("Emulation.setCPUThrottlingRate", rate=1)
                    rate = (len(frames) - 1) * 1000 / (frames[-1] - frames[0])
                    print(f"{WALKERS} walkers {place}, on a {label} with its CPU slowed {slowing} times: "
                          f"{rate:.0f} frames a second ({wanted} wanted), "
                          f"{1000 * cpu / len(frames):.1f} ms of CPU for each", flush=True)
            browser.close_pages()


def measure_rest(browser):
    with demo() as server:
        page, _ = visit(browser, server.web, "Ada", LAPTOP)
        page.type("south")
        page.expect("Mill Pond")
        time.sleep(20)  # For the other rooms' files to come, and the captions to go.
        frames, cpu = frames_in(page)
        print(f"At rest for {SECONDS} s: {len(frames)} frames (0 wanted), {cpu / SECONDS:.1%} of a core")
        browser.close_pages()


MEASURES = {"size": measure_size, "link": measure_link, "walkers": measure_walkers, "rest": measure_rest}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_DATA_HOME=home, XDG_CACHE_HOME=home, XDG_CONFIG_HOME=home)
        chromium = Browser()
        try:
            for measure in sys.argv[1:] or MEASURES:
                MEASURES[measure](chromium)
        finally:
            chromium.kill()
