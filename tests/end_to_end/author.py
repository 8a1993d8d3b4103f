"""Somebody who works the editor with the pointer and the keyboard, and finds its widgets by name."""
import json
import re
import subprocess

from programs import STANZE, Program, wait_for


class Author(Program):
    def __init__(self, desktop, world, landmarks, *options):
        self.desktop, self.world, self.file = desktop, world, landmarks
        landmarks.unlink(missing_ok=True)
        super().__init__(STANZE, "edit", world, *options,
                         env={**desktop.environment, "STANZE_LANDMARKS": str(landmarks)})
        self.find("tab Map")
        self.window = self.xdotool("search", "--pid", str(self.process.pid))
        geometry = self.xdotool("getwindowgeometry", "--shell", self.window)
        corner = dict(line.split("=") for line in geometry.split())
        self.corner = int(corner["X"]), int(corner["Y"])
        self.desktop.do("windowfocus", "--sync", self.window)

    def xdotool(self, *words):
        def output():
            return subprocess.run(["xdotool", *words], env=self.desktop.environment, text=True,
                                  capture_output=True).stdout.strip()
        return wait_for(output)

    def look(self):
        """The frame's number, and each widget's box."""
        wait_for(self.file.exists, lambda: self.text)
        frame, *lines = self.file.read_text().splitlines()
        rows = (line.split(" ", 4) for line in lines)
        return int(frame), {name: tuple(map(int, box)) for *box, name in rows}

    def settle(self, frames=6):
        first = self.look()[0]
        wait_for(lambda: self.look()[0] >= first + frames, lambda: self.text)

    def names(self):
        return self.look()[1].keys()

    def find(self, name):
        return wait_for(lambda: self.look()[1].get(name),
                        lambda: f"no {name!r} in {list(self.names())}\n{self.text}")

    def wait_until_gone(self, name):
        wait_for(lambda: name not in self.names(), lambda: f"{name!r} is still there")

    def starting(self, start):
        """What follows in the name of the first widget whose name begins so."""
        found = wait_for(lambda: [name for name in self.names() if name.startswith(start)],
                         lambda: f"no {start!r} in {list(self.names())}")
        return found[0][len(start):]

    def place(self, name, across=0.5, down=0.5):
        x, y, width, height = self.find(name)
        return round(x + width * across), round(y + height * down)

    def point(self, target):
        x, y = self.place(target) if isinstance(target, str) else target
        self.act("mousemove", self.corner[0] + x, self.corner[1] + y)

    def act(self, *words):
        self.desktop.do(*words)
        self.settle()

    def click(self, *targets):
        for target in targets:
            self.point(target)
            self.act("click", 1)

    def drag(self, start, end):
        self.point(start)
        self.act("mousedown", 1)
        self.point(end)
        self.act("mouseup", 1)

    def press(self, *keys):
        for key in keys:
            self.act("key", key)

    def write(self, text, field=None):
        if field:
            self.click(field)
            self.press("ctrl+a")
        for number, line in enumerate(text.split("\n")):
            if number:
                self.press("Return")
            if line:
                self.act("type", line)

    def saved(self):
        self.press("ctrl+s")
        wait_for(lambda: self.xdotool("getwindowname", self.window)[0].isalpha())  # With no mark of changes.
        return json.loads(re.sub(r"(?m)^ *//.*", "", (self.world / "world.json").read_text()))
