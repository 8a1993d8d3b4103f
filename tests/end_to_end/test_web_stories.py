"""Inform stories in real Chromium, beside a terminal player and another interpreter."""
import io
import struct
import wave
import zlib

from selenium.webdriver.common.keys import Keys

from browser import LAPTOP, PHONE_WITH_KEYBOARD, SMALL_PHONE
from programs import STANZE, STORIES, Program, wait_for
from test_stories import Interpreter

# Gives the innermost element of the log that has those words, the last if there are several.
WORDS_IN_LOG = """
return [...document.querySelectorAll("[role=log] *")].findLast(
  (element) => element.textContent.includes(arguments[0]));
"""

IS_IN_VIEW = """
const [box, log] = [arguments[0], arguments[0].closest("[role=log], main")].map(
  (element) => element.getBoundingClientRect());
return box.top >= log.top - 1 && box.bottom <= log.bottom + 1 && box.right <= log.right + 1;
"""

NOTE_SOUNDS = """
window.loops = [];
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...given) {
  loops.push(this.loop);
  start.apply(this, given);
};
"""


def png(width, height, colour_at):
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
    rows = b"".join(b"\0" + b"".join(bytes(colour_at(x, y)) for x in range(width)) for y in range(height))
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0))
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def hills(x, y):
    if y > 135 + (x - 190) ** 2 / 900:
        return 47, 93, 80
    if y > 95 + (x - 60) ** 2 / 400:
        return 106, 90, 158
    return (255, 244, 214) if (x - 185) ** 2 + (y - 60) ** 2 < 500 else (255, 210 - y // 3, 122 + y // 4)


def packed(folder, name, title):
    """Packs the story into a Blorb, with a sound and a picture that has a description."""
    def chunk(kind, data):
        return kind + struct.pack(">I", len(data)) + data + b"\0" * (len(data) % 2)
    sound = io.BytesIO()
    with wave.open(sound, "wb") as writer:
        writer.setparams((1, 2, 8000, 0, "NONE", ""))
        writer.writeframes(bytes(1600))
    index, resources = struct.pack(">I", 3), b""
    for usage, number, resource in [(b"Exec", 0, chunk(b"GLUL", (STORIES / name).read_bytes())),
                                    (b"Pict", 2, chunk(b"PNG ", png(256, 192, hills))),
                                    (b"Snd ", 3, chunk(b"WAV ", sound.getvalue()))]:
        index += struct.pack(">4sII", usage, number, 60 + len(resources))
        resources += resource
    described = chunk(b"RDes", struct.pack(">I4sII", 1, b"Pict", 2, 5) + b"Hills")
    story = folder / f"{title}.gblorb"
    story.write_bytes(chunk(b"FORM", b"IFRS" + chunk(b"RIdx", index) + resources + described))
    return story


def style_of(page, words, name):
    return page.run(WORDS_IN_LOG, words).value_of_css_property(name)


def is_in_view(page, element):
    return page.run(IS_IN_VIEW, element)


def test_a_story_on_a_phone(serve, start, browser, tmp_path):
    server = serve(world=packed(tmp_path, "gallery.ulx", "The Last Painting"))
    ada = browser.join(server, "Ada")
    ada.expect("a small door stands ajar")
    assert "[" not in ada.text
    assert {"The Last Painting", "Long Gallery"} <= set(ada.names("heading"))
    assert style_of(ada, "red cord", "color") == "rgba(192, 32, 32, 1)"
    picture = ada.find("Hills", "image")
    wait_for(lambda: ada.run("return arguments[0].getContext('2d').getImageData(100, 90, 1, 1).data.join()",
                             picture) == "47,93,80,255")

    bo = start(Program(STANZE, "play", server.invitation, "--as", "Bo"))
    bo.expect("[Picture: Hills]")
    bo.type("@everyone Did that hill just move?")
    ada.expect("Bo says: Did that hill just move?")
    ada.screenshot("story-phone")
    ada.tap("Whisper to Bo")
    ada.fill("Whisper to Bo", "Look away.")
    ada.press(Keys.ENTER)
    bo.expect("Look away.")

    ada.tap("small door", "link")
    ada.expect("You follow link 7.")
    ada.tap("Help", "link")
    ada.expect("You follow link 9.")
    ada.type("")
    ada.expect('You typed "".')
    ada.type("clock")
    ada.expect("The clock strikes.")
    ada.type("dusk")
    ada.expect("one lamp burns")
    ada.audit()  # The story's own dusk is too dark to read.

    ada.type("menu")
    ada.expect("Q = go back")
    ada.press(Keys.DOWN)
    ada.see("[Harbour]")
    ada.tap("Down")
    ada.see("[Orchard]")
    assert ada.text.count("Q = go back") == 1
    assert ada.run("return document.activeElement.id") == "command"
    ada.resize(SMALL_PHONE)
    wait_for(lambda: is_in_view(ada, ada.run(WORDS_IN_LOG, "Q = go back")))
    ada.tap("abc: more keys")
    ada.screenshot("story-menu")
    ada.audit()
    ada.tap("Enter")
    ada.expect("You choose number 3.")
    ada.type("menu")
    ada.expect("[Hills]")
    ada.tap(ada.run(WORDS_IN_LOG, "Harbour"))
    ada.expect("You point at ")
    ada.expect(",3.")
    ada.type("key")
    ada.find("Esc")
    ada.press("Z")
    ada.expect("Key 90.")

    ada.type("key")
    ada.find("Esc")
    ada.type("down")
    ada.expect("Key -5.")

    ada.resize(PHONE_WITH_KEYBOARD)
    ada.type("read")
    ada.find("More")
    assert is_in_view(ada, ada.find("Status line", "region"))
    assert is_in_view(ada, ada.run(WORDS_IN_LOG, "> read"))
    ada.screenshot("story-keyboard")
    wait_for(lambda: ada.press(" ") or not ada.has("More"))

    ada.resize(LAPTOP)
    ada.prefer(color_scheme="dark")
    ada.type("paint")
    ada.tap("Click on: Hills")
    ada.expect("You touch ")
    ada.type("look")
    bo.type("@everyone It is closer again.")
    ada.expect("It is closer again.")
    ada.screenshot("story-laptop")
    ada.prefer(color_scheme="light")
    ada.type("night")
    wait_for(lambda: ada.run("return getComputedStyle(document.querySelector('.log')).backgroundColor")
             == "rgb(0, 0, 32)")
    ada.screenshot("story-night")
    ada.audit()

    ada.cdp("Emulation.setEmulatedMedia", features=[{"name": "forced-colors", "value": "active"}])
    assert style_of(ada, "red cord", "color") == style_of(ada, "Label 80", "color")

    ada.run("localStorage.setItem('stanze.text-only', 'true')")
    ada.reload()
    ada.see("[Hills]")
    assert ada.run("return document.querySelectorAll('canvas').length") == 0
    ada.screenshot("story-text-only")


def test_saves_are_downloaded_and_uploaded(serve, start, browser, tmp_path):
    story = STORIES / "cave.z5"
    ada = browser.join(serve(world=story), "Ada")
    ada.cdp("Page.setDownloadBehavior", behavior="allow", downloadPath=str(tmp_path))
    ada.expect("Daylight")
    ada.type("n")
    ada.tap("Saves")
    ada.fill("Name of the save", "maze")
    ada.tap("Save")
    ada.expect("Ok.")
    assert "Send a name" not in ada.text
    ada.tap("Saves")
    ada.fill("Name of the save", "Maze")
    ada.tap("Save")
    ada.find("Replace it")
    ada.tap("Download maze")
    wait_for((tmp_path / "maze.qzl").exists)

    frotz = start(Interpreter("/usr/games/dfrotz", "-m", story, folder=tmp_path))
    frotz.expect("Daylight")
    (tmp_path / "maze.qzl").rename(tmp_path / "ours.qzl")
    for line, answer in [("restore", "filename"), ("ours.qzl", "Ok"), ("s", "a coin"),
                         ("take coin", "Taken"), ("save", "filename"), ("maze.qzl", "Ok")]:
        frotz.type(line, answer)

    def upload(name):
        ada.driver.find_element("css selector", "input[type=file]").send_keys(str(tmp_path / name))
    for name, size, refusal in [("cat.jpg", 5 << 20, "not a Quetzal save"), ("film", 17 << 20, "too large")]:
        (tmp_path / name).write_bytes(bytes(size))
        upload(name)
        ada.see(refusal)
    # Quetzal allows chunks of any other kind, and this one makes the file take many lines.
    save = (tmp_path / "maze.qzl").read_bytes() + b"ANNO" + struct.pack(">I", 9000) + b"x" * 9000
    (tmp_path / "maze.qzl").write_bytes(b"FORM" + struct.pack(">I", len(save) - 8) + save[8:])
    upload("maze.qzl")
    ada.see("Uploaded maze 2.")
    ada.screenshot("story-saves")
    ada.audit()
    ada.tap("Restore maze 2")
    ada.expect("Ok.")
    ada.type("inventory")
    ada.expect("a coin")

    ada.type("restore")
    ada.tap("maze")
    ada.expect("Ok.")
    ada.tap("Saves")
    ada.tap("Delete maze 2")
    ada.tap("Delete for good maze 2")
    wait_for(lambda: not ada.has("Download maze 2"))
    ada.tap("Start a transcript")
    ada.expect("Start of a transcript")
    ada.tap("Saves")
    ada.tap("Read transcript")
    assert "The Cave" in ada.find("transcript", "dialog").text


def test_a_party_shares_the_keyboard(serve, start, browser, tmp_path):
    server = serve(world=packed(tmp_path, "tower.ulx", "The Tower"))
    ada = start(Program(STANZE, "play", server.invitation, "--as", "Ada"))
    ada.type("@party new club")
    ada.expect("You are the host")
    bo = browser.join(server, "Bo")
    bo.type("@party join club")
    ada.expect("Bo joins the party")
    ada.type("@party start")
    bo.expect("The party shares one copy.")
    ada.type("pause")
    bo.expect("Ada> pause")
    bo.expect("Press the space bar.")
    assert not bo.has("Space")
    ada.type("@party pass Bo")
    bo.see("You hold the keyboard.")
    bo.tap("Space")
    ada.expect("Thanks.")

    bo.run(NOTE_SOUNDS)
    for line, loops in [("hum", [True]), ("ring", [True, False])]:
        bo.type(line)
        wait_for(lambda: bo.run("return loops") == loops)

    ada.type("@party keyboard vote")
    bo.see("Each line is a vote.")
    ada.type("n")
    bo.find("n")
    bo.screenshot("story-vote")
    bo.audit()
    bo.tap("n")
    ada.expect("The vote is for: n\nMaze")
    wait_for(lambda: "Maze" in bo.find("Status line", "region").text and not bo.has("n"))
