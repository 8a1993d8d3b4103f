"""What the browser draws and plays, read back from its canvas and its speaker."""
import json
import math
import shutil
import struct
import wave

import pytest
from selenium.webdriver.common.keys import Keys

from browser import LAPTOP, PHONE
from programs import DEMO, wait_for

WALL, FLOOR, COAT, SIGN, DARK = "406080", "808080", "20c040", "c02020", "0c0918"

# Takes a point of the screen, in a room that is shown whole.
COLOUR_AT = """
const scene = document.querySelector(".scene-canvas");
const probe = new OffscreenCanvas(1, 1).getContext("2d");
probe.drawImage(scene, ...[...arguments].map((length) => -Math.round(length * scene.width / 1280)));
return [...probe.getImageData(0, 0, 1, 1).data.slice(0, 3)];
"""

# Gives the box around all pixels of a colour, in CSS pixels of the page.
BOX_OF = """
const scene = document.querySelector(".scene-canvas");
const probe = new OffscreenCanvas(scene.width, scene.height).getContext("2d");
probe.drawImage(scene, 0, 0);
const {data} = probe.getImageData(0, 0, scene.width, scene.height);
const [red, green, blue] = arguments[0];
let box = null;
for (let at = 0; at < data.length; at += 4) {
  if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue) continue;
  const [x, y] = [at / 4 % scene.width, Math.floor(at / 4 / scene.width)];
  box = box ? [Math.min(box[0], x), box[1], Math.max(box[2], x), y] : [x, y, x, y];
}
const place = scene.getBoundingClientRect();
return box && box.map((length, side) => length * place.width / scene.width + (side % 2 ? place.y : place.x));
"""

COUNT_FRAMES = """
window.frames_drawn = 0;
const {fillRect} = CanvasRenderingContext2D.prototype;
CanvasRenderingContext2D.prototype.fillRect = function (...box) {
  frames_drawn += this.canvas.isConnected;
  fillRect.apply(this, box);
};
"""

# Says whether the scene is drawn in the browser's next twenty frames.
IS_DRAWING = """
const [before, done] = [frames_drawn, arguments[0]];
const wait = (left) => left ? requestAnimationFrame(() => wait(left - 1)) : done(frames_drawn > before);
wait(20);
"""

# Listens to all that goes to the speaker, in a browser that lacks Ogg as Safari did.
EAVESDROP = """
const {connect} = AudioNode.prototype;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode) {
    connect.call(this, window.ear ??= new AnalyserNode(to.context, {smoothingTimeConstant: 0}));
  }
  return connect.call(this, to);
};
const {decodeAudioData} = AudioContext.prototype;
AudioContext.prototype.decodeAudioData = function (bytes) {
  const isOgg = new TextDecoder().decode(bytes.slice(0, 4)) === "OggS";
  return isOgg ? Promise.reject(new DOMException("", "EncodingError")) : decodeAudioData.call(this, bytes);
};
"""

PITCH = """
if (window.ear?.context.state !== "running") return 0;
const levels = new Float32Array(ear.frequencyBinCount);
ear.getFloatFrequencyData(levels);
const loudest = Math.max(...levels);
return loudest < -70 ? 0 : levels.indexOf(loudest) * ear.context.sampleRate / ear.fftSize;
"""


def svg(width, height, *blocks, extra=""):
    """It has only a view box for its size. A block is a colour, x, y, a width and a height."""
    rect = '<rect style="fill:#{}" x="{}" y="{}" width="{}" height="{}"/>'
    shapes = "".join(rect.format(*block) for block in blocks)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">{shapes}{extra}</svg>'


def room(name, exits, *layers, dark=False, **scene):
    scene = {"background": [{"image": "room.svg"}, *layers], "start": [640, 500],
             "floor": [[20, 420], [1260, 420], [1260, 590], [20, 590]], **scene}
    return {"name": name, "exits": exits, "dark": dark, "scene": scene}


def write_world(folder, rooms, **keys):
    folder.mkdir(exist_ok=True)
    script = "localStorage.ran = top.ran = 'yes'"
    (folder / "room.svg").write_text(svg(
        1280, 600, (WALL, 0, 0, 1280, 400), (FLOOR, 0, 400, 1280, 200),
        extra=f'<script>{script}</script><image href="/no-such-file" onerror="{script}"/>'))
    (folder / "sign.svg").write_text(svg(100, 100, (SIGN, 0, 0, 50, 100), ("ffffff", 50, 0, 50, 100)))
    (folder / "coat.svg").write_text(svg(100, 200, (COAT, 20, 0, 60, 200)))
    (folder / "torn.svg").write_text('<svg width="9" height="9"><g></svg>')
    (folder / "world.json").write_text(json.dumps({
        "format": 1, "title": "Studio", "start": next(iter(rooms)), "rooms": rooms,
        "costumes": {"coat": {"image": "coat.svg"}}, "avatars": ["coat"], **keys}))
    return folder / "world.json"


