"""An X server of our own, with a real pointer and keyboard."""
import os
import struct
import subprocess
import tempfile
from pathlib import Path

from programs import STANZE, Program, wait_for
from qr_codes import scanned


class Desktop(Program):
    """By default it is as large as the window, so a pixel is one of the window's units."""

    def __init__(self, size="1280x720"):
        self.folder = tempfile.TemporaryDirectory()
        super().__init__("Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp",
                         "-noreset", "-fbdir", self.folder.name)
        number = wait_for(lambda: next(filter(str.isdigit, self.text.splitlines()), None))
        self.environment = {**os.environ, "DISPLAY": f":{number}", "LANG": "C.UTF-8",
                            "SDL_VIDEODRIVER": "x11", "SDL_RENDER_DRIVER": "software",
                            "SDL_FRAMEBUFFER_ACCELERATION": "0", "SDL_AUDIODRIVER": "dummy"}

    def open(self, *arguments, **environment):
        return Program(STANZE, "gui", *arguments, env={**self.environment, **environment})

    def do(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True)

    def click(self, x, y):
        self.do("mousemove", x, y, "click", 1)

    def enter(self, line):
        self.do("type", line)
        self.do("key", "Return")

    def colour_at(self, x, y):
        """Xvfb keeps its screen in an XWD file: a header, a colour map, and the pixels."""
        with (Path(self.folder.name) / "Xvfb_screen0").open("rb") as screen:
            header = struct.unpack(">25I", screen.read(100))
            screen.seek(header[0] + 12 * header[19] + y * header[12] + 4 * x)
            return screen.read(3)[::-1].hex()

    def pixels(self):
        """The screen's width and height, and its blue, green, red and a spare byte for each pixel."""
        screen = (Path(self.folder.name) / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", screen[:100])
        return header[4], header[5], screen[header[0] + 12 * header[19]:]

    def scan(self):
        width, height, pixels = self.pixels()
        return scanned(width, height, pixels[1::4])

    def expect_colour(self, x, y, colour):
        wait_for(lambda: self.colour_at(x, y) == colour, lambda: f"{x}, {y} is {self.colour_at(x, y)}")

    def kill(self):
        self.process.terminate()  # So that it takes its socket away.
        self.process.wait()