class Scene:
    def __init__(self, browser, server, size, script=COUNT_FRAMES):
        self.page = browser.open(size=size)
        self.page.before_loading(script)
        self.page.go(server.web)
        self.page.join("Ada").expect("Here:")

    def colour_at(self, x, y):
        return bytes(self.page.run(COLOUR_AT, x, y))

    def expect_colour(self, x, y, colour):
        def is_near():
            return all(abs(a - b) <= 2 for a, b in zip(self.colour_at(x, y), bytes.fromhex(colour)))
        wait_for(is_near, lambda: f"{x}, {y} is {self.colour_at(x, y).hex()}, not {colour}")

    def box_of(self, colour):
        return self.page.run(BOX_OF, list(bytes.fromhex(colour)))

    def tap(self, x, y):
        box = self.page.run("return document.querySelector('.scene-canvas').getBoundingClientRect()")
        self.page.tap_at(box["x"] + x * box["width"] / 1280, box["y"] + y * box["width"] / 1280)

    def is_drawing(self):
        return self.page.driver.execute_async_script(IS_DRAWING)

    def rest(self):
        wait_for(lambda: not self.is_drawing(), lambda: "The scene never came to rest.")


def test_layers_stock_art_walking_and_light(browser, serve, tmp_path):
    signs = [{"image": "sign.svg", "at": [100, 100]}, {"image": "sign.svg", "at": [300, 100], "flip": True},
             {"image": "sign.svg", "at": [500, 100], "rotate": 90}]
    rooms = {
        "hall": room("Hall", {"north": "yard"}, *signs, spots={"key": {"at": [1100, 500]}},
                     foreground=[{"image": "sign.svg", "at": [200, 450]}]),
        "yard": room("Yard", {"north": "cave"}, signs[0], signs[1] | {"glow": True}, outdoors=True),
        "cave": room("Cave", {"north": "ruin"}, dark=True, spots={"lamp": {"at": [1150, 500]}}),
        "ruin": room("Ruin", {}, background=[{"image": "torn.svg"}])}
    things = {"key": {"name": "brass key", "in": "hall"},
              "lamp": {"name": "lamp", "in": "cave", "light": True, "image": "sign.svg"}}
    world = write_world(tmp_path / "world", rooms, things=things, clock={"start": 22, "hour": 3600},
                        rules=[{"on": {"verb": "clap"}, "do": [{"light": "lamp"}]}])
    scene = Scene(browser, serve(world=world), LAPTOP)
    page = scene.page
    for x, y in (120, 150), (380, 150), (550, 120):
        scene.expect_colour(x, y, SIGN)
    scene.expect_colour(550, 180, "ffffff")
    assert page.run("return [window.ran, localStorage.ran]") == [None, None]
    assert page.run("return /blob:|data:image/.test(document.body.innerHTML)") is False
    wait_for(lambda: scene.box_of("d9a441"), lambda: "The key is not brass.")
    scene.rest()

    # The figure walks to where the floor is clicked, behind the foreground.
    scene.tap(220, 570)
    scene.expect_colour(220, 390, COAT)
    scene.expect_colour(220, 500, SIGN)
    scene.rest()

    # The key is taken only once the figure has come to it.
    page.type("take key")
    wait_for(lambda: not scene.box_of("d9a441"))
    assert scene.box_of(COAT)[0] > scene.box_of(SIGN)[2]

    # Night dims all that does not glow.
    page.type("north")
    scene.expect_colour(120, 150, "74141b")
    scene.expect_colour(380, 150, SIGN)

    page.type("north")
    page.expect("dark")
    scene.rest()
    assert max(scene.colour_at(1150, 380)) < 35
    page.type("clap")
    wait_for(lambda: scene.colour_at(1150, 380)[2] > 110)
    assert max(scene.colour_at(20, 20)) < 50

    # Stock walls stand in for a broken background.
    page.type("north")
    page.expect('The file "torn.svg" is damaged.')
    scene.rest()
    assert len({scene.colour_at(x, 300) for x in range(50, 1280, 100)} - {bytes.fromhex(DARK)}) > 1


def test_a_phone_looks_about_and_nothing_waits_for_a_hidden_scene(browser, serve, tmp_path):
    rooms = {"hall": room("Hall", {"north": "porch"}, {"image": "sign.svg", "at": [1150, 250]},
                          spots={"key": {"at": [200, 500]}}),
             "porch": room("Porch", {}, weather=[{"kind": "rain"}])}
    dawdle = {"on": {"verb": "dawdle"}, "do": [{"speed": "actor", "to": 2}, {"tell": "Slow."}]}
    world = write_world(tmp_path / "world", rooms, things={"key": {"name": "brass key", "in": "hall"}},
                        rules=[dawdle])
    scene = Scene(browser, serve(world=world), PHONE)
    page = scene.page
    left, top, right, bottom = wait_for(lambda: scene.box_of(COAT))
    assert bottom - top > 80 and abs((left + right) / 2 - PHONE[0] / 2) < 5
    assert not scene.box_of(SIGN)

    def drag(*xs):
        for kind, x in zip(["touchStart"] + ["touchMove"] * len(xs), xs):
            page.cdp("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": bottom}])
        page.cdp("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        scene.rest()

    # A drag shows more of the room, and is no order to walk.
    drag(350, 300, 200, 40)
    zoom = (bottom - top + 1) / 200
    assert (scene.box_of(SIGN)[0] - scene.box_of(COAT)[0]) / zoom == pytest.approx(1150 - 610, abs=10)

    # The tab at the left edge pans back.
    box = page.run("return document.querySelector('.scene-canvas').getBoundingClientRect()")
    page.tap_at(10, box["y"] + box["height"] / 2)
    wait_for(lambda: not scene.box_of(SIGN))

    # A tap a little beside a small thing still hits it.
    drag(40, 200, 350)
    left, top, right, bottom = scene.box_of("d9a441")
    page.tap_at((left + right) / 2, top - 8)
    page.find("Take", None)
    page.press(Keys.ESCAPE)

    # At this speed the walk would take over a minute.
    page.run("document.querySelector('.scene-viewport').style.display = 'none'")
    page.type("dawdle")
    page.expect("Slow.")
    page.type("take key")
    page.type("north")
    wait_for(lambda: page.run("return document.querySelector('[aria-label=\"Picture of Porch\"]')"))
    assert not scene.is_drawing()

    page.run("document.querySelector('.scene-viewport').style.display = ''")
    wait_for(lambda: scene.box_of(COAT))
    assert scene.is_drawing()
    page.prefer(reduced_motion="reduce")
    scene.rest()


def tone(hertz, order):
    """One second, at 8,000 samples a second."""
    samples = [int(9000 * math.sin(at * hertz * math.tau / 8000)) for at in range(8000)]
    return struct.pack(f"{order}8000h", *samples)


def write_wav(path, hertz, seconds):
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, 8000, 0, "NONE", ""))
        file.writeframes(tone(hertz, "<") * seconds)


def write_aiff(path, hertz, seconds):
    samples = tone(hertz, ">") * seconds
    form = (b"AIFFCOMM" + struct.pack(">IHIHHQ", 18, 1, 8000 * seconds, 16, 16383 + 12, 8000 << 51)
            + b"SSND" + struct.pack(">III", len(samples) + 8, 0, 0) + samples)
    path.write_bytes(b"FORM" + struct.pack(">I", len(form)) + form)


def test_sound_in_a_browser_that_lacks_ogg(browser, serve, tmp_path):
    folder = tmp_path / "world"
    effects = {"whistle": {"sound": "high.aiff"}, "hush": {"song": None}, "hum": {"song": "village.ogg"},
               "drone": {"song": "long.wav"}, "bleep": {"sound": "tune.xm"}}
    world = write_world(folder, {"hall": room("Hall", {}, song="low.wav")},
                        rules=[{"on": {"verb": verb}, "do": [effect]} for verb, effect in effects.items()])
    write_wav(folder / "low.wav", 440, 1)
    write_wav(folder / "long.wav", 1000, 190)  # It is too long to be decoded whole.
    write_aiff(folder / "high.aiff", 2000, 2)
    shutil.copy(DEMO / "sound/village.ogg", folder)
    (folder / "tune.xm").write_bytes(b"Extended Module: " + bytes(400))
    page = Scene(browser, serve(world=world), PHONE, EAVESDROP).page

    def hear(hertz):
        wait_for(lambda: page.run(PITCH) == pytest.approx(hertz, abs=25), lambda: f"{page.run(PITCH)} Hz")

    def has_decoder():
        return page.run("return performance.getEntries().filter(({name}) => /vorbis/.test(name)).length")

    hear(440)
    page.type("hush")
    wait_for(lambda: page.run("return ear.context.state") == "suspended")
    page.type("whistle")
    hear(2000)
    page.type("bleep")
    page.expect('The file "tune.xm" is in a tracker format')
    hear(0)
    assert not has_decoder()
    page.type("hum")
    wait_for(lambda: page.run(PITCH))
    assert has_decoder()
    page.run("const {play} = Audio.prototype; Audio.prototype.play = function () {"
             "window.is_streamed = true; return play.call(this) }")
    page.type("drone")
    hear(1000)
    assert page.run("return window.is_streamed")

    # A phone that is locked stops the sound, and the next tap brings it back.
    page.run("ear.context.suspend()")
    hear(0)
    page.tap("Command", "textbox")
    hear(1000)
